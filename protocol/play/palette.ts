import { STATE_COUNT, stateById } from '../../data/index.ts'
import type { Writer } from '../wire/writer.ts'

const DIRECT_BITS = 15

/** Packs values into longs, lowest bits first; no value spans two longs. `indexes` maps each value first. */
export function writePacked(writer: Writer, values: Uint16Array, bits: number, indexes?: Uint16Array): void {
  const perLong = Math.floor(64 / bits)
  let offset = writer.reserve(Math.ceil(values.length / perLong) * 8)
  const { buffer } = writer
  for (let start = 0; start < values.length; start += perLong) {
    const end = Math.min(start + perLong, values.length)
    let low = 0
    let high = 0
    for (let i = start, shift = 0; i < end; i++, shift += bits) {
      const value = indexes ? indexes[values[i]!]! : values[i]!
      if (shift >= 32) high |= value << (shift - 32)
      else {
        low |= value << shift
        if (shift + bits > 32) high |= value >>> (32 - shift)
      }
    }
    offset = buffer.writeInt32BE(low, buffer.writeInt32BE(high, offset))
  }
}

/** By state id: first how often it occurs, then its index in the palette. All zero between calls. */
const scratch = new Uint16Array(STATE_COUNT)

/** A section's two counts and its blocks, with the smallest palette that holds them. Undefined is all air. */
export function writeBlocks(writer: Writer, cells: Uint16Array | undefined): void {
  if (!cells) {
    writer.i32(0).i16(0)
    return
  }
  const palette: number[] = []
  for (let i = 0; i < cells.length; i++) if (scratch[cells[i]!]!++ === 0) palette.push(cells[i]!)
  palette.sort((a, b) => a - b)
  let solid = 0
  let fluid = 0
  for (const [index, id] of palette.entries()) {
    const state = stateById(id)
    if (!state.isAir) solid += scratch[id]!
    if (state.fluid) fluid += scratch[id]!
    scratch[id] = index
  }
  writer.i16(solid).i16(fluid)

  const bits = Math.max(4, 32 - Math.clz32(palette.length - 1))
  if (palette.length === 1) writer.u8(0).varint(palette[0]!)
  else if (bits > 8) writePacked(writer.u8(DIRECT_BITS), cells, DIRECT_BITS)
  else {
    writer.u8(bits).varint(palette.length)
    for (const id of palette) writer.varint(id)
    writePacked(writer, cells, bits, scratch)
  }
  for (const id of palette) scratch[id] = 0
}
