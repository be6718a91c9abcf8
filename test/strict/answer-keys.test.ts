import { readFileSync } from 'node:fs'
import minecraftData from 'minecraft-data'
import { describe, expect, test } from 'vitest'
import { hasAnswerKeys, readAnswerKey, sharedPath, vanillaFiles } from '../support/answer-keys.ts'
import { BLOCK_ENTITY_TYPES } from './facts/block-entities.ts'
import { propertiesOf, stateFacts, stateId } from './facts/blocks.ts'
import { coreRegistries, game, shortId } from './facts/game.ts'
import { metadataField } from './facts/metadata.ts'
import { builtInRegistries, isWorldEvent } from './facts/registries.ts'
import { STATUSES } from './facts/statuses.ts'
import { GAMEPLAY_TAGS, ITEM_DEFAULT_TAGS, tagsReferredTo } from './facts/tags.ts'
import { checkHeightmaps } from './rules/chunk-contents.ts'
import { compareLight } from './rules/light.ts'
import { Reader, varint } from './wire/bytes.ts'
import * as chunk from './wire/chunk.ts'
import { Frames } from './wire/frames.ts'
import { layoutOf } from './wire/layouts.ts'
import { readPacket } from './wire/read.ts'
import { writePacket } from './wire/write.ts'

const sample = (key) => Buffer.from(readAnswerKey('wire/encoder-samples-26.2.json')[key], 'hex')
const payloadOf = (name, body) => Buffer.concat([varint(layoutOf('play', 'toClient').ids.get(name)), body])
const decode = (name, body) => readPacket('play', 'toClient', payloadOf(name, body)).params

describe.skipIf(!hasAnswerKeys)("the strict client's tables against the game's", () => {
  test('built-in registries', () => {
    const report = readAnswerKey('registries-26.1.json')
    for (const [registry, entries] of builtInRegistries()) {
      if (registry === 'block_state') continue
      const real = []
      for (const [name, { protocol_id: id }] of Object.entries(report[`minecraft:${registry}`].entries))
        real[id] = typeof entries[0] === 'number' ? id : shortId(name)
      expect(entries, registry).toEqual(real)
    }
  })

  test('every block entity type has a block', () => {
    const unused = BLOCK_ENTITY_TYPES.filter(([, owners]) => !game().blocksArray.some(({ name }) => owners.test(name)))
    expect(unused).toEqual([])
  })

  test('metadata types', () => {
    const real = readAnswerKey('tables/entity-metadata-26.2.json')
    const typeNames = layoutOf('play', 'toClient').types.entityMetadataEntry[1][1].type[1].mappings
    for (const { name, metadataKeys } of game().entitiesArray) {
      const ageless = name === 'slime' || name === 'magma_cube'
      const fields = Object.values(real[name]).filter(({ id }) => !ageless || (id !== 16 && id !== 17))
      const expected = fields.sort((a, b) => a.id - b.id).map((field) => typeNames[field.type_id])
      expect(
        metadataKeys.map((_, index) => metadataField(name, index).type),
        name,
      ).toEqual(expected)
    }
  })

  test('entity statuses', () => {
    const real = readAnswerKey('tables/entity-statuses-26.2.json')
    for (const [status, [name]] of STATUSES) expect(real[name.toUpperCase()], name).toBe(status)
  })

  test('world events, apart from the one that is new in 26.2', () => {
    const real = Object.values(readAnswerKey('tables/world-event-26.2.json')).filter((id) => id !== 1052)
    expect(Array.from({ length: 4000 }, (_, id) => id).filter(isWorldEvent)).toEqual(real.sort())
  })

  test('required tags', async () => {
    const files = await vanillaFiles()
    const tagsIn = (data) => [...new Set(JSON.stringify(data).match(/(?<="#minecraft:)[^"]+/g))].sort()
    expect(Object.values(ITEM_DEFAULT_TAGS).flat().sort()).toEqual(tagsIn(readAnswerKey('item-components-26.1.json')))
    const data = [...coreRegistries().values()].flatMap((entries) => [...entries.values()])
    const referred = tagsReferredTo(data).map(([registry, tag]) => [registry, shortId(tag)])
    expect([...new Set(referred.map(([, tag]) => tag))].sort()).toEqual(tagsIn(data))
    const listed = [ITEM_DEFAULT_TAGS, GAMEPLAY_TAGS].flatMap(Object.entries)
    const all = [...referred, ...listed.flatMap(([registry, tags]) => tags.map((tag) => [registry, tag]))]
    expect(all.filter(([registry, tag]) => !files.has(`tags/${registry}/${tag}`))).toEqual([])
  })
})

