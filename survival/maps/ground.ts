import { type BlockState, MAP_COLOURS, mapColourOf, stateById } from '../../data/index.ts'
import type { ColumnView, WorldView } from '../../world/index.ts'

export const WATER = MAP_COLOURS.indexOf('water')

/** What one pixel covers, seen from above. */
export interface Ground {
  /** The commonest base colour. */
  readonly colour: number
  /** Means, in blocks: above the world's floor, and of the fluid at the top. */
  readonly height: number
  readonly depth: number
}

/**
 * Looks down on a square that lies within one chunk. Undefined if it is all void. Unlike in vanilla the void is left
 * out of the count, so that a small island or a bridge shows at every scale.
 */
export function groundAt(world: WorldView, west: number, north: number, size: number): Ground | undefined {
  const column = world.columnView(west >> 4, north >> 4)
  if (!column) return undefined
  let top = (world.dimension.height >> 4) - 1
  while (top >= 0 && !column.blocks(top)) top--
  if (top < 0) return undefined
  if (size === 1) return surfaceOf(column, top, ((north & 15) << 4) | (west & 15))

  const votes = new Uint16Array(MAP_COLOURS.length)
  let [colour, found, height, depth] = [0, 0, 0, 0]
  for (let z = north; z < north + size; z++) {
    for (let x = west; x < west + size; x++) {
      const surface = surfaceOf(column, top, ((z & 15) << 4) | (x & 15))
      if (!surface) continue
      found++
      height += surface.height
      depth += surface.depth
      if (++votes[surface.colour]! > votes[colour]!) colour = surface.colour
    }
  }
  return found > 0 ? { colour, height: height / found, depth: Math.floor(depth / found) } : undefined
}

/** The highest block with a colour at `z << 4 | x`, from section `top` down. */
function surfaceOf(column: ColumnView, top: number, xz: number): Ground | undefined {
  for (let section = top; section >= 0; section--) {
    const cells = column.blocks(section)
    for (let y = 15; cells && y >= 0; y--) {
      const id = cells[(y << 8) | xz]!
      const colour = id === 0 ? 0 : mapColourOf(id)
      if (colour === 0) continue
      const state = stateById(id)
      const height = section * 16 + y
      if (state.fluid !== 'water' || hasLid(state)) return { colour, height, depth: 0 }
      return { colour: WATER, height, depth: waterDepth(column, xz, height) }
    }
  }
  return undefined
}

/** A whole top face hides the water in a block. Leaves have none for this purpose. */
function hasLid({ name, boxes }: BlockState): boolean {
  const area = boxes.reduce((sum, box) => sum + (box[4] === 1 ? (box[3] - box[0]) * (box[5] - box[2]) : 0), 0)
  return area >= 1 && !name.endsWith('_leaves')
}

function waterDepth(column: ColumnView, xz: number, surface: number): number {
  let y = surface
  while (y >= 0 && stateById(column.blocks(y >> 4)?.[((y & 15) << 8) | xz] ?? 0).fluid) y--
  return surface - y
}
