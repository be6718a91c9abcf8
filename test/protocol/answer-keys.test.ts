import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { canonicalComponents } from '../../protocol/index.ts'
import { readPatch, tidyPatch } from '../../protocol/items/components.ts'
import { encodePatch } from '../../protocol/items/patches.ts'
import { writeLight } from '../../protocol/play/columns.ts'
import { PARSER_IDS } from '../../protocol/play/command-tree.ts'
import { BLOCK_CUES, STATUSES } from '../../protocol/play/cues.ts'
import { sendEffects } from '../../protocol/play/effects.ts'
import { encodeEquipment, packAngle } from '../../protocol/play/entities.ts'
import { encodeEvent } from '../../protocol/play/events.ts'
import { METADATA, METADATA_TYPES } from '../../protocol/play/metadata.ts'
import { writeBlocks, writePacked } from '../../protocol/play/palette.ts'
import { BOOK_CATEGORIES } from '../../protocol/play/recipes.ts'
import { encode } from '../../protocol/wire/codec.ts'
import { encryptionWith, frame, openFrame } from '../../protocol/wire/frames.ts'
import { componentNames } from '../../protocol/wire/layouts.ts'
import { readNbt } from '../../protocol/wire/nbt.ts'
import { READERS } from '../../protocol/wire/primitives.ts'
import { Reader } from '../../protocol/wire/reader.ts'
import { entriesOf } from '../../protocol/wire/registries.ts'
import { Writer } from '../../protocol/wire/writer.ts'
import { builtinGameData } from '../../recipes/load.ts'
import { builtInRegistries } from '../strict/facts/registries.ts'
import { hasAnswerKeys, readAnswerKey, sharedPath } from '../support/answer-keys.ts'
import { OVERWORLD } from './fake-game.ts'
import { asClientReads } from './stacks.ts'

let samples
const sample = (name) => Buffer.from((samples ??= readAnswerKey('wire/encoder-samples-26.2.json'))[name], 'hex')
const filled = (size, byte) => Buffer.concat([Buffer.of(0x2a), Buffer.alloc(size - 1, byte)])
const written = (write) => {
  const writer = new Writer()
  write(writer)
  return writer.finish()
}

/** The captured chunk's packed heightmaps, and its light as bytes and by section. */
function capturedChunk() {
  const text = readFileSync(sharedPath('vanilla/wire/chunk-1.21.8.hex'), 'utf8').replace(/\s/g, '')
  const reader = new Reader(Buffer.from(text, 'hex'))
  const list = (read) => Array.from({ length: reader.varint() }, read)
  reader.varint()
  reader.bytes(8)
  const heightmaps = list(() => (reader.varint(), reader.bytes(reader.varint() * 8)))
  reader.bytes(reader.varint())
  list(() => {
    reader.bytes(3)
    reader.varint()
    if (reader.buffer[reader.offset] === 0) reader.u8()
    else readNbt(reader)
  })
  const bytes = reader.buffer.subarray(reader.offset)
  const [skyMask, blockMask, darkSky, darkBlock] = [0, 1, 2, 3].map(() => list(() => reader.i64())[0] ?? 0n)
  const layer = (mask, dark) => {
    const arrays = list(() => reader.bytes(reader.varint()))
    const has = (bits, i) => (bits >> BigInt(i)) & 1n
    return Array.from({ length: 26 }, (_, i) =>
      has(mask, i) ? arrays.shift() : has(dark, i) ? Buffer.alloc(2048) : undefined,
    )
  }
  return { heightmaps, bytes, sky: layer(skyMask, darkSky), block: layer(blockMask, darkBlock) }
}

