import {
  alter,
  beside,
  type BlockPos,
  centreOf,
  type Horizontal,
  HORIZONTALS,
  opposite,
  shifted,
} from '../../world/index.ts'
import { type BlockEvent, type BlockFamily, type BlockSite, defineBlocks } from '../blocks/behaviour.ts'
import { facing } from '../blocks/building/support.ts'
import { loadsIn } from './loads.ts'

const MAX_STRINGS = 40
const RECHECK_TICKS = 10

/** The string that runs from `pos` that way, and the hook at its end if it has one. */
function follow({ world, pos }: BlockSite, side: Horizontal): { strings: BlockPos[]; hook: BlockPos | undefined } {
  const strings: BlockPos[] = []
  let next = beside(pos, side)
  for (; strings.length < MAX_STRINGS && world.blockAt(next).is('tripwire'); next = beside(next, side))
    strings.push(next)
  const end = world.blockAt(next)
  return { strings, hook: end.is('tripwire_hook') && facing(end) === opposite(side) ? next : undefined }
}

const hook = defineBlocks('tripwire_hook', {
  powerChanged(event) {
    const { world, edit, pos, state } = event
    const { strings, hook: other } = follow(event, facing(state))
    const attached = other !== undefined && strings.length > 0
    const powered = attached && strings.some((string) => world.blockAt(string).flag('powered'))
    if (attached === state.flag('attached') && powered === state.flag('powered')) return
    const hooks = other ? [pos, other] : [pos]
    edit.apply([
      ...hooks.map((end) => alter(end, world.blockAt(end).with({ attached, powered }))),
      ...strings.map((string) => alter(string, world.blockAt(string).with({ attached }))),
    ])
    const tripped = powered !== state.flag('powered')
    const sound = tripped ? (powered ? 'click_on' : 'click_off') : attached ? 'attach' : 'detach'
    for (const end of hooks) world.playSound(`block.tripwire.${sound}`, centreOf(end), { volume: 0.4, pitch: 0.6 })
  },
})

function feel(event: BlockEvent): void {
  const { edit, pos, state } = event
  const powered = loadsIn(event, shifted([0, 0, 0, 1, state.flag('attached') ? 2.5 / 16 : 0.5, 1], pos)).length > 0
  if (edit.setBlock(pos, state.with({ powered })).ok && powered) edit.cue(pos, RECHECK_TICKS)
}

function feelIfSlack(event: BlockEvent): void {
  if (!event.state.flag('powered')) feel(event)
}

const string = defineBlocks('tripwire', {
  touched: feelIfSlack,
  pressedBy: feelIfSlack,
  scheduledTick: feel,
  changed(event) {
    for (const side of HORIZONTALS) {
      const end = follow(event, side).hook
      if (end) event.edit.wake(end)
    }
  },
})

/** Unlike in vanilla, cutting the string gives no pulse. */
export const tripwire: readonly BlockFamily[] = [hook, string]
