/** Trunks that rise as one stem. branches.ts has those that divide. */
import { above, beside, type BlockPos, type Horizontal } from '../../world/index.ts'
import { anySide, quartet, raised, shifted, square } from './sketch.ts'
import type { Crown, Growth, Trunk } from './tree.ts'

export function column({ log }: Growth, from: BlockPos, length: number): void {
  for (let level = 0; level < length; level++) log(raised(from, level))
}

/** A cell for each level from `foot` up, which moves to one side on `steps` levels, starting at `from`. */
function leaningLine(foot: BlockPos, height: number, side: Horizontal, from: number, steps: number): BlockPos[] {
  return Array.from({ length: height }, (_, level) =>
    beside(raised(foot, level), side, Math.min(steps, Math.max(0, level - from + 1))),
  )
}

export const straight: Trunk = (growth) => {
  column(growth, growth.foot, growth.height)
  return [{ pos: raised(growth.foot, growth.height) }]
}

/** 2 x 2, with a single log on top. */
export const giant: Trunk = (growth) => {
  const { foot, height } = growth
  for (const [index, pos] of quartet(foot).entries()) column(growth, pos, index === 0 ? height : height - 1)
  return [{ pos: raised(foot, height), wide: true }]
}

/** A giant with short boughs all up its top half. */
export const giantWithBoughs: Trunk = (growth) => {
  const { foot, height, random, log } = growth
  const crowns = giant(growth)
  for (let level = height - random.int(2, 5); level > height >> 1; level -= random.int(2, 5)) {
    const angle = random.float() * 2 * Math.PI
    const out = (reach: number, y: number) =>
      shifted(foot, Math.trunc(1.5 + Math.cos(angle) * reach), y, Math.trunc(1.5 + Math.sin(angle) * reach))
    for (let reach = 0; reach <= 4; reach++) log(out(reach, level - 3 + (reach >> 1)))
    crowns.push({ pos: out(4, level), extra: -2 })
  }
  return crowns
}

/** 2 x 2 and leaning at the top, with stubs round it under the canopy. */
export const stout: Trunk = (growth) => {
  const { foot, height, random, log } = growth
  const line = leaningLine(foot, height, anySide(random), height - random.int(0, 3), random.int(0, 2))
  for (const pos of line.flatMap(quartet)) log(pos)
  const crowns: Crown[] = [{ pos: line.at(-1)!, wide: true }]
  for (const [x, z] of square(-1, 2)) {
    const isRim = [x, z].some((offset) => offset === -1 || offset === 2)
    if (!isRim || !random.oneIn(3)) continue
    const [pos, length] = [shifted(foot, x, height - 1, z), random.int(2, 4)]
    column(growth, raised(pos, -length), length)
    crowns.push({ pos })
  }
  return crowns
}

/** Leans to one side, and three times in four sends a lesser limb to another. */
export const forked: Trunk = ({ foot, height, random, log }) => {
  const crownOn = (line: BlockPos[], extra: number): Crown[] =>
    line
      .filter((pos) => log(pos))
      .slice(-1)
      .map((top) => ({ pos: above(top), extra }))
  const [side, otherSide] = [anySide(random), anySide(random)]
  const bend = height - random.int(1, 4)
  const crowns = crownOn(leaningLine(foot, height, side, bend, random.int(1, 3)), 1)
  if (otherSide === side) return crowns
  const fork = bend - random.int(1, 2)
  const [from, to] = [Math.max(1, fork), Math.min(height, fork + random.int(1, 3))]
  return [...crowns, ...crownOn(leaningLine(foot, Math.max(0, to), otherSide, from, height).slice(from), 0)]
}

/** Curves over at the top, and carries foliage from its fourth log on. */
export const bent: Trunk = ({ foot, height, random, log }) => {
  const side = anySide(random)
  const stem = leaningLine(foot, height, side, height - random.int(1, 2), height)
  const tip = Array.from({ length: random.int(2, 3) }, (_, reach) => beside(above(stem.at(-1)!), side, reach))
  const line = [...stem, ...tip]
  for (const pos of line) log(pos)
  return line.slice(3).map((pos) => ({ pos }))
}