describe.skipIf(!hasAnswerKeys)("the game's own bytes", () => {
  test('frames', () => {
    expect(frame(Buffer.of(0), -1)).toEqual(sample('frame.plain.empty_body'))
    expect(frame(filled(9, 0x11), -1)).toEqual(sample('frame.plain.small'))
    expect(frame(filled(9, 0x11), 256)).toEqual(sample('frame.compressed_256.below'))
    expect(frame(filled(63, 0x33), 64)).toEqual(sample('frame.compressed_64.just_under'))
  })

  // Node's zlib and Java's may pick different matches, so the deflated streams are compared by what they hold.
  test.each([
    ['frame.compressed_256.above', 256, filled(513, 0x22)],
    ['frame.compressed_64.exact', 64, filled(64, 0x33)],
  ])('%s', (name, threshold, packet) => {
    const [ours, theirs] = [frame(packet, threshold), sample(name)]
    const header = packet.length < 128 ? 4 : 5
    expect(ours.subarray(1, header)).toEqual(theirs.subarray(1, header))
    expect(ours.subarray(-4)).toEqual(theirs.subarray(-4))
    for (const framed of [ours, theirs]) expect(openFrame(framed.subarray(1), threshold, 1024).rest()).toEqual(packet)
  })

  test('encryption', () => {
    const fresh = () => encryptionWith(sample('secret'))
    expect(fresh().encrypt(sample('frame.plain.small'))).toEqual(sample('frame.encrypted.plain_small'))
    expect(fresh().decrypt(sample('frame.encrypted.compressed_256_above'))).toEqual(
      sample('frame.compressed_256.above'),
    )
    const stream = fresh()
    for (const name of ['frame.encrypted.stream_first', 'frame.encrypted.stream_second']) {
      const plain = stream.decrypt(sample(name))
      expect(plain[0]).toBe(plain.length - 1)
      expect(stream.encrypt(plain)).toEqual(sample(name))
    }
  })

  test.each([
    ['single_air', undefined],
    ['single_air', new Uint16Array(4096)],
    ['single_stone', new Uint16Array(4096).fill(1)],
    ['linear_two', Object.assign(new Uint16Array(4096), [1])],
    ['linear_three', Object.assign(new Uint16Array(4096), [1, 10], { 4095: 10 })],
  ])('the palette %s', (name, cells) => {
    expect(written((writer) => writeBlocks(writer, cells)).subarray(4)).toEqual(sample(`palette.${name}`))
  })

  test('the heightmaps of a captured chunk', () => {
    const { heightmaps } = capturedChunk()
    expect(heightmaps).toHaveLength(3)
    for (const packed of heightmaps) {
      const height = (_, i) => Number((packed.readBigUInt64BE(Math.floor(i / 7) * 8) >> BigInt((i % 7) * 9)) & 511n)
      expect(written((writer) => writePacked(writer, Uint16Array.from({ length: 256 }, height), 9))).toEqual(packed)
    }
  })

  test('the light of a captured chunk', () => {
    const { bytes, sky, block } = capturedChunk()
    const view = { light: (section) => ({ sky: sky[section + 1], block: block[section + 1] }) }
    expect(written((writer) => writeLight(writer, OVERWORLD, view)).equals(bytes)).toBe(true)
  })

  test('entities and block changes', () => {
    const fields = (packet) => packet.subarray(1)
    const spawn = {
      ...{ entityId: 42, objectUUID: '00112233-4455-6677-8899-aabbccddeeff', type: 100, x: 1.5, y: 64.0625, z: -2.25 },
      ...{ velocity: { x: 0.25, y: -0.5, z: 0.125 }, pitch: 8, yaw: packAngle(-45.5), headPitch: packAngle(179.9) },
    }
    expect(fields(encode('play/spawn_entity', { ...spawn, objectData: 7 }))).toEqual(sample('packet.add_entity'))
    const [equipment] = encodeEquipment(1, { offhand: { item: 'stone', count: 2 } }, ['offhand'])
    expect(fields(equipment)).toEqual(sample('packet.set_equipment.single'))
    const cells = [(3 << 8) | (2 << 4) | 1, (15 << 8) | 15]
    const [blocks] = encodeEvent({ kind: 'blocks', section: { x: 3, y: -1, z: 7 }, cells, states: [1, 10] })
    expect(fields(blocks)).toEqual(sample('packet.section_blocks_update'))
  })
})

