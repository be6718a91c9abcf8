import type { Player } from '../player/player.ts'
import type { MapUpdate } from '../ports.ts'
import { MAP_SIZE, type MapPicture } from './picture.ts'

export type Marker = NonNullable<MapUpdate['markers']>[number]

/** On one map, for one player. Their own is always among them. */
const MAX_MARKERS = 64
/** Pixels from the middle: an arrow this far, and then a dot on the edge. */
const ON_MAP = 63
const NEAR_MAP = 320

/** Where the map's carriers are, as `viewer` may see them: in its world, and not hidden. */
export function markersFor(viewer: Player, picture: MapPicture, carriers: Iterable<Player>): Marker[] {
  const markers = markerOf(viewer, picture)
  for (const player of carriers) {
    if (markers.length >= MAX_MARKERS) break
    if (player !== viewer && !player.body.hidden) markers.push(...markerOf(player, picture))
  }
  return markers
}

function markerOf({ world, body }: Player, picture: MapPicture): Marker[] {
  const x = (body.position.x - picture.west) / (1 << picture.scale) - MAP_SIZE / 2
  const y = (body.position.z - picture.north) / (1 << picture.scale) - MAP_SIZE / 2
  const distance = Math.max(Math.abs(x), Math.abs(y))
  if (world.id !== picture.world || distance >= NEAR_MAP) return []
  const place = { x: halfPixels(x), y: halfPixels(y) }
  if (distance > ON_MAP) return [{ type: 'player_off_map', ...place, rotation: 0 }]
  return [{ type: 'player', ...place, rotation: Math.round(body.yaw / 22.5) & 15 }]
}

const halfPixels = (offset: number): number =>
  offset <= -ON_MAP ? -128 : offset >= ON_MAP ? 127 : Math.floor(offset * 2 + 0.5)
