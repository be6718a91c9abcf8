/** Structures, Sponge schematics, our JSON layouts and their side files. The blocks of one that is taken can be loaded. */
import assert from 'node:assert/strict'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { packagePath } from '../../data/index.ts'
import { canonicalComponents, encodeNbt, tagOf } from '../../protocol/index.ts'
import { SettingsError } from '../../server/settings/index.ts'
import { Omissions } from '../../server/templates/formats/index.ts'
import { readTemplate } from '../../server/templates/read-template.ts'
import { readSideFile } from '../../server/templates/side-file.ts'
import { DIMENSIONS } from '../../world/index.ts'
import { testGame } from '../support/game.ts'
import { mutateBytes, mutateJson, mutateText, mutateTree, pick, saved, unlessRefused } from './mutate.ts'

const Items = [
  { Slot: 0, id: 'minecraft:bow', count: 1, components: { 'minecraft:damage': 3, 'minecraft:custom_name': 'Łuk' } },
  {
    Slot: 1,
    id: 'minecraft:stone_sword',
    Count: 1,
    tag: { Damage: 2, display: { Name: '{"text":"a"}', Lore: ['"b"'] }, Enchantments: [{ id: 'sharpness', lvl: 2 }] },
  },
]
const BLOCKS = [
  ['grass_block', { snowy: 'false' }],
  ['chest', { facing: 'west' }, { Items, CustomName: '"Box"' }],
  [
    'oak_sign',
    { rotation: '4' },
    { front_text: { messages: ['"a"', '{"text":"b"}', '""', 'c'], color: 'red' }, Text1: '"old"' },
  ],
  ['furnace', { lit: 'false' }, { Items, BurnTime: 5 }],
  ['spawner', {}, { SpawnData: { entity: { id: 'minecraft:zombie' } } }],
  ['white_banner', {}, { patterns: [{ color: 'red', pattern: 'minecraft:cross' }] }],
]
const stateOf = ([name, properties]) => {
  const pairs = Object.entries(properties).map((pair) => pair.join('='))
  return `minecraft:${name}${pairs.length > 0 ? `[${pairs}]` : ''}`
}
const Palette = Object.fromEntries(BLOCKS.map((block, i) => [stateOf(block), i]))
const Data = BLOCKS.map((_, i) => i)
const size = { Width: BLOCKS.length, Height: 1, Length: 1 }
const withData = (make) => BLOCKS.flatMap(([Id, , data], x) => (data ? [{ Pos: [x, 0, 0], Id, ...make(data) }] : []))
const TREES = [
  {
    DataVersion: 4786,
    size: Object.values(size),
    palette: BLOCKS.map(([Name, Properties]) => ({ Name, Properties })),
    blocks: BLOCKS.map(([, , nbt], x) => ({ pos: [x, 0, 0], state: x, ...(nbt && { nbt }) })),
    entities: [{ nbt: { id: 'minecraft:cow' } }],
  },
  {
    Version: 2,
    DataVersion: 2586,
    ...size,
    Metadata: { WEOffsetX: -1, WEOffsetY: -1, WEOffsetZ: 0 },
    Palette,
    BlockData: Data,
    BlockEntities: withData((data) => data),
  },
  {
    Schematic: {
      Version: 3,
      DataVersion: 4786,
      ...size,
      Offset: [0, -1, 0],
      Blocks: { Palette, Data, BlockEntities: withData((Data) => ({ Data })) },
    },
  },
]
const SIDE_FILE =
  'biome: desert\nicon: sand\nspawn: 0.5 65 0.5 90 0\npaste:\n  x: 1\n  y: 64\n  z: 1\ntitle:\n  pl: Łąka\n  en: Meadow\n'

/** A file's root has a name, which the network's has not. */
export function fileOf(tree) {
  const unnamed = unlessRefused(RangeError, () => encodeNbt(tagOf(tree)))?.value ?? Buffer.of(10, 0)
  return Buffer.concat([unnamed.subarray(0, 1), Buffer.of(0, 0), unnamed.subarray(1)])
}

export async function schematics(random, dir) {
  const { messages, parts } = await testGame()
  const layout = JSON.parse(readFileSync(packagePath('data/templates', 'desert.json'), 'utf8'))
  const samples = TREES.map(fileOf)
  const reading = { messages, canonicalComponents, area: 128, dimension: DIMENSIONS.overworld, biome: 'plains' }
  writeFileSync(join(dir, 'plain.nbt'), samples[0])

  function read(path) {
    const side = path.endsWith('.yml') && readSideFile(path)
    return readTemplate(side ? join(dir, 'plain.nbt') : path, side || {}, { ...reading, omissions: new Omissions() })
  }
  return {
    next() {
      if (random.oneIn(10)) return { name: 'a.yml', bytes: saved(random, mutateText(random, SIDE_FILE)) }
      if (random.oneIn(20)) return { name: 'a.json', bytes: saved(random, mutateJson(random, layout)) }
      if (random.oneIn(20)) return { name: 'a.nbt', bytes: mutateBytes(random, gzipSync(pick(random, samples))) }
      if (random.oneIn(2)) return { name: 'a.nbt', bytes: mutateBytes(random, pick(random, samples)) }
      return { name: 'a.nbt', bytes: fileOf(mutateTree(random, pick(random, TREES))) }
    },
    feed({ name, bytes }) {
      writeFileSync(join(dir, name), bytes)
      const template = unlessRefused(SettingsError, () => unlessRefused(Error, () => read(join(dir, name))))?.value
        ?.value
      if (!template) return false
      assert(Object.values(template.spawn).every(Number.isFinite))
      for (const { pos, block, data } of template.blocks) {
        assert([pos.x, pos.y, pos.z].every(Number.isInteger))
        if (data) parts.skyblock.rules.loadBlockData(block, data)
      }
      return true
    },
  }
}