describe.skipIf(!hasAnswerKeys)("the game's tables", () => {
  const idsOf = (registry) => readAnswerKey('registries-26.1.json')[`minecraft:${registry}`].entries
  const inOrder = (registry) =>
    Object.entries(idsOf(registry))
      .sort(([, a], [, b]) => a.protocol_id - b.protocol_id)
      .map(([id]) => id.replace('minecraft:', ''))

  test('metadata has the right type at each index, for every entity that can be given it', () => {
    const entities = readAnswerKey('tables/entity-metadata-26.2.json')
    const typeIds = readAnswerKey('tables/metadata-types-26.1.json')
    for (const [type, { id }] of Object.entries(METADATA_TYPES)) expect(id, type).toBe(typeIds[type])
    for (const [entity, fields] of Object.entries(METADATA)) {
      // In 26.1 slimes and magma cubes lack the two fields of age.
      const shift = (index) => (['slime', 'magma_cube'].includes(entity) && index >= 16 ? index + 2 : index)
      const real = fields.map(({ index }) => Object.values(entities[entity]).find(({ id }) => id === shift(index)).type)
      expect(
        fields.map(({ type }) => type),
        entity,
      ).toEqual(real)
    }
  })

  test('cues have the numbers of their statuses and world events', () => {
    const numbered = (table, names) =>
      Object.fromEntries(Object.entries(names).map(([cue, name]) => [cue, table[name]]))
    const slots = 'mainhand offhand head chest legs feet'
      .split(' ')
      .map((slot) => [slot, `${slot.toUpperCase()}_BREAK`])
    expect(STATUSES).toEqual(
      numbered(readAnswerKey('tables/entity-statuses-26.2.json'), {
        ...{ death: 'DEATH', shatter: 'DEATH', finishUsing: 'USE_ITEM_COMPLETE', eatGrass: 'EAT_GRASS', poof: 'POOF' },
        ...{ witchMagic: 'WITCH_HAT_MAGIC', love: 'IN_LOVE_HEARTS', reelIn: 'FISHING_ROD_REEL_IN' },
        ...{ hearts: 'LOVE_HEARTS', angry: 'VILLAGER_ANGRY', happy: 'VILLAGER_HAPPY' },
        ...{ curing: 'ZOMBIE_CONVERTING', attack: 'START_ATTACKING' },
        ...{ wobble: 'ARMORSTAND_WOBBLE', teleport: 'TELEPORT', ...Object.fromEntries(slots) },
      }),
    )
    expect(BLOCK_CUES).toEqual(
      numbered(readAnswerKey('tables/world-event-26.2.json'), {
        ...{ extinguish: 'SOUND_EXTINGUISH_FIRE', composter: 'COMPOSTER_FILL', lavaFizzed: 'LAVA_FIZZ' },
        ...{ boneMeal: 'PARTICLES_AND_SOUND_PLANT_GROWTH', blockBroken: 'PARTICLES_DESTROY_BLOCK' },
        ...{ splash: 'PARTICLES_SPELL_POTION_SPLASH', instantSplash: 'PARTICLES_INSTANT_POTION_SPLASH' },
        ...{ spawner: 'PARTICLES_MOBBLOCK_SPAWN', waxOn: 'PARTICLES_AND_SOUND_WAX_ON' },
        ...{ dispense: 'SOUND_DISPENSER_DISPENSE', dispenseFail: 'SOUND_DISPENSER_FAIL' },
        ...{ dispenseLaunch: 'SOUND_DISPENSER_PROJECTILE_LAUNCH', dispenseSmoke: 'PARTICLES_SHOOT_SMOKE' },
        ...{ zombieInfected: 'SOUND_ZOMBIE_INFECTED', zombieCured: 'SOUND_ZOMBIE_CONVERTED' },
        ...{ anvilBroken: 'SOUND_ANVIL_BROKEN', anvilUsed: 'SOUND_ANVIL_USED', anvilLanded: 'SOUND_ANVIL_LAND' },
        ...{ chorusGrew: 'SOUND_CHORUS_GROW', chorusDied: 'SOUND_CHORUS_DEATH', portalTravel: 'SOUND_PORTAL_TRAVEL' },
        ...{ brewed: 'SOUND_BREWING_STAND_BREW', grindstoneUsed: 'SOUND_GRINDSTONE_USED' },
        ...{ lavaDripped: 'SOUND_DRIP_LAVA_INTO_CAULDRON', waterDripped: 'SOUND_DRIP_WATER_INTO_CAULDRON' },
        ...{ torchBurnout: 'REDSTONE_TORCH_BURNOUT', endFrameFilled: 'END_PORTAL_FRAME_FILL' },
        ...{ dripstoneDrip: 'DRIPSTONE_DRIP', evaporate: 'PARTICLES_WATER_EVAPORATING' },
        ...{ fireChargeShot: 'SOUND_BLAZE_FIREBALL' },
        ...{ waxOff: 'PARTICLES_WAX_OFF', scrape: 'PARTICLES_SCRAPE' },
      }),
    )
  })

  test("effects, hurts and particles have the bytes of the game's encoders, and its vectors are read", () => {
    const sent = []
    const connection = { send: (name, fields) => sent.push(encode(name, fields)) }
    const [slowness, speed] = [
      { effect: 'slowness', amplifier: 3, ticks: 30 },
      { effect: 'speed', amplifier: 1, ticks: -1 },
    ]
    sendEffects(connection, 42, { had: [], has: [slowness], all: true })
    sendEffects(connection, 42, { had: [slowness], has: [speed], all: true })
    sent.push(...encodeEvent({ kind: 'entityHurt', id: 42, damageType: 'arrow', attackerId: 0, directId: -1 }))
    const names = 'update_mob_effect.slowness remove_mob_effect.slowness update_mob_effect.speed damage_event'
    expect(sent.map((packet) => packet.subarray(packet[0] < 0x80 ? 1 : 2))).toEqual(
      names.split(' ').map((name) => sample(`packet.${name}`)),
    )

    const flames = {
      at: { x: 1.5, y: 64.0625, z: -2.25 },
      spread: { x: 0.5, y: 0.25, z: 0.125 },
      speed: 0.75,
      count: 100,
    }
    const [particles] = encodeEvent({ kind: 'particles', particle: 'flame', ...flames })
    // The sample differs in its first flag, and in the particle's id.
    expect(particles.subarray(2, -1)).toEqual(sample('packet.level_particles.flame').subarray(1, -1))
    expect(READERS.lpVec3(sample('packet.set_entity_motion.scale_three'), 1).value).toEqual({
      x: expect.closeTo(2),
      y: expect.closeTo(-1),
      z: 3,
    })
  })

  test('argument parsers and components have their ids', () => {
    const parsers = idsOf('command_argument_type')
    const brigadier = { word: 'brigadier:string', greedy: 'brigadier:string', integer: 'brigadier:integer' }
    for (const [type, id] of Object.entries(PARSER_IDS)) {
      expect(parsers[brigadier[type] ?? `minecraft:${type}`].protocol_id).toBe(id)
    }
    const components = idsOf('data_component_type')
    componentNames().forEach((name, id) => expect(components[`minecraft:${name}`].protocol_id).toBe(id))
  })

  test('the registries of the wire have their ids', () => {
    for (const registry of ['attribute', 'villager_type', 'map_decoration_type', 'mob_effect', 'particle_type']) {
      expect(entriesOf(registry)).toEqual(inOrder(registry))
    }
    expect(BOOK_CATEGORIES).toEqual(inOrder('recipe_book_category'))
    for (const registry of ['potion', 'mob_effect', 'map_decoration_type']) {
      expect(builtInRegistries().get(registry)).toEqual(inOrder(registry))
    }
  })

  test("every item's defaults keep their meaning, come back as they went, and are read by a client", () => {
    const tags = builtinGameData().tags.all
    const values = Object.values(readAnswerKey('item-components-26.1.json')).flatMap(Object.entries)
    const distinct = new Set(values.map((entry) => JSON.stringify(entry)))
    expect(distinct.size).toBeGreaterThan(3000)
    for (const json of distinct) {
      const [name, value] = JSON.parse(json)
      const { components } = canonicalComponents({ [name]: value })
      // The game too leaves defaults out, but for an effect's icon.
      const short = JSON.parse(json.replaceAll('minecraft:', ''), (key, field) =>
        key === 'show_icon' ? undefined : field,
      )
      expect(components, json).toEqual(Object.fromEntries([short]))
      expect(tidyPatch(readPatch(new Reader(encodePatch(components, tags)))), json).toEqual(components)
      expect(Object.keys(asClientReads(components, tags))).toEqual([short[0]])
    }
  })
})
