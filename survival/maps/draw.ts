import type { Point, WorldView } from '../../world/index.ts'
import { type Ground, groundAt, WATER } from './ground.ts'
import { MAP_SIZE, type MapPicture } from './picture.ts'

/** Blocks from the holder. */
const REACH = 128
/** Ticks until everything within reach has been drawn. One tick looks at no more than 4,352 block columns. */
const SLICES = 16

const [DARK, PLAIN, BRIGHT] = [0, 1, 2]

/** Pixels, with both ends included. */
export interface Area {
  readonly left: number
  readonly top: number
  readonly right: number
  readonly bottom: number
}

export const WHOLE_MAP: Area = { left: 0, top: 0, right: MAP_SIZE - 1, bottom: MAP_SIZE - 1 }

export function spanning(a: Area | undefined, b: Area): Area {
  if (!a) return b
  const [left, top] = [Math.min(a.left, b.left), Math.min(a.top, b.top)]
  return { left, top, right: Math.max(a.right, b.right), bottom: Math.max(a.bottom, b.bottom) }
}

/** Redraws this tick's share of the pixel columns round the holder. Returns the area that changed. */
export function drawSlice(picture: MapPicture, world: WorldView, holder: Point, tick: number): Area | undefined {
  const { west, north, pixels } = picture
  const size = 1 << picture.scale
  const radius = REACH / size
  const [holderX, holderY] = [Math.floor((holder.x - west) / size), Math.floor((holder.z - north) / size)]
  let changed: Area | undefined
  for (let x = tick % SLICES; x < MAP_SIZE; x += SLICES) {
    if (Math.abs(x - holderX) >= radius) continue
    const [first, end] = [Math.max(0, holderY - radius), Math.min(MAP_SIZE, holderY + radius)]
    let northern = groundAt(world, west + x * size, north + (first - 1) * size, size)
    for (let y = first; y < end; y++) {
      const ground = groundAt(world, west + x * size, north + y * size, size)
      const odd = (x + y) & 1
      const pixel = ground ? ground.colour * 4 + shadeOf(ground, northern, size, odd) : 0
      northern = ground
      // The rim of the circle is chequered.
      const within = (x - holderX) ** 2 + (y - holderY) ** 2 < (odd ? radius : radius - 2) ** 2
      if (!within || pixels[y * MAP_SIZE + x] === pixel) continue
      pixels[y * MAP_SIZE + x] = pixel
      changed = spanning(changed, { left: x, top: y, right: x, bottom: y })
    }
  }
  return changed
}

/** Water darkens with depth, and land is lit from the north. `odd` dithers the steps between shades. */
function shadeOf(ground: Ground, northern: Ground | undefined, size: number, odd: number): number {
  if (ground.colour === WATER) {
    const murk = ground.depth + odd * 2
    return murk < 5 ? BRIGHT : murk > 9 ? DARK : PLAIN
  }
  const rise = ((ground.height - (northern?.height ?? 0)) * 4) / (size + 4) + (odd - 0.5) * 0.4
  return rise > 0.6 ? BRIGHT : rise < -0.6 ? DARK : PLAIN
}
