import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import nbt from 'prismarine-nbt'
import { afterAll, describe, expect, test } from 'vitest'
import { loadTemplate, Messages } from '../../data/index.ts'
import { canonicalComponents } from '../../protocol/index.ts'
import { openTemplates } from '../../server/templates/index.ts'
import { at } from '../../world/index.ts'
import { testGame } from '../support/game.ts'
import { positionsBetween } from '../support/test-world.ts'

const root = mkdtempSync(join(tmpdir(), 'wyspa-templates-'))
afterAll(() => rmSync(root, { recursive: true }))
const messages = new Messages()

/** The types of a server whose templates folder holds those files, and its warnings without the folder's path. */
function open(files, buildArea = 128) {
  const dir = mkdtempSync(join(root, 'server-'))
  const folder = join(dir, 'templates')
  mkdirSync(folder)
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content)
  const warnings = []
  const log = { info() {}, warn: (line) => warnings.push(line.replaceAll(join(folder, '/'), '')) }
  const types = openTemplates(dir, { log, buildArea, canonicalComponents, messages })
  return { types, warnings, ids: types.list().map(({ id }) => id) }
}

async function create(types, id) {
  const game = await testGame({ surroundings: { types }, settings: { world: { randomTickSpeed: 0 } } })
  const ola = await game.join('Ola')
  await ola.command(`island create ${id}`)
  await ola.command('island home')
  return { game, ola, island: ola.island }
}

/** Numbers become ints, unless they are wrapped in one of the library's tags. */
function tag(value) {
  if (typeof value === 'string') return nbt.string(value)
  if (typeof value === 'number') return nbt.int(value)
  if (Array.isArray(value)) {
    const tags = value.map(tag)
    return nbt.list({ type: tags[0]?.type, value: tags.map((each) => each.value) })
  }
  if ('type' in value && 'value' in value) return value
  const fields = Object.entries(value).filter(([, field]) => field !== undefined)
  return nbt.comp(Object.fromEntries(fields.map(([name, field]) => [name, tag(field)])))
}

const plain = (fields) => nbt.writeUncompressed(tag(fields))
const file = (fields) => gzipSync(plain(fields))
const full = (state) => (state.includes(':') ? state : `minecraft:${state}`)
const sizeOf = (blocks) =>
  ['x', 'y', 'z'].map((axis) => blocks.reduce((most, [pos]) => Math.max(most, pos[axis] + 1), 0))
const box = (from, to, state) => positionsBetween(from, to).map((pos) => [pos, state])

/** A block is `[position, state, block entity]`. */
function structure(blocks, more = {}) {
  const states = [...new Set(blocks.map(([, state]) => state))]
  const palette = states.map((state) => {
    const [name, ...pairs] = state.split(/[[,\]]/).filter(Boolean)
    return { Name: full(name), Properties: Object.fromEntries(pairs.map((pair) => pair.split('='))) }
  })
  const entries = blocks.map(([{ x, y, z }, state, nbt]) => ({ pos: [x, y, z], state: states.indexOf(state), nbt }))
  return { DataVersion: 4786, size: sizeOf(blocks), palette, blocks: entries, entities: [], ...more }
}

/** `stood` is where the player copied from. Indexes start at 200, so that they take two bytes. */
function sponge(Version, blocks, { stood = at(-9, -9, -9), DataVersion = 4786 } = {}) {
  const [width, height, length] = sizeOf(blocks)
  const states = [...new Set(blocks.map(([, state]) => state))]
  const cells = new Array(width * height * length).fill([0])
  for (const [{ x, y, z }, state] of blocks)
    cells[x + z * width + y * width * length] = [200 + states.indexOf(state) - 256, 1]
  const Palette = Object.fromEntries([['minecraft:air', 0], ...states.map((state, i) => [full(state), 200 + i])])
  const Data = nbt.byteArray(cells.flat())
  const BlockEntities = blocks
    .filter(([, , data]) => data)
    .map(([{ x, y, z }, state, data]) => ({
      Pos: nbt.intArray([x, y, z]),
      Id: full(state),
      ...(Version === 3 ? { Data: data } : data),
    }))
  const head = { Version, DataVersion, Width: nbt.short(width), Height: nbt.short(height), Length: nbt.short(length) }
  const [x, y, z] = [-stood.x, -stood.y, -stood.z]
  if (Version === 3)
    return { Schematic: { ...head, Offset: nbt.intArray([x, y, z]), Blocks: { Palette, Data, BlockEntities } } }
  const Metadata = { WEOffsetX: x, WEOffsetY: y, WEOffsetZ: z }
  return { ...head, Offset: nbt.intArray([900, 70, -40]), Metadata, Palette, BlockData: Data, BlockEntities }
}

