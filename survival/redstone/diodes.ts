import { z } from 'zod'
import {
  alter,
  beside,
  type BlockPos,
  centreOf,
  clockwise,
  counterClockwise,
  type Horizontal,
  PRIORITY,
} from '../../world/index.ts'
import { type BlockEvent, type BlockFamily, type BlockSite, defineBlocks } from '../blocks/behaviour.ts'
import { facing, neighbour } from '../blocks/building/support.ts'
import { ItemFrame } from '../decorations/item-frame.ts'
import { mayBuild } from '../player/reach.ts'
import { chargeFrom, isConductor, powerFrom } from './power.ts'
import { backOf, comparatorOutput, FULL_POWER, isDiode, isDust } from './sources.ts'
import { OBSERVER_TICKS } from './waking.ts'

const TICKS_PER_NOTCH = 2
const COMPARATOR_TICKS = 2

/** A diode's `facing` is the side of its input. */
function inputOf(site: BlockSite): number {
  const behind = neighbour(site, facing(site.state))
  return isDust(behind) ? behind.number('power') : powerFrom(site, facing(site.state))
}

const flanksOf = ({ state }: BlockSite): Horizontal[] => [clockwise(facing(state)), counterClockwise(facing(state))]

/** One that feeds another diode goes first, so that the other sees it in the same tick. */
function feedsDiode(site: BlockSite): boolean {
  const next = neighbour(site, backOf(site.state))
  return isDiode(next) && facing(next) !== backOf(site.state)
}

const isLocked = (site: BlockSite) =>
  flanksOf(site).some((side) => isDiode(neighbour(site, side)) && chargeFrom(site, side) > 0)

const delayOf = ({ state }: BlockSite) => state.number('delay') * TICKS_PER_NOTCH

const repeater = defineBlocks('repeater', {
  use: ({ edit, pos, state, player }) =>
    mayBuild(player) ? edit.setBlock(pos, state.with({ delay: (state.number('delay') % 4) + 1 })) : undefined,
  powerChanged(event) {
    const { edit, pos, state } = event
    const [locked, on] = [isLocked(event), state.flag('powered')]
    if (locked !== state.flag('locked')) edit.setBlock(pos, state.with({ locked }))
    if (locked || on === inputOf(event) > 0) return
    edit.cue(pos, delayOf(event), feedsDiode(event) ? PRIORITY.highest : on ? PRIORITY.higher : PRIORITY.high)
  },
  scheduledTick(event) {
    const { edit, pos, state } = event
    const [on, fed] = [state.flag('powered'), inputOf(event) > 0]
    if (isLocked(event) || (on && fed)) return
    edit.setBlock(pos, state.with({ powered: !on }))
    // A pulse that is over already comes out as long as the delay.
    if (!on && !fed) edit.cue(pos, delayOf(event), PRIORITY.higher)
  },
})

function readingAt({ game, world }: BlockSite, pos: BlockPos): number | undefined {
  const state = world.blockAt(pos)
  return game.behaviourOf(state).reading?.({ game, world, pos, state })
}

function frameReading({ world, state }: BlockSite, { x, y, z }: BlockPos): number | undefined {
  return world
    .entitiesIn([x, y, z, x + 1, y + 1, z + 1])
    .filter((entity) => entity instanceof ItemFrame)
    .find(({ mount }) => mount.facing === facing(state))?.reading
}

/** What is behind it; or, through a solid block that is not fully powered, what is behind that. */
function comparedInput(site: BlockSite): number {
  const near = beside(site.pos, facing(site.state))
  const direct = readingAt(site, near)
  if (direct !== undefined) return direct
  const power = inputOf(site)
  if (power === FULL_POWER || !isConductor(site.world.blockAt(near))) return power
  const far = beside(near, facing(site.state))
  const beyond = Math.max(readingAt(site, far) ?? -1, frameReading(site, far) ?? -1)
  return beyond < 0 ? power : beyond
}

function flankPower(site: BlockSite, side: Horizontal): number {
  const state = neighbour(site, side)
  if (state.is('redstone_block')) return FULL_POWER
  return isDust(state) ? state.number('power') : chargeFrom(site, side)
}

function compared(site: BlockSite): number {
  const input = comparedInput(site)
  const flank = Math.max(...flanksOf(site).map((side) => flankPower(site, side)))
  if (flank > input) return 0
  return site.state.choice('mode') === 'subtract' ? input - flank : input
}

const shows = ({ world, pos, state }: BlockSite, output: number) =>
  comparatorOutput(world, pos) === output && state.flag('powered') === output > 0

const showing = ({ pos, state }: BlockSite, output: number) =>
  alter(pos, state.with({ powered: output > 0 }), { output })

const comparator = defineBlocks('comparator', {
  data: z.object({ output: z.int().min(0).max(FULL_POWER).optional() }),
  use(event) {
    const { world, edit, pos, state, player } = event
    if (!mayBuild(player)) return undefined
    const subtracts = state.choice('mode') === 'compare'
    const turned = { ...event, state: state.with({ mode: subtracts ? 'subtract' : 'compare' }) }
    const verdict = edit.apply([showing(turned, compared(turned))])
    const sound = { volume: 0.3, pitch: subtracts ? 0.55 : 0.5, except: player.body }
    if (verdict.ok) world.playSound('block.comparator.click', centreOf(pos), sound)
    return verdict
  },
  powerChanged(event) {
    if (shows(event, compared(event))) return
    event.edit.cue(event.pos, COMPARATOR_TICKS, feedsDiode(event) ? PRIORITY.high : PRIORITY.normal)
  },
  scheduledTick(event) {
    const output = compared(event)
    if (!shows(event, output)) event.edit.apply([showing(event, output)])
  },
})

/** What it sees is in waking.ts. */
const observer = defineBlocks('observer', {
  scheduledTick({ edit, pos, state }: BlockEvent) {
    const powered = !state.flag('powered')
    edit.setBlock(pos, state.with({ powered }))
    if (powered) edit.cue(pos, OBSERVER_TICKS)
  },
  // One that a template or a command puts down in mid-pulse must end it.
  changed({ edit, pos, state }) {
    if (state.flag('powered')) edit.cue(pos, OBSERVER_TICKS)
  },
})

export const diodes: readonly BlockFamily[] = [repeater, comparator, observer]
