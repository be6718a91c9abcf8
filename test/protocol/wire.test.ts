import fc from 'fast-check'
import { deflateSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { encode } from '../../protocol/wire/codec.ts'
import { frame, FrameSplitter, openFrame } from '../../protocol/wire/frames.ts'
import { encodeNbt, readNbt, tagOf } from '../../protocol/wire/nbt.ts'
import { ProtocolError, Reader } from '../../protocol/wire/reader.ts'
import { safeText } from '../../protocol/wire/text.ts'
import { Writer } from '../../protocol/wire/writer.ts'

const hex = (text) => Buffer.from(text.replaceAll(' ', ''), 'hex')

function split(chunks, maxFrameBytes = 100_000) {
  const frames = []
  const splitter = new FrameSplitter({ maxFrameBytes, receiveFrame: (contents) => frames.push(contents) > 0 })
  for (const chunk of chunks) splitter.push(chunk)
  return frames
}

describe('frames', () => {
  test('come out the same however the stream is cut', () => {
    const packet = fc.uint8Array({ minLength: 1, maxLength: 400, size: 'max' }).map((bytes) => Buffer.from(bytes))
    const property = (packets, step, threshold) => {
      const stream = Buffer.concat(packets.map((each) => frame(each, threshold)))
      const starts = Array.from({ length: Math.ceil(stream.length / step) }, (_, i) => i * step)
      const frames = split(starts.map((start) => stream.subarray(start, start + step)))
      expect(frames.map((contents) => openFrame(contents, threshold, 400).rest())).toEqual(packets)
    }
    const inputs = [fc.array(packet), fc.integer({ min: 1, max: 500 }), fc.constantFrom(-1, 0, 256)]
    fc.assert(fc.property(...inputs, property), { seed: 1 })
  })

  test.each(['00', 'fbffffff0f', 'ffffffff07', '808080', '8110'])('the length %s is refused at once', (prefix) => {
    expect(() => split([hex(prefix)], 2048)).toThrow(ProtocolError)
  })

  test.each([
    ['more than it says', 300, 1 << 20],
    ['less than it says', 300, 299],
    ['more than the limit', 5000, 5000],
    ['less than the threshold', 10, 10],
  ])('a packet that inflates to %s is refused', (_, stated, actual) => {
    const contents = new Writer().varint(stated).bytes(deflateSync(Buffer.alloc(actual)))
    expect(() => openFrame(contents.finish(), 256, 4096)).toThrow(ProtocolError)
  })
})

describe('NBT', () => {
  test('strings are modified UTF-8 both ways', () => {
    const bytes = hex('08 000b 61 c080 c582 eda0bd edb880')
    expect(encodeNbt(tagOf('a\0ł😀'))).toEqual(bytes)
    expect(readNbt(new Reader(bytes))).toBe('a\0ł😀')
    expect(() => readNbt(new Reader(hex('08 0004 f09f9880')))).toThrow(ProtocolError)
  })

  test('JSON survives the trip, with mixed lists and awkward keys', () => {
    const value = JSON.parse('{"__proto__":{"a":[1,"b",{"":2},[]]},"n":[1.5,2,1e12],"yes":true,"":{}}')
    expect(JSON.stringify(readNbt(new Reader(encodeNbt(tagOf(value)))))).toBe(JSON.stringify(value))
  })

  test.each([
    ['16 million end tags', '09 00 00ffffff'],
    ['a short list of end tags', '09 00 00000001 00'],
    ['a negative length', '0b ffffffff'],
    ['20,000 levels', `09${'0900000001'.repeat(20_000)}`],
  ])('%s are refused', (_, bytes) => {
    expect(() => readNbt(new Reader(hex(bytes)))).toThrow(ProtocolError)
  })
})

test('texts lose only what would disconnect a client', () => {
  const click_event = { action: 'run_command', command: '/a\nb' }
  expect(safeText({ color: 'pink', bold: true, extra: [], click_event })).toEqual({ text: '', bold: true })
  expect(safeText(['a', { text: 'b', color: 'dark_red' }, 'c'])).toEqual({
    text: 'a',
    extra: [{ text: 'b', color: 'dark_red' }, { text: 'c' }],
  })
  expect(encodeNbt(tagOf(safeText('語'.repeat(30_000)))).length).toBe(3 + 65_535)
})

test.each([
  ['play/held_item_slot', {}],
  ['play/held_item_slot', { slot: 1.5 }],
  ['play/update_health', { health: NaN, food: 20, foodSaturation: 5 }],
  ['play/entity_status', { entityId: 1, entityStatus: 128 }],
  ['play/entity_status', { entityStatus: 1 }],
  ['play/player_remove', { players: ['Ola'] }],
  ['play/no_such_packet', {}],
])('%s with %o throws instead of encoding', (key, fields) => {
  expect(() => encode(key, fields)).toThrow()
})