/** Stone, 100 by 100. */
function solid(height) {
  const size = { Width: nbt.short(100), Height: nbt.short(height), Length: nbt.short(100) }
  return file({
    Version: 2,
    ...size,
    Palette: { stone: 0 },
    BlockData: nbt.byteArray(new Array(height * 10_000).fill(0)),
  })
}

const NEW = {
  chest: {
    Items: [
      { Slot: nbt.byte(0), id: 'minecraft:iron_chain', count: 5 },
      {
        Slot: nbt.byte(2),
        id: 'minecraft:iron_sword',
        components: {
          'minecraft:damage': 7,
          'minecraft:custom_name': 'Żądło',
          'minecraft:enchantments': { 'minecraft:sweeping_edge': 2 },
        },
      },
    ],
  },
  sign: {
    front_text: {
      messages: [
        { '': 'Cześć' },
        { text: 'a', extra: ['b'], click_event: { action: 'run_command', command: '/op Ola' } },
        { '': '"c"' },
        { '': '' },
      ],
      color: 'red',
    },
  },
}
const OLD = {
  chest: {
    Items: [
      { Slot: nbt.byte(0), id: 'minecraft:chain', Count: nbt.byte(5) },
      {
        Slot: nbt.byte(2),
        id: 'minecraft:iron_sword',
        Count: nbt.byte(1),
        tag: {
          Damage: 7,
          display: { Name: '{"text":"Żądło"}' },
          Enchantments: [{ id: 'minecraft:sweeping', lvl: nbt.short(2) }],
        },
      },
    ],
  },
  sign: { Text1: '{"text":"§aCześć"}', Text2: '["a",{"text":"b"}]', Text3: '"\\"c\\""', Text4: '""', Color: 'red' },
}

/** 5 by 7, with a chest, a sign and a little tree. */
const islet = ({ chest, sign } = NEW) => [
  ...box(at(0, 0, 0), at(4, 1, 6), 'stone'),
  [at(3, 2, 1), 'chest[facing=west]', chest],
  [at(0, 2, 0), 'oak_sign', sign],
  [at(1, 2, 5), 'birch_log'],
  [at(1, 3, 5), 'birch_log'],
  [at(1, 4, 5), 'birch_log'],
  [at(2, 4, 5), 'birch_leaves[distance=1]'],
]
const ISLET = file(structure(islet()))
const BUILT_IN = ['classic', 'desert', 'jungle']
const blockAt = ({ blocks }, { x, y, z }) => blocks.find(({ pos }) => pos.x === x && pos.y === y && pos.z === z)
const layout = (key, more) =>
  JSON.stringify({
    biome: 'taiga',
    origin: at(0, 70, 0),
    spawn: at(0.5, 71, 0.5),
    key: { s: { block: 'stone' }, x: key },
    layers: [['ss'], ['.x']],
    ...more,
  })

