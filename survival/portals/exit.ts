/** The far end of a Nether portal. Coordinates are the same on both sides. */
import { blockState } from '../../data/index.ts'
import {
  at,
  below,
  beside,
  type BlockChange,
  type BlockPos,
  distanceSquared,
  type Edit,
  place,
  type Point,
  type World,
} from '../../world/index.ts'
import { ACROSS, ALONG, type PortalAxis, portalOf, SMALLEST } from './frame.ts'

/** A portal within this many blocks, along X and along Z and at any height, serves as the far end. */
const LINK_RANGE = 16
/** A new one goes at most this far along each axis from where it is wanted. */
const SITE_RANGE = 8

/** The lowest cell of a column of a portal. */
export interface PortalFoot {
  readonly pos: BlockPos
  readonly axis: PortalAxis
}

export function footOf(world: World, cell: BlockPos): PortalFoot {
  const state = world.blockAt(cell)
  let pos = cell
  while (world.blockAt(below(pos)) === state) pos = below(pos)
  return { pos, axis: state.choice<PortalAxis>('axis') }
}

function* portalCellsIn(world: World, chunkX: number, chunkZ: number): Iterable<BlockPos> {
  const { minY, height } = world.dimension
  const column = world.columnView(chunkX, chunkZ)
  for (let section = 0; column && section < height / 16; section++) {
    const cells = column.blocks(section)
    if (!cells) continue
    for (const { id } of [portalOf('x'), portalOf('z')]) {
      for (let cell = cells.indexOf(id); cell >= 0; cell = cells.indexOf(id, cell + 1)) {
        yield at(chunkX * 16 + (cell & 15), minY + section * 16 + (cell >> 8), chunkZ * 16 + ((cell >> 4) & 15))
      }
    }
  }
}

/** The nearest one within range. */
export function findPortal(world: World, near: BlockPos): PortalFoot | undefined {
  if (world.countOf('nether_portal') === 0) return undefined
  let best: BlockPos | undefined
  for (let chunkX = (near.x - LINK_RANGE) >> 4; chunkX <= (near.x + LINK_RANGE) >> 4; chunkX++) {
    for (let chunkZ = (near.z - LINK_RANGE) >> 4; chunkZ <= (near.z + LINK_RANGE) >> 4; chunkZ++) {
      for (const cell of portalCellsIn(world, chunkX, chunkZ)) {
        if (Math.max(Math.abs(cell.x - near.x), Math.abs(cell.z - near.z)) > LINK_RANGE) continue
        if (!best || distanceSquared(cell, near) < distanceSquared(best, near)) best = cell
      }
    }
  }
  return best && footOf(world, best)
}

/** The smallest portal, with a ledge on each side that has no ground, if all its room is empty. Its obsidian drops nothing. */
function planAt(world: World, { pos, axis }: PortalFoot): BlockChange[] | undefined {
  const { width, height } = SMALLEST
  const obsidian = (cell: BlockPos) => place(cell, blockState('obsidian'), { mark: 'no_drop' })
  const changes: BlockChange[] = []
  for (let row = -1; row <= height; row++) {
    for (let column = -1; column <= width; column++) {
      const cell = beside(beside(pos, 'up', row), ALONG[axis][1], column)
      const isPost = column < 0 || column === width
      const sides = isPost || row === height ? [] : ACROSS[axis].map((side) => beside(cell, side))
      if (![cell, ...sides].every((each) => world.blockAt(each).isAir)) return undefined
      changes.push(isPost || row < 0 || row === height ? obsidian(cell) : place(cell, portalOf(axis)))
      if (row < 0) changes.push(...sides.filter((side) => world.blockAt(below(side)).boxes.length === 0).map(obsidian))
    }
  }
  const { x, y, z } = pos
  const crowded = world.entitiesIn([x - 1, y - 1, z - 1, x + width + 1, y + height + 1, z + width + 1])
  return crowded.some(({ blocksBuilding, category }) => blocksBuilding || category === 'decoration')
    ? undefined
    : changes
}

let offsets: readonly Point[] | undefined

/** The nearest first. A step up or down counts for less than one sideways. */
function siteOffsets(): readonly Point[] {
  const steps = Array.from({ length: 2 * SITE_RANGE + 1 }, (_, index) => SITE_RANGE - index)
  const cost = ({ x, y, z }: Point) => 4 * (x * x + z * z) + y * y
  offsets ??= steps
    .flatMap((y) => steps.flatMap((x) => steps.map((z) => at(x, y, z))))
    .sort((a, b) => cost(a) - cost(b))
  return offsets
}

/** Builds one as near as it can to `wanted`, and replaces no block for it. Undefined if there is no room that the gate allows. */
export function buildPortal(edit: Edit, { pos: wanted, axis }: PortalFoot): PortalFoot | undefined {
  const { world } = edit
  const { minY, height } = world.dimension
  const level = Math.min(Math.max(wanted.y, minY + 1), minY + height - SMALLEST.height - 1)
  for (const { x, y, z } of siteOffsets()) {
    const foot = { pos: at(wanted.x + x, level + y, wanted.z + z), axis }
    const changes = edit.checkAll([place(foot.pos, portalOf(axis))]).ok && planAt(world, foot)
    if (changes && edit.apply(changes).ok) return foot
  }
  return undefined
}
