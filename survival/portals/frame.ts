/** A portal's frame: obsidian round an upright rectangle. The corners may be anything. */
import { blockState, type BlockState } from '../../data/index.ts'
import { beside, type BlockPos, type Direction, type Edit, place, type Verdict, type World } from '../../world/index.ts'

/** The axis along which a portal is wide. */
export type PortalAxis = 'x' | 'z'

export const SMALLEST = { width: 2, height: 3 }
const LARGEST = 21
const FEWEST_BLOCKS = 2 * (SMALLEST.width + SMALLEST.height)

/** The ways along each axis, and those through a portal that lies along it. */
export const ALONG = { x: ['west', 'east'], z: ['north', 'south'] } as const
export const ACROSS = { x: ALONG.z, z: ALONG.x } as const

export const portalOf = (axis: PortalAxis): BlockState => blockState('nether_portal', { axis })

const isEmpty = ({ isAir, name }: BlockState) => isAir || name === 'fire' || name === 'soul_fire'

/** How many empty cells lie between `from` and the obsidian on that side, if there is any. */
function gapTo(world: World, from: BlockPos, side: Direction): number | undefined {
  for (let gap = 0; gap < LARGEST; gap++) {
    const state = world.blockAt(beside(from, side, gap + 1))
    if (!isEmpty(state)) return state.is('obsidian') ? gap : undefined
  }
  return undefined
}

/** The cells within the whole, empty frame round `pos`, if there is one. */
function insideOf(world: World, pos: BlockPos, axis: PortalAxis): BlockPos[] | undefined {
  const [back, ahead] = ALONG[axis]
  const [down, up, left, right] = (['down', 'up', back, ahead] as const).map((side) => gapTo(world, pos, side))
  if (down === undefined || up === undefined || left === undefined || right === undefined) return undefined
  const [width, height] = [left + 1 + right, down + 1 + up]
  if (width < SMALLEST.width || height < SMALLEST.height || Math.max(width, height) > LARGEST) return undefined

  const corner = beside(beside(pos, 'down', down), back, left)
  const cells: BlockPos[] = []
  for (let row = -1; row <= height; row++) {
    for (let column = -1; column <= width; column++) {
      const cell = beside(beside(corner, 'up', row), ahead, column)
      const edges = Number(row < 0 || row === height) + Number(column < 0 || column === width)
      if (edges === 1 && !world.blockAt(cell).is('obsidian')) return undefined
      if (edges > 0) continue
      if (!isEmpty(world.blockAt(cell))) return undefined
      cells.push(cell)
    }
  }
  return cells
}

/** What a fire at the empty cell `pos` does within a frame. Undefined if there is none, and in the End. */
export function lightPortal(edit: Edit, pos: BlockPos): Verdict | undefined {
  const { world } = edit
  if (world.dimension.name === 'the_end' || world.countOf('obsidian') < FEWEST_BLOCKS) return undefined
  for (const axis of ['x', 'z'] as const) {
    const cells = insideOf(world, pos, axis)
    if (cells) return edit.apply(cells.map((cell) => place(cell, portalOf(axis))))
  }
  return undefined
}