describe("an operator's build", () => {
  test.each([
    ['a structure', 'My Islet.NBT', ISLET],
    ['an old structure, unpacked', 'my islet.nbt', plain(structure(islet(OLD), { DataVersion: 2586 }))],
    ['a version 2 schematic', 'My  Islet.Schem', file(sponge(2, islet(OLD), { DataVersion: 2586 }))],
    ['a version 3 schematic', 'my_islet.schem', file(sponge(3, islet()))],
  ])('%s becomes an island with its chest and sign', async (_, name, bytes) => {
    const { types, warnings, ids } = open({ [name]: bytes })
    expect([ids, warnings]).toEqual([[...BUILT_IN, 'my_islet'], []])
    const { game, ola, island } = await create(types, 'my_islet')
    expect(island.census(at(-2, 63, -3), at(2, 64, 3))).toEqual({ stone: 70 })
    expect(island.dataAt(at(-2, 65, -3))).toEqual({
      front: { lines: ['Cześć', 'ab', '"c"', ''], color: 'red', glowing: false },
    })
    expect(island.world.markAt(at(0, 67, 2))).toBe('sure_sapling')
    expect(Math.hypot(ola.position.x - 1.5, ola.position.y - 65, ola.position.z + 1.5)).toBe(1)

    ola.useOn(at(1, 65, -2))
    ola.click({ type: 'shift', slot: 0 })
    expect(ola.count('iron_chain')).toBe(5)
    const again = await (await game.restart()).join('Ola')
    await again.game.settle()
    const components = { damage: 7, custom_name: 'Żądło', enchantments: { sweeping_edge: 2 } }
    expect(again.island.dataAt(at(1, 65, -2)).items.slice(0, 3)).toEqual([
      null,
      null,
      { item: 'iron_sword', count: 1, components },
    ])
  })

  test.each([2, 3])("in version %i, WorldEdit's origin is the spawn, and is what paste places", (version) => {
    const bytes = file(sponge(version, islet(), { stood: at(4, 2, 6) }))
    const { types } = open({ 'a.schem': bytes, 'b.schem': bytes, 'b.yml': 'paste: 10 100 20' })
    expect(types.template('a').spawn).toMatchObject(at(2.5, 65, 3.5))
    expect(types.template('b').spawn).toMatchObject(at(10.5, 100, 20.5))
    expect(blockAt(types.template('b'), at(9, 100, 15)).block.name).toBe('chest')
  })

  test.each([
    ['grass', 'short_grass'],
    ['grass_path', 'dirt_path'],
    ['chain[axis=x]', 'iron_chain[axis=x,'],
    ['wall_sign[facing=east]', 'oak_wall_sign[facing=east,'],
    ['stone_slab[type=top]', 'smooth_stone_slab[type=top,'],
    ['cauldron[level=2]', 'water_cauldron[level=2]'],
    ['cobblestone_wall[east=true,north=false]', 'cobblestone_wall[east=low,north=none,'],
  ])('%s of 1.13 is upgraded', (old, now) => {
    const { types, warnings } = open({
      'a.schem': file(
        sponge(
          2,
          [
            [at(0, 0, 0), 'stone'],
            [at(1, 0, 0), old],
          ],
          { DataVersion: 1631 },
        ),
      ),
    })
    expect(String(types.template('a').blocks[1].block).slice(0, now.length)).toBe(now)
    expect(warnings).toEqual([])
  })

  test("an emoji in Java's UTF-8 reaches the sign, and an old shulker box keeps its contents", () => {
    const shulker = {
      Slot: 0,
      id: 'shulker_box',
      Count: 1,
      tag: { BlockEntityTag: { Items: [{ Slot: 3, id: 'scute', Count: 9 }] } },
    }
    const bytes = plain(
      structure(islet({ chest: { Items: [shulker] }, sign: { front_text: { messages: ['@@@@@@!'] } } })),
    )
    bytes.write('eda0bdedb880', bytes.indexOf('@@@@@@'), 'hex')
    const template = open({ 'a.nbt': bytes }).types.template('a')
    expect(blockAt(template, at(-2, 65, -3)).data.front.lines[0]).toBe('😀!')
    expect(blockAt(template, at(1, 65, -2)).data.items[0].components.container).toEqual([
      { slot: 3, item: { id: 'turtle_scute', count: 9 } },
    ])
  })

  test('what is unknown or does not fit is counted in one line, and the rest is used', () => {
    const Items = [
      { Slot: 0, id: 'mod:ruby', count: 3 },
      { Slot: 1, id: 'egg', count: 20 },
      { Slot: 40, id: 'dirt', count: 2 },
      { Slot: 2, id: 'stick', components: { 'mod:charge': 1, repair_cost: 2 } },
    ]
    const blocks = [
      ...box(at(0, 0, 0), at(19, 0, 0), 'stone'),
      ...box(at(8, 1, 0), at(9, 1, 0), 'mod:ore'),
      [at(10, 1, 0), 'chest[colour=red]', { Items, LootTable: 'chests/igloo_chest' }],
      [at(11, 1, 0), 'oak_sign', { Items: [{ Slot: 0, id: 'apple', count: 4 }] }],
    ]
    const entities = ['cow', 'cow', 'pig'].map((id) => ({ nbt: { id: full(id) } }))
    const { types, warnings } = open({ 'a.nbt': file(structure(blocks, { entities })) }, 16)
    expect(warnings.map((line) => line.split(/; |(?<=these): /))).toEqual([
      [
        'a.nbt is used without these',
        'unknown blocks: 2 (mod:ore x2)',
        'unknown block properties: 1 (chest[colour=red] x1)',
        'unknown items: 3 (mod:ruby x3)',
        'items that do not fit: 6 (egg x4, dirt x2)',
        'unreadable data: 1 (mod:charge of stick x1)',
        'block data: 1 (LootTable of chest x1)',
        'items in oak_sign: 4 (apple x4)',
        'entities: 3 (cow x2, pig x1)',
        'blocks beyond the build area: 4 (stone x4)',
      ],
    ])
    expect(blockAt(types.template('a'), at(0, 65, 0)).data.items).toEqual([
      null,
      { item: 'egg', count: 16 },
      { item: 'stick', count: 1, components: { repair_cost: 2 } },
    ])
  })

  test('the largest one is stamped whole and can be built on at once', async () => {
    const { types } = open({ 'big.schem': solid(10) })
    const { ola, island } = await create(types, 'big')
    ola.hold('dirt')
    ola.useOn(at(2, 64, 2))
    expect(island.census(at(-50, 55, -50), at(49, 65, 49))).toEqual({ stone: 100_000, dirt: 1 })
  })

  test('our own format keeps its coordinates, and may be saved by Notepad', () => {
    const text = `\uFEFF// notes\r\n${layout({ block: 'oak_sign', lines: ['Hej'] })}`
    const { types, warnings } = open({
      'Wyspa Żółwia.JSON': Buffer.from(text, 'utf16le'),
      'Thumbs.db': '',
      '._a.nbt': '',
    })
    expect(types.list()[3]).toMatchObject({ id: 'wyspa_zolwia', title: { en: 'Wyspa Żółwia', pl: 'Wyspa Żółwia' } })
    const template = types.template('wyspa_zolwia')
    expect(template).toMatchObject({ biome: 'taiga', spawn: at(0.5, 71, 0.5) })
    expect([blockAt(template, at(1, 71, 0)).data.front.lines[0], warnings]).toEqual(['Hej', []])
  })

  test('one named like a built-in replaces it, unless it is broken', () => {
    const { types, ids } = open({
      'Desert.nbt': ISLET,
      'lobby.nbt': ISLET,
      'classic.nbt': 'oops',
      'jungle.yml': 'biome: swamp',
    })
    expect(ids).toEqual(BUILT_IN)
    expect(types.list()[1]).toMatchObject({ icon: 'cactus', title: { pl: 'Pustynna Wyspa' } })
    expect(['desert', 'lobby'].map((id) => types.template(id).blocks.length)).toEqual([76, 76])
    expect(types.template('desert').biome).toBe('desert')
    expect(types.template('classic')).toEqual(loadTemplate('classic'))
    expect(types.template('jungle')).toEqual({ ...loadTemplate('jungle'), biome: 'swamp' })
  })
})

