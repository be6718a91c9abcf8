import { deflateSync, inflateSync } from 'node:zlib'
import { z } from 'zod'
import { type JsonObject, MAP_COLOURS } from '../../data/index.ts'
import type { Point } from '../../world/index.ts'

/** Pixels along each side. */
export const MAP_SIZE = 128
export const MAX_SCALE = 4

export interface MapPicture {
  /** The id of the world that it shows. */
  readonly world: string
  /** A pixel is 2 to this power blocks wide. */
  readonly scale: number
  /** The block at the top left corner. */
  readonly west: number
  readonly north: number
  /** Nothing more is drawn on it. */
  readonly locked?: true
  /** Row by row from the north: base colour x 4 + shade, or 0 for transparent. */
  readonly pixels: Uint8Array
}

/** The square of that scale that holds `around`. As in vanilla, the squares of every scale have a corner at -64, -64. */
export function blankPicture(world: string, scale: number, around: Pick<Point, 'x' | 'z'>): MapPicture {
  const blocks = MAP_SIZE << scale
  const edge = (at: number) => Math.floor((at + MAP_SIZE / 2) / blocks) * blocks - MAP_SIZE / 2
  return { world, scale, west: edge(around.x), north: edge(around.z), pixels: new Uint8Array(MAP_SIZE * MAP_SIZE) }
}

/** Pixels are saved deflated, in Base64. */
export function encodePicture({ pixels, ...frame }: MapPicture): JsonObject {
  return { ...frame, pixels: deflateSync(pixels).toString('base64') }
}

const savedPicture = z.object({
  world: z.string(),
  scale: z.int().min(0).max(MAX_SCALE),
  west: z.int32(),
  north: z.int32(),
  locked: z.literal(true).optional(),
  pixels: z.base64(),
})

/** Undefined if the document is damaged. */
export function decodePicture(document: JsonObject): MapPicture | undefined {
  const { data } = savedPicture.safeParse(document)
  const pixels = data && inflate(data.pixels)
  const sound = pixels?.length === MAP_SIZE * MAP_SIZE && pixels.every((pixel) => pixel < MAP_COLOURS.length * 4)
  return data && sound ? { ...data, pixels } : undefined
}

function inflate(base64: string): Uint8Array | undefined {
  try {
    return new Uint8Array(inflateSync(Buffer.from(base64, 'base64'), { maxOutputLength: MAP_SIZE * MAP_SIZE }))
  } catch {
    return undefined
  }
}
