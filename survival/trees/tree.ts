/** What a kind of tree is made of, and how one is drawn. */
import { blockState } from '../../data/index.ts'
import { type Axis, below, beside, type BlockPos, DIRECTIONS, packPos, type Random } from '../../world/index.ts'
import { ADRIFT } from '../blocks/leaves.ts'
import { shifted, type Sketch, square } from './sketch.ts'

/** A place where a trunk or a branch carries foliage. */
export interface Crown {
  readonly pos: BlockPos
  /** It sits on a 2 x 2 trunk, of which `pos` is the north-west cell. */
  readonly wide?: boolean
  /** Added to the foliage's radius. */
  readonly extra?: number
}

/** One tree while it is drawn. */
export interface Growth {
  readonly random: Random
  /** The lowest log. */
  readonly foot: BlockPos
  readonly height: number
  /** A branch may pass there. */
  readonly isFree: (pos: BlockPos) => boolean
  /** These two are false where something stands in the way, and stays. */
  readonly log: (pos: BlockPos, axis?: Axis) => boolean
  readonly leaf: (pos: BlockPos) => boolean
}

export type Trunk = (growth: Growth) => Crown[]
export type Foliage = (growth: Growth, crown: Crown) => void
export type Adornment = (sketch: Sketch, foot: BlockPos) => void

export interface Tree {
  readonly log: string
  /** Each leaf is one of these, at random. */
  readonly leaves: readonly string[]
  /** The least height, and two numbers up to each of which it is taller. */
  readonly height: readonly [number, number, number]
  /** How far round the foot it must be clear at each level, from 0 to one above the height. */
  readonly room: (level: number, height: number) => number
  /** Under a ceiling it grows shorter, down to this. */
  readonly shortest?: number
  /** A tag of further blocks that count as room. */
  readonly growsThrough?: string
  /** Draws roots, and gives the foot of the trunk above them. Undefined if they find no hold. */
  readonly roots?: (sketch: Sketch, seedling: BlockPos) => BlockPos | undefined
  readonly trunk: Trunk
  readonly foliage: Foliage
  readonly adornments?: readonly Adornment[]
}

/** Draws a tree on the seedlings, of which the north-west one comes first. False if it has no room. */
export function drawTree(sketch: Sketch, tree: Tree, seedlings: readonly BlockPos[]): boolean {
  const { random } = sketch
  const foot = tree.roots ? tree.roots(sketch, seedlings[0]!) : seedlings[0]
  if (!foot) return false
  const isFree = (pos: BlockPos) =>
    sketch.isOpen(pos) ||
    sketch.isIn(pos, 'logs') ||
    (tree.growsThrough !== undefined && sketch.isIn(pos, tree.growsThrough))
  const height = heightThatFits(tree, foot, isFree, random)
  if (height === undefined) return false

  const log = blockState(tree.log)
  const leaves = tree.leaves.map((name) => blockState(name))
  const growth: Growth = {
    random,
    foot,
    height,
    isFree,
    log: (pos, axis) => sketch.grow(pos, axis ? log.with({ axis }) : log),
    leaf: (pos) => sketch.grow(pos, leaves[leaves.length > 1 ? random.int(0, leaves.length - 1) : 0]!),
  }
  for (const crown of tree.trunk(growth)) tree.foliage(growth, crown)
  measureLeaves(sketch)
  for (const soil of tree.roots ? [] : seedlings.map(below)) {
    if (!sketch.isIn(soil, 'cannot_replace_below_tree_trunk')) sketch.put(soil, blockState('dirt'))
  }
  for (const adorn of tree.adornments ?? []) adorn(sketch, foot)
  return true
}

function heightThatFits(tree: Tree, foot: BlockPos, isFree: Growth['isFree'], random: Random): number | undefined {
  const [least, more, yetMore] = tree.height
  const height = least + random.int(0, more) + random.int(0, yetMore)
  for (let level = 0; level <= height + 1; level++) {
    const radius = tree.room(level, height)
    if (square(-radius, radius).every(([x, z]) => isFree(shifted(foot, x, level, z)))) continue
    return level - 2 >= (tree.shortest ?? Infinity) ? level - 2 : undefined
  }
  return height
}

/** Gives each drawn leaf its distance from a log, and erases those that would decay. */
function measureLeaves(sketch: Sketch): void {
  const unmeasured = new Map(sketch.all('leaves').map((pos) => [packPos(pos), pos]))
  const around = (pos: BlockPos) => DIRECTIONS.map((side) => beside(pos, side))
  let layer = [...unmeasured.values()].filter((pos) =>
    around(pos).some((next) => sketch.isIn(next, 'prevents_nearby_leaf_decay')),
  )
  for (let distance = 1; distance < ADRIFT; distance++) {
    const reached = layer.filter((pos) => unmeasured.delete(packPos(pos)))
    for (const pos of reached) sketch.put(pos, sketch.blockAt(pos).with({ distance }))
    layer = reached.flatMap(around)
  }
  for (const pos of unmeasured.values()) sketch.erase(pos)
}
