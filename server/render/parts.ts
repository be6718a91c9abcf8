import type { ShapeBox } from '../../data/index.ts'
import type { Coat } from './surfaces.ts'

/** One box of a block's shape. It lies within the block's own cell. */
export interface Part extends Coat {
  readonly box: ShapeBox
}

/** The corners are in sixteenths of a block. */
export const part = ({ top, side }: Coat, ...corners: ShapeBox): Part => ({
  top,
  side,
  box: corners.map((each) => Math.min(1, Math.max(0, each / 16))) as unknown as ShapeBox,
})

/** An upright square post around `x` and `z`. */
export const post = (coat: Coat, width: number, from: number, to: number, x = 8, z = 8): Part =>
  part(coat, x - width / 2, from, z - width / 2, x + width / 2, to, z + width / 2)

const TURNS: Readonly<Record<string, number>> = { north: 0, east: 1, south: 2, west: 3 }

/** Turns parts that were laid out as facing north. */
export function facing(direction: string, parts: readonly Part[]): Part[] {
  return parts.map(({ top, side, box }) => {
    for (let turns = TURNS[direction] ?? 0; turns > 0; turns--)
      box = [1 - box[5], box[1], box[0], 1 - box[2], box[4], box[3]]
    return { top, side, box }
  })
}

export const SIDES = Object.keys(TURNS)