describe.skipIf(!hasAnswerKeys)("the strict client's readers against the game's bytes", () => {
  const SMALL = Buffer.from('2a1111111111111111', 'hex')

  function read(keys, { threshold = -1, encrypted = false } = {}) {
    const frames = Object.assign(new Frames(), { threshold })
    if (encrypted) frames.encrypt(sample('secret'))
    return keys.flatMap((key) => [...frames.unwrap(sample(`frame.${key}`))])
  }

  test('frames, compression and encryption', () => {
    expect(read(['plain.empty_body', 'plain.small'])).toEqual([Buffer.of(0), SMALL])
    const [below, above] = read(['compressed_256.below', 'compressed_256.above'], { threshold: 256 })
    expect([below, above.length]).toEqual([SMALL, 513])
    const edge = read(['compressed_64.exact', 'compressed_64.just_under'], { threshold: 64 })
    expect(edge.map(({ length }) => length)).toEqual([64, 63])
    expect(read(['encrypted.plain_small'], { encrypted: true })).toEqual([SMALL])
    expect(read(['encrypted.compressed_256_above'], { threshold: 256, encrypted: true })).toEqual([above])
    const stream = read(['encrypted.stream_first', 'encrypted.stream_second'], { encrypted: true })
    expect(stream.map(({ length }) => length)).toEqual([9, 9])
    const writer = new Frames()
    writer.encrypt(sample('secret'))
    expect(writer.wrap(SMALL)).toEqual(sample('frame.encrypted.plain_small'))
  })

  test('palettes, masks and light arrays', () => {
    const container = (key, kind) => {
      const reader = new Reader(sample(`palette.${key}`))
      const values = chunk.readContainer(reader, kind)
      expect(reader.remaining).toBe(0)
      return typeof values === 'number' ? values : [...values.slice(0, 3)]
    }
    const [blocks, biomes] = [chunk.blockContainer(29_873), chunk.biomeContainer(65)]
    expect(container('single_stone', blocks)).toBe(1)
    expect(container('linear_two', blocks)).toEqual([1, 0, 0])
    expect(container('linear_three', blocks)).toEqual([1, 10, 0])
    expect(container('biome_single', biomes)).toBe(40)
    expect(container('biome_linear_two', biomes)).toEqual([14, 40, 40])
    const masks = [sample('bitset.0_3_25'), ...Array(3).fill(sample('bitset.empty'))]
    const layers = [sample('light.one_layer'), sample('light.no_layers')]
    const light = decode('update_light', Buffer.concat([Buffer.of(0, 0), ...masks, ...layers]))
    expect(chunk.setBits(light.skyLightMask)).toEqual([0, 3, 25])
    expect(light.skyLight.map(({ length }) => length)).toEqual([2048])
  })

  test.each([
    ['spawn_entity', 'add_entity', { entityId: 42, x: 1.5, z: -2.25, objectData: 7 }],
    [
      'entity_metadata',
      'set_entity_data',
      { metadata: expect.arrayContaining([{ key: 2, type: 'long', value: 1234567890123n }]) },
    ],
    [
      'entity_velocity',
      'set_entity_motion.scale_three',
      { velocity: { x: expect.closeTo(2), y: expect.closeTo(-1), z: 3 } },
    ],
    ['entity_velocity', 'set_entity_motion.scale_large', { entityId: 42 }],
    ['entity_equipment', 'set_equipment', { equipments: [{ slot: 0 }, { slot: 5 }, { slot: 7 }] }],
    ['player_info', 'player_info_update', { data: [{ player: { name: 'Notch' }, listPriority: 7, showHat: true }] }],
    ['abilities', 'player_abilities', { flags: 13 }],
    [
      'multi_block_change',
      'section_blocks_update',
      { chunkCoordinates: { x: 3, y: -1, z: 7 }, records: [4096n + 291n, 40960n + 3855n] },
    ],
    ['world_particles', 'level_particles.block', { particle: { type: 'block', data: 1 } }],
    ['window_items', 'container_set_content', { windowId: 3, stateId: 17, carriedItem: { itemCount: 2 } }],
    ['set_slot', 'container_set_slot', { slot: 9, item: { itemId: 964 } }],
    ['damage_event', 'damage_event.full', { sourcePosition: { x: 1.5 } }],
    ['death_combat_event', 'player_combat_kill', { message: 'hi' }],
    ['entity_destroy', 'remove_entities', { entityIds: [1, 300] }],
    ['update_health', 'set_health', { health: 20, food: 20 }],
    ['experience', 'set_experience', { experienceBar: 0.5, level: 30 }],
    [
      'entity_update_attributes',
      'update_attributes.modifier',
      { properties: [{ value: 3, modifiers: [{ amount: 0.5 }] }] },
    ],
  ])('%s (%s) reads, and writes back the same', (name, key, expected) => {
    const body = sample(`packet.${key}`)
    const params = decode(name, body)
    expect(params).toMatchObject(expected)
    expect(writePacket('play', 'toClient', name, params)).toEqual(payloadOf(name, body))
  })

  test('a captured chunk has the counts, heightmaps and light that the rules expect', () => {
    const bytes = Buffer.from(readFileSync(sharedPath('vanilla/wire/chunk-1.21.8.hex'), 'utf8').trim(), 'hex')
    const p = decode('map_chunk', bytes.subarray(1))
    // That version has other state ids and no fluid count.
    const old = minecraftData('1.21.8').blocksByStateId
    const renamed = new Map()
    const rename = (id) => renamed.get(id) ?? renamed.set(id, stateId(old[id].name, propertiesOf(old[id], id))).get(id)
    const reader = new Reader(p.chunkData)
    const sections = Array.from({ length: 24 }, () => {
      const nonAir = reader.fixed('i16')
      const states = chunk.readContainer(reader, chunk.blockContainer(1 << 15))
      chunk.readContainer(reader, chunk.biomeContainer(1 << 7))
      const blocks = new Uint16Array(4096).map((_, cell) => rename(chunk.valueAt(states, cell)))
      expect(blocks.filter((state) => !stateFacts(state).air).length).toBe(nonAir)
      return { nonAir, blocks }
    })
    const light = {
      sky: chunk.readLightLayer(p.skyLightMask, p.emptySkyLightMask, p.skyLight, 24),
      block: chunk.readLightLayer(p.blockLightMask, p.emptyBlockLightMask, p.blockLight, 24),
    }
    const column = { x: p.x, z: p.z, sections, light }
    const compare = () => compareLight({ hasSkyLight: true, minY: -64 }, column, [column])
    checkHeightmaps(column, p.heightmaps)
    compare()
    for (const array of p.skyLight) array.swap64()
    expect(compare).toThrow('light-sky')
  })
})
