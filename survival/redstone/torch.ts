import { packPos, type World } from '../../world/index.ts'
import { type BlockEvent, defineBlocks } from '../blocks/behaviour.ts'
import { powerFrom } from './power.ts'
import { torchHolder } from './sources.ts'

const DELAY = 2
/** A torch that goes out this often within so many ticks burns out, and rests. */
const BURN_OUT = { times: 8, within: 60, rest: 160 }

/** The beats at which each torch went out lately, the longest quiet first. As in vanilla it is not saved. */
const histories = new WeakMap<World, Map<number, number[]>>()

function recentOutages({ world, pos }: BlockEvent): number[] {
  const beats = histories.get(world)?.get(packPos(pos)) ?? []
  return beats.filter((beat) => world.beat - beat <= BURN_OUT.within)
}

function noteOutage(event: BlockEvent): void {
  const { world, pos } = event
  const history = histories.get(world) ?? new Map<number, number[]>()
  const beats = [...recentOutages(event), world.beat]
  history.delete(packPos(pos))
  histories.set(world, history.set(packPos(pos), beats))
  for (const [key, old] of history) {
    if (world.beat - old.at(-1)! <= BURN_OUT.within) break
    history.delete(key)
  }
}

const isBurntOut = (event: BlockEvent) => recentOutages(event).length >= BURN_OUT.times
const shouldFlip = (event: BlockEvent) => event.state.flag('lit') === powerFrom(event, torchHolder(event.state)) > 0

export const torches = defineBlocks(['redstone_torch', 'redstone_wall_torch'], {
  powerChanged(event) {
    if (shouldFlip(event)) event.edit.cue(event.pos, DELAY)
  },
  scheduledTick(event) {
    const { world, edit, pos, state } = event
    const lit = !state.flag('lit')
    if (!shouldFlip(event) || (lit && isBurntOut(event))) return
    edit.setBlock(pos, state.with({ lit }))
    if (lit) return
    noteOutage(event)
    if (!isBurntOut(event)) return
    world.announce({ kind: 'blockCue', cue: 'torchBurnout', pos, data: 0 }, pos)
    edit.cue(pos, BURN_OUT.rest)
  },
})
