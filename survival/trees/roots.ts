/** The mangrove's roots, which lift its trunk and must each come down on something. */
import { blockState } from '../../data/index.ts'
import { below, beside, type BlockPos, type Horizontal, HORIZONTALS, type Random } from '../../world/index.ts'
import { raised, type Sketch, stepsBetween } from './sketch.ts'
import type { Tree } from './tree.ts'

/** Blocks in one root, and the steps from the trunk within which it may spread. */
const MAX_LENGTH = 15
const MAX_SPREAD = 8
const SKEW = 0.2

const passes = (sketch: Sketch, pos: BlockPos) =>
  sketch.isOpen(pos) || sketch.isIn(pos, 'mangrove_roots_can_grow_through')

/** Near the trunk a root goes out or down. Further off it goes down, and sometimes splits. */
function onwards(pos: BlockPos, side: Horizontal, fromTrunk: number, random: Random): BlockPos[] {
  const [down, out] = [below(pos), beside(pos, side)]
  if (fromTrunk > MAX_SPREAD) return [down]
  if (fromTrunk > MAX_SPREAD - 3) return random.chance(SKEW) ? [down, below(out)] : [down]
  return random.chance(SKEW) || random.oneIn(2) ? [down] : [out]
}

/** Undefined if it gets too long, as it does over the void. */
function rootTowards(sketch: Sketch, foot: BlockPos, side: Horizontal): BlockPos[] | undefined {
  const root = [beside(foot, side)]
  // The list grows on the way.
  for (const pos of root) {
    root.push(...onwards(pos, side, stepsBetween(pos, foot), sketch.random).filter((next) => passes(sketch, next)))
    if (root.length > MAX_LENGTH + 1) return undefined
  }
  return root
}

/** Roots that lift the trunk by a height in that range. */
export function stilts(least: number, most: number): Tree['roots'] {
  return (sketch, seedling) => {
    const lift = sketch.random.int(least, most)
    for (let level = 0; level < lift; level++) if (!passes(sketch, raised(seedling, level))) return undefined
    const foot = raised(seedling, lift)
    const roots = HORIZONTALS.map((side) => rootTowards(sketch, foot, side))
    if (!roots.every((root) => root !== undefined)) return undefined
    for (const pos of [below(foot), ...roots.flat()]) {
      if (sketch.blockAt(pos).is('mud')) sketch.put(pos, blockState('muddy_mangrove_roots'))
      else sketch.grow(pos, blockState('mangrove_roots'))
    }
    return foot
  }
}