describe('a side file', () => {
  test('sets biome, spawn, icon and texts', async () => {
    const side =
      'Biome: minecraft:Snowy Plains\r\nicon: ice\r\nspawn: { x: -1.5, y: 65, z: 0.5, yaw: 90 }\r\ntitle:\r\n  en: Frost\r\n  pl: Mróz\r\ndescription: brr'
    const { types, warnings } = open({ 'frost.nbt': ISLET, 'Frost.YAML': `\uFEFF${side}` })
    expect(warnings).toEqual([])
    expect(types.list()[3]).toEqual({
      id: 'frost',
      icon: 'ice',
      title: { en: 'Frost', pl: 'Mróz' },
      description: { en: 'brr', pl: 'brr' },
    })
    const { ola, island } = await create(types, 'frost')
    expect(island.world.biome).toBe('snowy_plains')
    expect(ola.player.body.pose).toMatchObject({ ...at(-1.5, 65, 0.5), yaw: 90 })
  })

  test('is warned of a spawn in mid-air', () => {
    const { warnings, ids } = open({ 'a.nbt': ISLET, 'a.yml': 'spawn: 30, 65, 0' })
    expect(ids).toContain('a')
    expect(warnings).toEqual([expect.stringContaining('nobody can stand at 30 65 0')])
  })
})

const bytes = (...hex) => Buffer.from(hex.join(''), 'hex')
const withSide = (text) => ({ 'bad.nbt': ISLET, 'bad.yml': text })
const v2 = (more) => file({ ...sponge(2, islet()), ...more })

