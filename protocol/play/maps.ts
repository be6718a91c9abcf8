import type { MapUpdate } from '../../survival/ports.ts'
import { begin } from '../wire/codec.ts'
import { knownId } from '../wire/registries.ts'

const SIZE = 128

/** Throws on a patch that does not lie within the map, which would disconnect a client or draw in the wrong place. */
export function encodeMap({ id, scale, locked, markers, patch }: MapUpdate): Buffer {
  const writer = begin('play/map', 64 + (patch?.pixels.length ?? 0))
  writer.varint(id).u8(scale).bool(locked)
  writer.bool(markers !== undefined)
  if (markers) writer.varint(markers.length)
  for (const { type, x, y, rotation } of markers ?? []) {
    writer.varint(knownId('map_decoration_type', type))
    writer.u8(x & 0xff).u8(y & 0xff)
    writer.u8(rotation & 15).bool(false)
  }
  if (!patch || patch.pixels.length === 0) return writer.u8(0).finish()
  const { x, y, width, height, pixels } = patch
  if (x + width > SIZE || y + height > SIZE || pixels.length !== width * height) {
    throw new RangeError(`${pixels.length} pixels as ${width} x ${height} at ${x}, ${y} do not fit a map`)
  }
  return writer.u8(width).u8(height).u8(x).u8(y).sized(pixels).finish()
}
