import type { BlockState } from '../../../data/index.ts'
import {
  beside,
  type BlockPos,
  type Direction,
  DIRECTIONS,
  opposite,
  packPos,
  samePos,
  type World,
} from '../../../world/index.ts'
import { reactionOf } from './reactions.ts'

const MAX_BLOCKS = 12

/** What one stroke of a piston moves, nearest first, and what that crushes. */
export interface Load {
  readonly moved: readonly BlockPos[]
  readonly crushed: readonly BlockPos[]
}

export const NO_LOAD: Load = { moved: [], crushed: [] }

const isGlue = ({ name }: BlockState) => name === 'slime_block' || name === 'honey_block'
const clings = (glue: BlockState, other: BlockState) =>
  reactionOf(other) === 'moves' && (!isGlue(other) || other.type === glue.type)

/** Undefined if it cannot move. A pull is given the way that it goes, and finds the piston's own head no obstacle. */
function loadFrom(world: World, piston: BlockPos, first: BlockPos, way: Direction, head?: BlockPos): Load | undefined {
  const moved = new Map<number, BlockPos>()
  const crushed: BlockPos[] = []
  const shove = (pos: BlockPos): boolean => {
    if (!world.contains(pos) || samePos(pos, piston)) return false
    const state = world.blockAt(pos)
    if (state.isAir || (head && samePos(pos, head))) return true
    const reaction = reactionOf(state)
    if (reaction === 'breaks') crushed.push(pos)
    else moved.set(packPos(pos), pos)
    return reaction !== 'stays'
  }
  if (!shove(first)) return undefined
  for (const pos of moved.values()) {
    if (!shove(beside(pos, way))) return undefined
    const state = world.blockAt(pos)
    for (const side of isGlue(state) ? DIRECTIONS : []) {
      const next = beside(pos, side)
      if (!samePos(next, piston) && clings(state, world.blockAt(next))) moved.set(packPos(next), next)
    }
    if (moved.size > MAX_BLOCKS) return undefined
  }
  return { moved: [...moved.values()], crushed }
}

export const pushedBy = (world: World, piston: BlockPos, facing: Direction): Load | undefined =>
  loadFrom(world, piston, beside(piston, facing), facing)

export function pulledBy(world: World, piston: BlockPos, facing: Direction): Load | undefined {
  const first = beside(piston, facing, 2)
  if (reactionOf(world.blockAt(first)) !== 'moves') return undefined
  return loadFrom(world, piston, first, opposite(facing), beside(piston, facing))
}
