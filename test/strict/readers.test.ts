import { describe, expect, test } from 'vitest'
import { parseCommand } from './command-tree.ts'
import { FULL_FACE } from './facts/block-light.ts'
import { stateFacts, stateId } from './facts/blocks.ts'
import { pack } from './fake/chunks.ts'
import { Level } from './level.ts'
import { lightAt } from './lighting.ts'
import { crc32c, hashComponent } from './play/hashes.ts'
import { serverHash } from './play/replies.ts'
import { prefixed, Reader } from './wire/bytes.ts'
import { blockContainer, readContainer } from './wire/chunk.ts'
import { Frames } from './wire/frames.ts'
import { decodeModifiedUtf8, plainNbt, readNbt, toNbt, writeNbt } from './wire/nbt.ts'
import { readPacket } from './wire/read.ts'
import { writePacket } from './wire/write.ts'

const hex = (text) => Buffer.from(text.replaceAll(' ', ''), 'hex')

describe('bytes', () => {
  test('frames survive being cut at every byte', () => {
    const [from, to] = [new Frames(), new Frames()]
    for (const frames of [from, to]) Object.assign(frames, { threshold: 64 }).encrypt(Buffer.alloc(16, 7))
    const payloads = [Buffer.of(1), Buffer.alloc(20_000, 'abc'), Buffer.alloc(63)]
    const stream = Buffer.concat(payloads.map((payload) => from.wrap(payload)))
    expect([...stream].flatMap((byte) => [...to.unwrap(Buffer.of(byte))])).toEqual(payloads)
  })

  test('modified UTF-8 has surrogate pairs and a two-byte zero', () => {
    expect(decodeModifiedUtf8(hex('c080 c582 eda0bd edb880'))).toBe('\0ł😀')
    expect(writeNbt(toNbt('\0ł😀'))).toEqual(hex('08 000a c080 c582 eda0bd edb880'))
    for (const bad of ['f09f9880', '80', 'c5', 'e282', 'c541']) expect(() => decodeModifiedUtf8(hex(bad))).toThrow()
  })

  test('a mixed list travels as compounds', () => {
    const bytes = hex('09 0a 00000002 08 0000 0001 61 00 01 0001 62 01 00')
    expect(writeNbt(toNbt(['a', { b: true }]))).toEqual(bytes)
    expect(plainNbt(readNbt(new Reader(bytes)))).toEqual(['a', { b: 1 }])
  })

  test.each([5, 7, 8, 15])('a container of %i bits', (bits) => {
    const palette = Array.from({ length: 17 }, (_, i) => i * 3)
    const cells = Array.from({ length: 4096 }, (_, i) => (i * 7) % (bits > 8 ? 29_873 : 17))
    const bytes = [Buffer.of(bits), bits > 8 ? Buffer.of() : prefixed(Buffer.from(palette)), pack(cells, bits)]
    const read = readContainer(new Reader(Buffer.concat(bytes)), blockContainer(29_873))
    expect([...read]).toEqual(cells.map((cell) => (bits > 8 ? cell : palette[cell])))
  })

  test('list order is bit 0x40 of player_info, and the hat 0x80', () => {
    const entry = (bits, rest) => readPacket('play', 'toClient', hex(`46 ${bits} 01 ${'00'.repeat(16)} ${rest}`))
    expect(entry('40', 'ac02').params.data[0].listPriority).toBe(300)
    expect(entry('80', '01').params.data[0].showHat).toBe(true)
  })

  test('the writer refuses what protodef turns into 0', () => {
    expect(() => writePacket('play', 'toServer', 'dance')).toThrow('no packet dance')
    expect(() => writePacket('play', 'toServer', 'attack')).toThrow('entityId: missing')
    expect(() => writePacket('play', 'toServer', 'arm_animation', { hand: 'left' })).toThrow('unknown name left')
  })
})

