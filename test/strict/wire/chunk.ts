/** The inside of a chunk packet. A container is one number when all its cells are equal, else a Uint16Array. */
import { check, fail } from '../violation.ts'
import { Reader } from './bytes.ts'

export const bitsFor = (count) => Math.ceil(Math.log2(count))

export const cellOf = (x, y, z) => ((y & 15) << 8) | ((z & 15) << 4) | (x & 15)

export const valueAt = (container, cell) => (typeof container === 'number' ? container : container[cell])

export const packedSize = (count, bits) => Math.ceil(count / Math.floor(64 / bits)) * 8

/** Values packed from the low end of big-endian longs, none spanning two. */
export function unpack(bytes, count, bits) {
  const values = new Uint16Array(count)
  const mask = (1 << bits) - 1
  for (let i = 0, offset = 0; i < count; offset += 8) {
    let high = bytes.readUInt32BE(offset)
    let low = bytes.readUInt32BE(offset + 4)
    for (let used = bits; used <= 64 && i < count; used += bits) {
      values[i++] = low & mask
      low = (low >>> bits) | (high << (32 - bits))
      high >>>= bits
    }
  }
  return values
}

export const blockContainer = (size) => ({ what: 'block state', cells: 4096, minBits: 4, maxBits: 8, size })
export const biomeContainer = (size) => ({ what: 'biome', cells: 64, minBits: 1, maxBits: 3, size })

/** As in the game, the bits byte only picks the kind of palette; the width of a cell follows from that. */
export function readContainer(reader, { what, cells, minBits, maxBits, size }) {
  const known = (id) => (id >= 0 && id < size ? id : fail('unknown-id', `there is no ${what} ${id}`))
  const readCells = (bits) => unpack(reader.bytes(packedSize(cells, bits)), cells, bits)
  const declared = reader.byte()
  if (declared === 0) return known(reader.varint())
  if (declared > maxBits) return readCells(bitsFor(size)).map(known)
  const bits = Math.max(declared, minBits)
  const length = reader.varint()
  check(length > 0 && length <= 1 << bits, 'chunk-data', `a ${what} palette of ${length} entries with ${bits} bits`)
  const palette = Array.from({ length }, () => known(reader.varint()))
  return readCells(bits).map((index) => palette[index] ?? fail('chunk-data', `no ${what} palette entry ${index}`))
}

export function readSections(data, sectionCount, stateCount, biomeCount) {
  const reader = new Reader(data)
  const sections = Array.from({ length: sectionCount }, (_, index) => {
    check(reader.remaining > 0, 'chunk-data', `${index} sections in a world of ${sectionCount}`)
    return {
      nonAir: reader.fixed('i16'),
      fluids: reader.fixed('i16'),
      blocks: readContainer(reader, blockContainer(stateCount)),
      biomes: readContainer(reader, biomeContainer(biomeCount)),
    }
  })
  check(reader.remaining === 0, 'chunk-data', `${reader.remaining} bytes after section ${sectionCount}`)
  return sections
}

/** The biome containers of a whole column, without the blocks. */
export function readBiomes(data, sectionCount, biomeCount) {
  const reader = new Reader(data)
  const containers = Array.from({ length: sectionCount }, (_, index) => {
    check(reader.remaining > 0, 'chunk-data', `biomes of ${index} sections in a world of ${sectionCount}`)
    return readContainer(reader, biomeContainer(biomeCount))
  })
  check(reader.remaining === 0, 'chunk-data', `${reader.remaining} bytes after the biomes of section ${sectionCount}`)
  return containers
}

/** The indexes of the set bits of a Java BitSet, ascending. */
export function setBits(longs) {
  const bits = []
  for (let bit = 0; bit < longs.length * 8; bit++) if ((longs[(bit >> 3) ^ 7] >> (bit & 7)) & 1) bits.push(bit)
  return bits
}

const DARK = Buffer.alloc(2048)

/** One layer's arrays by section index, where -1 is the section below the world's floor. */
export function readLightLayer(mask, emptyMask, arrays, sectionCount) {
  const [filled, empty] = [setBits(mask), setBits(emptyMask)]
  check(filled.length === arrays.length, 'light-data', `${filled.length} mask bits for ${arrays.length} arrays`)
  for (const array of arrays) check(array.length === 2048, 'light-data', `an array of ${array.length} bytes`)
  for (const bit of [...filled, ...empty]) check(bit < sectionCount + 2, 'light-data', `mask bit ${bit} is set`)
  for (const bit of empty) check(!filled.includes(bit), 'light-data', `bit ${bit} is both filled and empty`)
  return new Map([...filled.map((bit, i) => [bit - 1, arrays[i]]), ...empty.map((bit) => [bit - 1, DARK])])
}

export const nibbleAt = (array, cell) => (array[cell >> 1] >> ((cell & 1) * 4)) & 15
