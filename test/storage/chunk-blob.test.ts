import { deflateSync } from 'node:zlib'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { decodeChunk, encodeChunk } from '../../storage/chunk-blob.ts'
import { chunk } from './samples.ts'

const section = fc
  .tuple(fc.integer({ min: -4, max: 19 }), fc.constantFrom(1, 2, 255, 256, 257, 4096), fc.nat(9999))
  .map(([y, size, shift]) => ({
    y,
    palette: Array.from({ length: size }, (_, n) => `block_${n}`),
    cells: Uint16Array.from({ length: 4096 }, (_, n) => (n * 11 + shift) % size),
  }))

test('chunks come back as they were, at every width of palette', () => {
  const property = fc.property(fc.array(section, { maxLength: 3 }), fc.string({ unit: 'binary' }), (sections, mark) => {
    const record = { ...chunk(-8, 8), sections, marks: [{ pos: { x: 0, y: 0, z: 0 }, mark }] }
    expect(decodeChunk(-8, 8, encodeChunk(record))).toEqual(record)
  })
  fc.assert(property, { seed: 1, numRuns: 25 })
})

/** Built from the documented layout, so that a change to both encoder and decoder cannot strand old saves. */
function version1(palette, cells) {
  const header = Buffer.from(JSON.stringify({ sections: [{ y: 4, palette }], blockEntities: [], marks: [] }))
  return Buffer.concat([Buffer.of(1), deflateSync(Buffer.concat([Buffer.of(header.length, 0, 0, 0), header, cells]))])
}

test('reads version 1, and refuses cells that do not fit it', () => {
  const palette = ['air', 'dirt']
  expect(decodeChunk(0, 0, version1(palette, Buffer.alloc(4096, 1))).sections).toEqual([
    { y: 4, palette, cells: new Uint16Array(4096).fill(1) },
  ])
  expect(() => decodeChunk(0, 0, version1(palette, Buffer.alloc(4096, 2)))).toThrow('outside its palette')
  expect(() => decodeChunk(0, 0, version1(palette, Buffer.alloc(4095)))).toThrow('are expected')
})

test('a changed byte never yields other blocks', () => {
  const blob = encodeChunk(chunk(0, 0))
  for (let index = 0; index < blob.length; index++) {
    const damaged = Buffer.from(blob)
    damaged[index] ^= 0xff
    expect(() => decodeChunk(0, 0, damaged), `byte ${index}`).toThrow()
  }
})
