import type { Vector } from './ray.ts'
import type { Scene } from './scene.ts'

export interface Size {
  readonly width: number
  readonly height: number
}

/** From the south-east and 30 degrees up, so that edges run two pixels across for each one down. */
const [RISE, RUN] = [Math.sin(Math.PI / 6), Math.cos(Math.PI / 6)]
const DIAGONAL = Math.SQRT1_2
export const SIGHT: Vector = [-RUN * DIAGONAL, -RISE, -RUN * DIAGONAL]
export const RIGHT: Vector = [DIAGONAL, 0, -DIAGONAL]
export const UP: Vector = [-RISE * DIAGONAL, RUN, -RISE * DIAGONAL]

/** The share of the picture that the island may fill. */
const FILL = 0.88
/** The picture is at least so many blocks high, so that a lone block is not blown up. */
const LEAST_SPAN = 10

/** The middle of the picture along `RIGHT` and `UP`, and the pixels to a block. */
export interface Framing {
  readonly across: number
  readonly up: number
  readonly scale: number
}

/** Fits everything that is built into the picture. */
export function frame(scene: Scene, { width, height }: Size): Framing {
  let [left, right, bottom, top] = [Infinity, -Infinity, Infinity, -Infinity]
  scene.eachBlock((x, y, z) => {
    const across = (x - z) * DIAGONAL
    const up = (x + z + 1) * UP[0] + (y + 0.5) * UP[1]
    if (across < left) left = across
    if (across > right) right = across
    if (up < bottom) bottom = up
    if (up > top) top = up
  })
  if (left > right) return { across: 0, up: 0, scale: 1 }
  const cube = 1.6
  const scale = FILL * Math.min(width / (right - left + cube), height / Math.max(LEAST_SPAN, top - bottom + cube))
  return { across: (left + right) / 2, up: (bottom + top) / 2, scale }
}
