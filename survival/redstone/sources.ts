import type { BlockState, BlockType } from '../../data/index.ts'
import { type BlockPos, type Direction, opposite, type World } from '../../world/index.ts'
import { mountOf } from '../blocks/building/mounted.ts'
import { lookersAt } from '../inventory/blocks/lookers.ts'

export const FULL_POWER = 15

/** How a block gives power. Sides lead from it to the block that receives. */
export interface Source {
  level(state: BlockState, world: World, pos: BlockPos): number
  /** The sides that get it; by default all. */
  reaches?(state: BlockState, side: Direction): boolean
  /** The sides on which a solid block passes it on; by default none. */
  charges?(state: BlockState, side: Direction): boolean
}

export const facingOf = (state: BlockState): Direction => state.choice<Direction>('facing')
/** The output of a repeater, comparator or observer, and the wall of a torch or a hook. */
export const backOf = (state: BlockState): Direction => opposite(facingOf(state))
export const torchHolder = (state: BlockState): Direction => (state.has('facing') ? backOf(state) : 'down')

export const isDust = (state: BlockState): boolean => state.name === 'redstone_wire'
export const isDiode = (state: BlockState): boolean => state.name === 'repeater' || state.name === 'comparator'

export function comparatorOutput(world: World, pos: BlockPos): number {
  const output = world.blockEntityAt(pos)?.data.output
  return typeof output === 'number' ? output : 0
}

const whilePowered = (state: BlockState) => (state.flag('powered') ? FULL_POWER : 0)
const byPower = (state: BlockState) => state.number('power')
const backwards = (state: BlockState, side: Direction) => side === backOf(state)
const downwards = (_: BlockState, side: Direction) => side === 'down'
const alongArms = (state: BlockState, side: Direction) =>
  side === 'down' || (side !== 'up' && state.properties[side] !== 'none')

const SOURCES: readonly [RegExp, Source][] = [
  [/^redstone_block$/, { level: () => FULL_POWER }],
  [/^redstone_wire$/, { level: byPower, reaches: alongArms, charges: alongArms }],
  [
    /^redstone_(wall_)?torch$/,
    {
      level: (state) => (state.flag('lit') ? FULL_POWER : 0),
      reaches: (state, side) => side !== torchHolder(state),
      charges: (_, side) => side === 'up',
    },
  ],
  [/^lever$|_button$/, { level: whilePowered, charges: (state, side) => side === mountOf(state) }],
  [/_weighted_pressure_plate$/, { level: byPower, charges: downwards }],
  [/_pressure_plate$/, { level: whilePowered, charges: downwards }],
  [/^(repeater|observer)$/, { level: whilePowered, reaches: backwards, charges: backwards }],
  [
    /^comparator$/,
    {
      level: (state, world, pos) => (state.flag('powered') ? comparatorOutput(world, pos) : 0),
      reaches: backwards,
      charges: backwards,
    },
  ],
  [/^(daylight_detector|target)$/, { level: byPower }],
  [/^tripwire_hook$/, { level: whilePowered, charges: backwards }],
  [/^trapped_chest$/, { level: (_, world, pos) => Math.min(FULL_POWER, lookersAt(world, pos)), charges: downwards }],
]

const byType = new Map<BlockType, Source | null>()

/** Null for a block that gives no power of its own. */
export function sourceOf({ type }: BlockState): Source | null {
  let source = byType.get(type)
  if (source === undefined) byType.set(type, (source = SOURCES.find(([names]) => names.test(type.name))?.[1] ?? null))
  return source
}
