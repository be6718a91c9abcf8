import type { BlockState } from '../../data/index.ts'
import { at, beside, type BlockPos, type Direction, DIRECTIONS, HORIZONTALS, opposite } from '../../world/index.ts'
import type { BlockEvent } from '../blocks/behaviour.ts'
import { joinedSide } from '../inventory/blocks/chest-pairs.ts'
import { isConductor } from './power.ts'
import { backOf, facingOf, isDiode, isDust, sourceOf } from './sources.ts'

type Waker = Pick<BlockEvent, 'game' | 'world' | 'edit'>

export const OBSERVER_TICKS = 2

/** The order in which vanilla tells a block's neighbours. */
const ORDER: readonly Direction[] = ['west', 'east', 'down', 'up', 'north', 'south']

/** The 24 cells within two steps, nearest first. */
const TWO_STEPS: readonly BlockPos[] = (() => {
  const near = ORDER.map((side) => beside(at(0, 0, 0), side))
  const all = [...near, ...near.flatMap((pos) => ORDER.map((side) => beside(pos, side)))]
  return [...new Map(all.map((pos) => [`${pos.x} ${pos.y} ${pos.z}`, pos])).values()].filter((p) => p.x || p.y || p.z)
})()

/** In vanilla a new state of these is no block update, so a quasi-powered piston beside them sleeps on. */
const QUIET = /_(door|trapdoor|fence_gate)$|^(redstone_lamp|hopper|dropper|dispenser|repeater|comparator|observer)$/

function wake({ game, world, edit }: Waker, pos: BlockPos, withDust = true): void {
  const state = world.blockAt(pos)
  if (!state.isAir && game.behaviourOf(state).powerChanged && (withDust || !isDust(state))) edit.wake(pos)
}

function wakeAround(waker: Waker, pos: BlockPos, except?: Direction): void {
  for (const side of ORDER) if (side !== except) wake(waker, beside(pos, side))
}

/** Wakes whatever the power of that block can reach. Call it for a source whose level is not in its state. */
export function wakeReceivers(event: BlockEvent, withDust = true): void {
  const { pos, state } = event
  const source = sourceOf(state)
  if (!source) return
  if (isDiode(state) || state.is('observer')) {
    const output = beside(pos, backOf(state))
    wake(event, output)
    wakeAround(event, output, facingOf(state))
  } else if (isDust(state) || state.name.endsWith('torch')) {
    for (const { x, y, z } of TWO_STEPS) wake(event, at(pos.x + x, pos.y + y, pos.z + z), withDust)
  } else {
    wakeAround(event, pos)
    for (const side of DIRECTIONS) if (source.charges?.(state, side)) wakeAround(event, beside(pos, side))
  }
}

/** Wakes the comparators that can read `pos`. Blocks need not call it: every write does. */
export function wakeComparators({ world, edit }: Pick<Waker, 'world' | 'edit'>, pos: BlockPos): void {
  for (const side of HORIZONTALS) {
    const reader = beside(pos, side, isConductor(world.blockAt(beside(pos, side))) ? 2 : 1)
    if (world.blockAt(reader).is('comparator')) edit.wake(reader)
  }
}

/** Observers see every new state. Other neighbours are woken by a block update. */
function tellNeighbours({ game, world, edit, pos }: BlockEvent, isUpdate: boolean): void {
  for (const side of ORDER) {
    const next = beside(pos, side)
    const state = world.blockAt(next)
    if (state.isAir) continue
    if (state.is('observer')) {
      if (facingOf(state) === opposite(side) && !state.flag('powered')) edit.cue(next, OBSERVER_TICKS)
    } else if (isUpdate && game.behaviourOf(state).powerChanged) edit.wake(next)
  }
}

/** Follows every write of a block or its data. `from` is what stood there. */
export function wakeAfterWrite(event: BlockEvent, from: BlockState): void {
  const { game, edit, pos, state } = event
  const behaviour = game.behaviourOf(state)
  const replaced = from.type !== state.type
  if (from !== state) tellNeighbours(event, replaced || !(isDust(state) || QUIET.test(state.name)))
  else behaviour.dataChanged?.(event)
  // A command may give a part any state, whatever its power is.
  if ((replaced || edit.cause.kind === 'admin') && behaviour.powerChanged) edit.wake(pos)
  if (replaced || from.properties.facing !== state.properties.facing) wakeReceivers({ ...event, state: from })
  // Dust settles its whole net at once, so a new level is no news to other dust.
  if (from !== state || state.is('comparator')) wakeReceivers(event, replaced || !isDust(state))
  if (!behaviour.reading && !(replaced && game.behaviourOf(from).reading)) return
  wakeComparators(event, pos)
  const otherHalf = state.name.endsWith('chest') && state.has('type') ? joinedSide(state) : undefined
  if (otherHalf) wakeComparators(event, beside(pos, otherHalf))
}
