/** Where in its world an operator's build goes. */
import type { Template, TemplateBlock } from '../../data/index.ts'
import { at, type BlockPos, type Dimension, DIMENSIONS, type Point, type Pose } from '../../world/index.ts'
import type { Omissions } from './formats/index.ts'
import { Terrain } from './terrain.ts'

/** Where a player's feet are on the built-in islands. */
const SPAWN_Y = 65

export interface Placing {
  /** The file's own origin, among its blocks. */
  readonly origin: BlockPos
  /** Where the origin goes. Without it the build is centred, with its ground at y 64. */
  readonly paste: BlockPos | undefined
  readonly spawn: Pose | undefined
  /** The side of the build area. */
  readonly area: number
  readonly omissions: Omissions
  /** The overworld, unless given. */
  readonly dimension?: Dimension
  /** For a build with no safe place to stand, which is otherwise refused. */
  readonly spareSpawn?: Pose
}

const plus = <P extends Point>(point: P, by: Point): P => ({
  ...point,
  ...at(point.x + by.x, point.y + by.y, point.z + by.z),
})
const moved = (blocks: readonly TemplateBlock[], by: Point) =>
  blocks.map((block) => ({ ...block, pos: plus(block.pos, by) }))
const inArea = ({ x, z }: Point, area: number) => [x, z].every((value) => value >= -area / 2 && value < area / 2)
const isWithin = ({ minY, height }: Dimension, { y }: Point) => y >= minY && y <= minY + height - 1

function extent(blocks: readonly TemplateBlock[], axis: keyof Point): [min: number, max: number] {
  const values = blocks.map(({ pos }) => pos[axis])
  return [values.reduce((a, b) => Math.min(a, b), Infinity), values.reduce((a, b) => Math.max(a, b), -Infinity)]
}

function centring(blocks: readonly TemplateBlock[]): Point {
  const [[west, east], [north, south]] = [extent(blocks, 'x'), extent(blocks, 'z')]
  return at(-Math.ceil((west + east) / 2), 0, -Math.ceil((north + south) / 2))
}

/** Brings the ground to y 64, or as near as lets the whole build stay in the world. */
function lift(blocks: readonly TemplateBlock[], feet: number | undefined, { minY, height }: Dimension): number {
  const [bottom, top] = extent(blocks, 'y')
  return Math.min(Math.max(SPAWN_Y - (feet ?? top + 1), minY - bottom), minY + height - 1 - top)
}

/** Throws if players could not be put there. */
export function checkSpawn(spawn: Pose, area: number, dimension = DIMENSIONS.overworld): void {
  if (inArea(spawn, area) && isWithin(dimension, spawn)) return
  throw new Error(`its spawn, ${spawn.x} ${spawn.y} ${spawn.z}, is beyond the build area`)
}

/** Moves the blocks into place, cuts off what does not fit, and finds a spawn. Throws, saying why. */
export function placeBuild(read: readonly TemplateBlock[], placing: Placing): Pick<Template, 'blocks' | 'spawn'> {
  const { origin, paste, area, omissions, dimension = DIMENSIONS.overworld } = placing
  const inHeight = (pos: Point) => isWithin(dimension, pos)
  if (read.length === 0) throw new Error('it has no blocks that the game knows')
  const within = (blocks: readonly TemplateBlock[], fits: (pos: Point) => boolean) => {
    for (const { pos, block } of blocks) if (!fits(pos)) omissions.add('blocks beyond the build area', block.name)
    return blocks.filter(({ pos }) => fits(pos))
  }
  const shift = paste ? at(paste.x - origin.x, paste.y - origin.y, paste.z - origin.z) : centring(read)
  const cut = within(moved(read, shift), (pos) => inArea(pos, area) && (!paste || inHeight(pos)))
  if (cut.length === 0) throw new Error('all its blocks are beyond the build area')

  const terrain = new Terrain(cut)
  const found = terrain.findSpawn(plus(origin, shift))
  const up = at(0, paste ? 0 : lift(cut, found?.y, dimension), 0)
  const spawn = placing.spawn ?? (found && plus(found, up)) ?? placing.spareSpawn
  if (!spawn) throw new Error('it has no safe place to stand; add one, or give a spawn in its side file')
  checkSpawn(spawn, area, dimension)

  const spawnAsCut = plus(spawn, at(0, -up.y, 0))
  const leaves = cut.some(({ mark }) => mark) ? undefined : terrain.findSaplingLeaves(spawnAsCut)
  const marked = cut.map((block): TemplateBlock => (block === leaves ? { ...block, mark: 'sure_sapling' } : block))
  return { blocks: within(moved(marked, up), inHeight), spawn }
}
