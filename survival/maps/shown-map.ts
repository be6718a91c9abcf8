import { isDeepStrictEqual } from 'node:util'
import type { Player } from '../player/player.ts'
import type { MapUpdate } from '../ports.ts'
import { type Area, drawSlice, spanning, WHOLE_MAP } from './draw.ts'
import { type Marker, markersFor } from './markers.ts'
import { MAP_SIZE, type MapPicture } from './picture.ts'

const NO_MARKERS: readonly Marker[] = []

/** How a player comes to see a map: they have it on them, or stand near a frame that holds it. */
export type Interest = 'carried' | 'framed'

/** One map, for as long as somebody has an interest in it, and what each of them has been shown. */
export class ShownMap {
  /** Absent until it is read, and for good if it cannot be. */
  picture: MapPicture | undefined
  /** It could not be read, and no carrier has been told so yet. */
  faultUntold = false
  private readonly players: Record<Interest, Set<Player>> = { carried: new Set(), framed: new Set() }
  private readonly viewers = new Map<Player, { unsent: Area | undefined; markers?: readonly Marker[] }>()

  constructor(readonly id: number) {}

  get abandoned(): boolean {
    return this.viewers.size === 0
  }

  add(player: Player, interest: Interest): void {
    this.players[interest].add(player)
    if (!this.viewers.has(player)) this.viewers.set(player, { unsent: WHOLE_MAP })
  }

  remove(player: Player, interest: Interest): void {
    const { carried, framed } = this.players
    this.players[interest].delete(player)
    if (!carried.has(player) && !framed.has(player)) this.viewers.delete(player)
  }

  /** Draws a tick's share round the holder, if they are in the map's world. True if the picture changed. */
  drawAround({ world, body, ticks }: Player): boolean {
    const changed =
      this.picture?.world === world.id && !this.picture.locked && drawSlice(this.picture, world, body.position, ticks)
    if (changed) for (const shown of this.viewers.values()) shown.unsent = spanning(shown.unsent, changed)
    return Boolean(changed)
  }

  /** Sends what the player lacks; only carriers have and see markers. Returns the number of pixels sent. */
  show(player: Player, withMarkers: boolean): number {
    const { id, picture } = this
    const shown = this.viewers.get(player)
    if (!picture || !shown) return 0
    const { carried } = this.players
    const kept = withMarkers ? undefined : shown.markers
    const markers = kept ?? (carried.has(player) ? markersFor(player, picture, carried) : NO_MARKERS)
    const moved = markers !== shown.markers && !isDeepStrictEqual(markers, shown.markers)
    if (!moved && !shown.unsent) return 0
    const patch = shown.unsent && patchOf(picture, shown.unsent)
    player.client.showMap({
      id,
      scale: picture.scale,
      locked: picture.locked === true,
      markers: moved ? markers : undefined,
      patch,
    })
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