test.each([
  ['it is empty', () => ({ 'bad.nbt': '' })],
  ['it is not an NBT file', () => ({ 'bad.schem': '<html>Not found</html>' })],
  ['it is a zip archive', () => ({ 'bad.schem': 'PK\x03\x04' })],
  ['its gzip data is cut short', () => ({ 'bad.nbt': ISLET.subarray(0, 100) })],
  ['its NBT is cut short', () => ({ 'bad.nbt': plain(structure(islet())).subarray(0, -1) })],
  ['it is larger than 16 MiB', () => ({ 'bad.nbt': Buffer.alloc(2 ** 24 + 1) })],
  [
    'it unpacks to more than 16 MiB',
    () => ({ 'bad.nbt': Buffer.concat(new Array(1000).fill(gzipSync(Buffer.alloc(2 ** 20)))) }),
  ],
  ['nested more than 64 deep', () => ({ 'bad.nbt': bytes('0a0000'.repeat(50_000)) })],
  ['more than 2,000,000 NBT values', () => ({ 'bad.nbt': bytes('0a0000', '090000', '00', '7fffffff', '00') })],
  [
    'it is 40000 x 5 x 40000 blocks',
    () => ({ 'bad.schem': v2({ Width: nbt.short(-25536), Length: nbt.short(-25536) }) }),
  ],
  ['more than 100,000 blocks', () => ({ 'bad.schem': solid(11) })],
  ['do not match its width', () => ({ 'bad.schem': v2({ Height: nbt.short(9) }) })],
  ['is not in its palette', () => ({ 'bad.schem': v2({ Palette: {} }) })],
  ['of version 4', () => ({ 'bad.schem': v2({ Version: 4 }) })],
  ["MCEdit's format", () => ({ 'bad.schematic': file({ Materials: 'Alpha', Width: 1 }) })],
  ['neither a structure nor', () => ({ 'bad.nbt': file({ Data: {} }) })],
  ['before Minecraft 1.13', () => ({ 'bad.nbt': file(structure(islet(), { DataVersion: 1343 })) })],
  [
    'blocks[0].state is missing or wrong',
    () => ({ 'bad.nbt': file(structure(islet(), { blocks: [{ pos: [0, 0, 0] }] })) }),
  ],
  ['it has no blocks', () => ({ 'bad.nbt': file(structure([[at(0, 0, 0), 'air']])) })],
  [
    'no safe place to stand',
    () => ({
      'bad.nbt': file(
        structure([
          [at(0, 0, 0), 'sand'],
          [at(1, 0, 0), 'magma_block'],
        ]),
      ),
    }),
  ],
  ['not valid JSON', () => ({ 'bad.json': '{"biome": ' })],
  ['uses "?", which the key lacks', () => ({ 'bad.json': layout({ block: 'dirt' }, { layers: [['s?']] }) })],
  ['no message "hello"', () => ({ 'bad.json': layout({ block: 'oak_sign', message: 'hello' }) })],
  ['has no sapling', () => ({ 'bad.json': layout({ block: 'azalea_leaves', mark: 'sure_sapling' }) })],
  ['a template is a .nbt, .schem or .json file', () => ({ 'bad.yml.txt': '' })],
  ['there is no .nbt, .schem or .json file', () => ({ 'bad.yml': 'icon: ice' })],
  ['bad.yml, line 2: unknown biome "dessert" (did you mean desert?)', () => withSide('icon: ice\nbiome: dessert')],
  ['unknown key "titel" (did you mean title?)', () => withSide('titel: A')],
  ['spawn takes numbers', () => withSide('spawn: 0,5 65 0,5')],
  ['is beyond the build area', () => withSide('spawn: 64 65 0')],
  ['save the file as UTF-8', () => withSide(Buffer.from('title: Wyspa D\xbfungli', 'latin1'))],
  ['not valid YAML', () => withSide('title:\n\ten: A')],
])('a broken file costs one line and nothing else: %s', (cause, files) => {
  const { types, warnings, ids } = open({ ...files(), 'good.nbt': ISLET })
  expect(warnings).toEqual([expect.stringMatching(/^bad\.[a-z.]+ is left out: .+$/)])
  expect(warnings[0]).toContain(cause)
  expect(ids).toEqual([...BUILT_IN, 'good'])
  expect(() => types.template('bad')).toThrow('there is no template bad')
})

test('of two files with one id the first is used, and no more than 25 in all', () => {
  const many = Object.fromEntries(Array.from({ length: 25 }, (_, i) => [`t${10 + i}.nbt`, ISLET]))
  expect(open({ 'A b.nbt': ISLET, 'a_b.schem': ISLET, ...many }).warnings).toEqual([
    'a_b.schem is left out: A b.nbt already has the id a_b',
    't34.nbt is left out: the limit is 25 templates',
  ])
})
