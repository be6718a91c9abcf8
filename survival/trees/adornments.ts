/** What is added to a tree, or done to the ground round it, once its logs and leaves stand. */
import { blockState } from '../../data/index.ts'
import { above, below, beside, type BlockPos, type Horizontal, HORIZONTALS, opposite } from '../../world/index.ts'
import { quartet, raised, shifted, type Sketch, square } from './sketch.ts'
import type { Adornment } from './tree.ts'

export const RIPE_PROPAGULE = 4

/** A vine on one side of a block, hanging down through air to at most that length. */
function drape(sketch: Sketch, holder: BlockPos, side: Horizontal, length: number): void {
  const vine = blockState('vine', { [opposite(side)]: true })
  for (let down = 0; down < length; down++) {
    const pos = raised(beside(holder, side), -down)
    if (!sketch.blockAt(pos).isAir) return
    sketch.put(pos, vine)
  }
}

function vinesOn(tag: string, chance: number, length: number): Adornment {
  return (sketch) => {
    for (const pos of sketch.all(tag)) {
      for (const side of HORIZONTALS) if (sketch.random.chance(chance)) drape(sketch, pos, side, length)
    }
  }
}

export const trunkVines = vinesOn('logs', 2 / 3, 1)
export const leafVines = (chance: number): Adornment => vinesOn('leaves', chance, 5)

/** They hang under leaves, over two blocks of air and never side by side. */
export const propagules: Adornment = (sketch) => {
  const { random } = sketch
  for (const pos of sketch.all('leaves').map(below)) {
    if (!random.chance(0.14) || !sketch.blockAt(pos).isAir || !sketch.blockAt(below(pos)).isAir) continue
    if (square(-1, 1).some(([x, z]) => sketch.blockAt(shifted(pos, x, 0, z)).is('mangrove_propagule'))) continue
    sketch.put(pos, blockState('mangrove_propagule', { hanging: true, age: random.int(0, RIPE_PROPAGULE) }))
  }
}

export const mossOnRoots: Adornment = (sketch) => {
  for (const { pos, state } of sketch.changes) {
    const isBare = state.is('mangrove_roots') && sketch.blockAt(above(pos)).isAir
    if (isBare && sketch.random.oneIn(2)) sketch.put(above(pos), blockState('moss_carpet'))
  }
}

export const rootedSoil: Adornment = (sketch, foot) => sketch.put(below(foot), blockState('rooted_dirt'))

/** Turns the top soil of one column, from two above `pos` to three below it. */
function podzolAt(sketch: Sketch, pos: BlockPos): void {
  for (let level = 2; level >= -3; level--) {
    const cell = raised(pos, level)
    if (sketch.isIn(cell, 'beneath_tree_podzol_replaceable')) return sketch.put(cell, blockState('podzol'))
    if (level < 0 && !sketch.blockAt(cell).isAir) return
  }
}

/** Round patches at the corners of a 2 x 2 trunk, and a few more on a ring further out. */
export const podzol: Adornment = (sketch, foot) => {
  const { random } = sketch
  const patch = square(-2, 2).filter(([x, z]) => Math.abs(x * z) < 4)
  for (const base of quartet(below(foot))) {
    const corners = square(0, 1).map(([x, z]) => [3 * x - 1, 3 * z - 1] as const)
    const strays = Array.from({ length: 5 }, () => [random.int(-3, 4), random.int(-3, 4)] as const)
    for (const [x, z] of [...corners, ...strays.filter((stray) => stray.includes(-3) || stray.includes(4))]) {
      for (const [dx, dz] of patch) podzolAt(sketch, shifted(base, x + dx, 0, z + dz))
    }
  }
}
