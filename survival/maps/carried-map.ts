import { isDeepStrictEqual } from 'node:util'
import type { Player } from '../player/player.ts'
import type { MapUpdate } from '../ports.ts'
import { type Area, drawSlice, spanning, WHOLE_MAP } from './draw.ts'
import { type Marker, markersFor } from './markers.ts'
import { MAP_SIZE, type MapPicture } from './picture.ts'

/** One map, for as long as somebody has a copy of it, and what each of them has been shown. */
export class CarriedMap {
  /** Absent until it is read, and for good if it cannot be. */
  picture: MapPicture | undefined
  private readonly carriers = new Map<Player, { unsent: Area | undefined; markers: readonly Marker[] }>()

  constructor(readonly id: number) {}

  get abandoned(): boolean {
    return this.carriers.size === 0
  }

  add(player: Player): void {
    if (!this.carriers.has(player)) this.carriers.set(player, { unsent: WHOLE_MAP, markers: [] })
  }

  remove(player: Player): void {
    this.carriers.delete(player)
  }

  /** Draws a tick's share round the holder, if they are in the map's world. True if the picture changed. */
  drawAround({ world, body, ticks }: Player): boolean {
    const changed = this.picture?.world === world.id && drawSlice(this.picture, world, body.position, ticks)
    if (changed) for (const shown of this.carriers.values()) shown.unsent = spanning(shown.unsent, changed)
    return Boolean(changed)
  }

  /** Sends what the carrier lacks. Returns the number of pixels sent. */
  show(player: Player, withMarkers: boolean): number {
    const { id, picture } = this
    const shown = this.carriers.get(player)
    if (!picture || !shown) return 0
    const markers = withMarkers ? markersFor(player, picture, this.carriers.keys()) : shown.markers
    const moved = !isDeepStrictEqual(markers, shown.markers)
    if (!moved && !shown.unsent) return 0
    const patch = shown.unsent && patchOf(picture, shown.unsent)
    player.client.showMap({ id, scale: picture.scale, locked: false, markers: moved ? markers : undefined, patch })
    shown.unsent = undefined
    shown.markers = markers
    return patch?.pixels.length ?? 0
  }
}

function patchOf(picture: MapPicture, { left, top, right, bottom }: Area): MapUpdate['patch'] {
  const [width, height] = [right - left + 1, bottom - top + 1]
  const pixels = new Uint8Array(width * height)
  for (let row = 0; row < height; row++) {
    const start = (top + row) * MAP_SIZE + left
    pixels.set(picture.pixels.subarray(start, start + width), row * width)
  }
  return { x: left, y: top, width, height, pixels }
}