describe('hashes', () => {
  test('CRC32C and the server hash give their published check values', () => {
    expect(crc32c(Buffer.from('123456789'))).toBe(0xe3069283)
    expect(serverHash('jeb_')).toBe('-7c9d5b0044c130109a5d7b5fb5c317c02b4e28c1')
    expect(serverHash('simon')).toBe('88e16a1019277b15d58faf0541e11910eb756f6')
  })

  // The expected numbers are those that the azalea client's tests give for the same components.
  test.each([
    ['custom_name', { text: 'meow' }, 2222287064],
    ['custom_name', { text: 'meow', color: 'red', underlined: 1 }, 187682122],
    ['map_color', 1, 1565579036],
    ['lore', ['first', 'second'], 1545409323],
    ['rarity', 'rare', 2874400570],
    ['custom_data', toNbt({ meow: 'mrrp', nya: [1, 2, {}, { data: true }] }), 1035780974],
  ])('%s', (type, data, expected) => {
    expect(hashComponent(type, data) >>> 0).toBe(expected)
  })
})

describe('light', () => {
  test.each([
    ['furnace', { lit: true }, 13, 15],
    ['campfire', { lit: false }, 0, 0],
    ['candle', { lit: true, candles: 4 }, 12, 0],
    ['sea_pickle', { waterlogged: false }, 0, 0],
    ['oak_slab', { type: 'double' }, 0, 15],
    ['oak_fence', { waterlogged: true }, 0, 1],
    ['lava', {}, 15, 1],
    ['ice', {}, 0, 1],
  ])('%s %o gives %i and takes %i', (name, properties, emission, opacity) => {
    expect(stateFacts(stateId(name, properties))).toMatchObject({ emission, opacity })
  })

  test('stairs are closed at the back and the bottom', () => {
    const { faces } = stateFacts(stateId('oak_stairs', { facing: 'east', half: 'bottom' }))
    expect(faces.map((face) => face === FULL_FACE)).toEqual([false, true, true, false, false, false])
  })

  function relit(blocks, [x, y, z]) {
    const level = new Level('test', { min_y: 0, height: 32, has_skylight: 1 })
    const sections = Array(2).fill({ nonAir: 0, blocks: 0 })
    const light = { sky: new Map(), block: new Map() }
    level.columns.set('0,0', { x: 0, z: 0, sections, light, blockEntities: new Map(), changedNearby: true })
    for (const [[x, y, z], ...state] of blocks) level.setState({ x, y, z }, stateId(...state))
    return lightAt(level, { x, y, z })
  }

  test('a bottom slab is lit and shades what is under it; a top slab is itself in shade', () => {
    const slab = (type) => [[[8, 8, 8], 'oak_slab', { type }]]
    const sky = (type, y) => relit(slab(type), [8, y, 8]).sky
    expect([sky('bottom', 8), sky('bottom', 7), sky('top', 8)]).toEqual([15, 14, 14])
  })

  test('two half faces that meet make a wall', () => {
    const row = (type) => [
      [[7, 8, 8], 'glowstone'],
      [[8, 8, 8], 'oak_slab', { type: 'bottom' }],
      [[9, 8, 8], 'oak_slab', { type }],
    ]
    expect([relit(row('bottom'), [9, 8, 8]).block, relit(row('top'), [9, 8, 8]).block]).toEqual([13, 11])
  })
})

test.each([
  ['brigadier:integer', { min: 1, max: 64 }, ['1', '64'], ['0', '65', '1,000', '1.5']],
  ['brigadier:string', 'QUOTABLE_PHRASE', ['a.b', '"łą ka"'], ['łąka', 'a b']],
  ['brigadier:string', 'GREEDY_PHRASE', ['łą ka'], ['']],
  ['minecraft:block_pos', undefined, ['1 ~ ~-2'], ['1 2', '1.5 2 3']],
  ['minecraft:block_state', undefined, ['oak_log[axis=x]', 'minecraft:stone'], ['stonee']],
  ['minecraft:entity', {}, ['Ola', '@a[limit=1]'], ['a'.repeat(17)]],
])('the command parser %s %o', (parser, properties, good, bad) => {
  const root = { children: [{ type: 'argument', parser, properties, executable: true, children: [] }] }
  expect([...good, ...bad].filter((input) => parseCommand(root, input))).toEqual(good)
})
