import { encode } from 'fast-png'
import { frame, type Size } from './camera.ts'
import { type ChunkBlocks, Scene } from './scene.ts'
import { Shader } from './shading.ts'
import { blue, contrast, green, mix, red } from './tint.ts'

/** A pixel that differs from a neighbour by this much is on an edge, and gets four looks. */
const EDGE = 20

/**
 * An island as a PNG; the same blocks give the same bytes. It casts a ray for each pixel, so the time goes by the picture's
 * size far more than by what is built. It takes up to seconds: beside a game, use a `Studio`.
 */
export function drawIsland(chunks: readonly ChunkBlocks[], size: Size): Uint8Array {
  const { width, height } = size
  const scene = new Scene(chunks)
  const shader = new Shader(scene, size, frame(scene, size))
  const first = new Int32Array(width * height)
  for (let i = 0; i < first.length; i++) first[i] = shader.colourAt((i % width) + 0.5, Math.floor(i / width) + 0.5)

  const data = new Uint8Array(first.length * 3)
  const differs = (i: number, other: number) => contrast(first[i]!, first[other] ?? first[i]!) > EDGE
  for (let i = 0; i < first.length; i++) {
    const isEdge = differs(i, i - 1) || differs(i, i + 1) || differs(i, i - width) || differs(i, i + width)
    const colour = isEdge ? smoothed(shader, i % width, Math.floor(i / width)) : first[i]!
    data[i * 3] = red(colour)
    data[i * 3 + 1] = green(colour)
    data[i * 3 + 2] = blue(colour)
  }
  return encode({ width, height, data, channels: 3 }, { zlib: { level: 6 } })
}

const smoothed = (shader: Shader, x: number, y: number): number =>
  mix(
    mix(shader.colourAt(x + 0.375, y + 0.125), shader.colourAt(x + 0.875, y + 0.375), 0.5),
    mix(shader.colourAt(x + 0.625, y + 0.875), shader.colourAt(x + 0.125, y + 0.625), 0.5),
    0.5,
  )
