/** Ways to get the conversation wrong: `[rule, what, bend]`, where `bend` is the fake server's option. */
import { deflateSync } from 'node:zlib'
import { stateId } from '../facts/blocks.ts'
import { game } from '../facts/game.ts'
import { prefixed, varint } from '../wire/bytes.ts'
import { toNbt } from '../wire/nbt.ts'
import { writePacket } from '../wire/write.ts'
import { add, before, both, drop, on, patch } from './bends.ts'
import { AIR_SECTION, CHEST, islandSections, mask, pack, SIGN, signData, STONE } from './chunks.ts'
import { addPlayer, clickable, EMPTY, say, stack } from './conversation.ts'
import { CREATURE_MUTATIONS } from './creature-mutations.ts'
import { IDS, spawn, uuid } from './creatures.ts'
import { OVERLAY_MUTATIONS } from './overlays.ts'
import { RIDING_MUTATIONS } from './riding.ts'
import { itemId, listing, shaped, shown } from './stations.ts'

const encode = (packet) => writePacket('play', 'toClient', ...packet)
const raw = (...parts) => add({ payload: Buffer.concat(parts.map((part) => Buffer.from(part))) })
const bytes = (...parts) => add({ bytes: Buffer.concat(parts) })
const chatNbt = (...nbt) => raw(encode(say('')).subarray(0, 1), nbt, [0])
const chunkAt = (x, z) => (p) => p.x === x && p.z === z
const island = (change) => patch('map_chunk', change, chunkAt(0, 0))
const sections = (options) => island(() => ({ chunkData: islandSections(options) }))
const isRegistry = (id) => (p) => p.id === `minecraft:${id}`
const registry = (id, change) => patch('registry_data', (p) => ({ entries: change(p.entries) }), isRegistry(id))
const tag = (name, change) =>
  patch('tags', (p) => ({
    tags: p.tags.map((group) => ({
      ...group,
      tags: group.tags.flatMap((entry) => (entry.tagName === `minecraft:${name}` ? change(entry) : entry)),
    })),
  }))
const node = (index, change) =>
  patch('declare_commands', (p) => ({ nodes: p.nodes.with(index, { ...p.nodes[index], ...change }) }))
const metadata = (entry) => add(['entity_metadata', { entityId: IDS.friend, metadata: [entry] }])
const setSlot = (item, more) => add(['set_slot', { windowId: 0, stateId: 9, slot: 9, item, ...more }])
const batchOf = (batchSize) => patch('chunk_batch_finished', { batchSize })
const reverseLongs = (arrays) => arrays.map((array) => Buffer.from(array).swap64())

/** Bends every packet from the first one of that name. */
const from = (name, bend) => (packet, peer) => {
  peer.bending ||= packet[0] === name
  return peer.bending ? bend(packet, peer) : undefined
}
const afterRespawn = (bend) => from('respawn', bend)

function changeAfterAcknowledgement(packet, peer) {
  if (packet[0] === 'block_change') return (peer.held = packet) && []
  return peer.held && [packet, peer.held]
}

const RESENT =
  'position abilities window_items update_health experience entity_status update_time initialize_world_border'

export const MUTATIONS = [
  ...CREATURE_MUTATIONS,
  ...OVERLAY_MUTATIONS,
  ...RIDING_MUTATIONS,
  ['cookie', 'a cookie of 5,121 bytes', patch('store_cookie', { value: Buffer.alloc(5121) })],
  ['cookie', 'a key with capitals', patch('cookie_request', { cookie: 'Wyspa:Ticket' })],
  ['transfer', 'port 0', patch('transfer', { port: 0 })],
  ['frame', 'length 0', bytes(Buffer.of(0))],
  ['frame', 'a four-byte length', bytes(varint(1 << 21))],
  ['compression', 'a wrong size', bytes(prefixed(Buffer.concat([varint(300), deflateSync(Buffer.alloc(301))])))],
  ['compression', 'below the threshold', bytes(prefixed(Buffer.concat([varint(9), deflateSync(Buffer.alloc(9))])))],
  ['compression', 'not zlib', bytes(prefixed(Buffer.concat([varint(300), Buffer.from('junk')])))],
  ['packet-unknown', 'id 141', raw(varint(141))],
  ['packet-untaught', 'a disk space warning', add(['low_disk_space_warning', {}])],
  ['packet-short', 'a byte missing', raw(encode(['keep_alive', { keepAliveId: 1 }]).subarray(0, -1))],
  ['packet-leftover', 'a byte too many', raw(encode(say('hi')), [0])],
  ['packet-value', 'NaN', patch('update_health', { foodSaturation: NaN })],
  ['packet-value', 'a name of 17 letters', add(addPlayer(uuid(20), 'a'.repeat(17)))],
  ['packet-order', 'chat before login', before('login', say('early'))],
  ['packet-order', 'an open bundle', add(['bundle_delimiter', {}])],
  ['nbt', 'an unknown tag type', chatNbt(13)],
  ['nbt', 'a list of end tags', chatNbt(9, 0, 0, 0, 0, 1)],
  ['packet-short', 'a string put bare into a list of compounds', chatNbt(9, 10, 0, 0, 0, 3, 0, 0, 2, 104, 105)],
  ['nbt-string', 'an emoji in plain UTF-8', chatNbt(8, 0, 4, ...Buffer.from('😀'))],
  ['value-range', 'held slot 9', patch('held_item_slot', { slot: 9 })],
  ['status', 'no version', patch('server_info', { response: '{"description":"x"}' })],
  ['status', 'a wrong pong', patch('ping', { time: 1 }, (p, peer) => peer.state === 'status')],
  [
    'login-key',
    'a key that is junk',
    before('compress', [
      'encryption_begin',
      { serverId: '', publicKey: Buffer.of(1), verifyToken: Buffer.of(1), shouldAuthenticate: true },
    ]),
  ],
  ['silence', 'no answer at all', from('action_bar', () => [])],
  ['identifier', 'upper case', patch('respawn', (p) => ({ worldState: { ...p.worldState, name: 'fake:Ola' } }))],
  ['unknown-id', 'a tag member', tag('water', (entry) => ({ ...entry, entries: [5] }))],
  [
    'unknown-id',
    'tags of a registry',
    patch('tags', (p) => ({ tags: [...p.tags, { tagType: 'villager_trade', tags: [] }] })),
  ],
  [
    'unknown-id',
    'an item',
    setSlot({
      itemCount: 1,
      itemId: 1506,
      addedComponentCount: 0,
      removedComponentCount: 0,
      components: [],
      removeComponents: [],
    }),
  ],
  [
    'unknown-id',
    'a component',
    on('set_slot', (p) => [['set_slot', { ...p, item: { ...p.item, components: [{ type: 110 }] } }]]),
  ],
  [
    'unknown-id',
    'an enchantment',
    on('set_cursor_item', () => [
      ['set_cursor_item', { contents: stack('bow', 1, { enchantments: { enchantments: [{ id: 43, level: 1 }] } }) }],
    ]),
  ],
  ['unknown-id', 'a block state', patch('block_change', { type: 29_873 })],
  ['unknown-id', 'a state among many', patch('multi_block_change', { records: [29_873 * 4096] })],
  ['unknown-id', 'a state in a palette', sections({ palette: [0, 1, 2, 3, 4, 29_873] })],
  ['unknown-id', 'a biome', sections({ biomes: Buffer.of(0, 65) })],
  ['unknown-id', 'an entity type', patch('spawn_entity', { type: 157 })],
  ['unknown-id', 'a sound', patch('sound_effect', { sound: { soundId: 1902 } })],
  ['unknown-id', 'a sound name', patch('sound_effect', { sound: { data: { soundName: 'block.stone.sing' } } })],
  ['unknown-id', 'a menu', patch('open_window', { inventoryType: 25 })],
  ['unknown-id', 'a block entity type', patch('tile_entity_data', { action: 49 })],
  ['unknown-id', 'a dimension type', patch('login', (p) => ({ worldState: { ...p.worldState, dimension: 4 } }))],
  ['unknown-id', 'a world event', patch('world_event', { effectId: 2005 })],
  ['item-stack', '17 eggs', patch('set_slot', () => ({ item: stack('egg', 17) }))],
  ['text', 'the old clickEvent key', add(say({ text: '', clickEvent: { action: 'run_command', value: '/island' } }))],
  ['text', 'the old value key', add(say({ text: '', click_event: { action: 'run_command', value: '/island' } }))],
  ['text', 'an empty extra', add(say({ text: 'a', extra: [] }))],
  ['text', 'a number among the children', add(say({ text: 'a', extra: ['b', 1] }))],
  ['text', 'no content', add(say({ color: 'red' }))],
  [
    'text',
    'a colour in an item name',
    patch('set_slot', () => ({ item: stack('egg', 1, { lore: [{ text: '', color: 'pink' }] }) })),
  ],
  ['text-translation', 'a key of our own', add(say({ translate: 'island.created' }))],
  ['registry-missing', 'no timelines', drop('registry_data', isRegistry('timeline'))],
  ['registry-entry-missing', 'a pruned damage type', registry('damage_type', (entries) => entries.slice(1))],
  ['registry-data', 'an entry twice', registry('dialog', (entries) => [...entries, entries[0]])],
  ['registry-data', 'no data', registry('worldgen/biome', (entries) => [...entries, { key: 'fake:sky' }])],
  [
    'registry-data',
    'a missing field',
    registry('dimension_type', (entries) => [...entries, { key: 'fake:sky', value: toNbt({ height: 16 }) }]),
  ],
  ['tag-missing', 'no tags at all', drop('tags')],
  ['tag-missing', 'one that registry data needs', tag('enchantable/bow', () => [])],
  ['tag-missing', 'one that default items need', tag('is_fire', () => [])],
  ['tag-empty', 'nothing to climb', tag('climbable', (entry) => ({ ...entry, entries: [] }))],
  ['feature-flags', 'none', patch('feature_flags', { features: [] })],
  ['world-flat', 'isFlat false', patch('respawn', (p) => ({ worldState: { ...p.worldState, isFlat: false } }))],
  ['world-stale', 'the same name', patch('respawn', (p) => ({ worldState: { ...p.worldState, name: 'fake:lobby' } }))],
  ['player-unknown', 'a spawn first', drop('player_info', (p) => p.data[0].player.name === 'Kuba')],
  [
    'player-unknown',
    'an update first',
    add(['player_info', { action: { update_latency: true }, data: [{ uuid: uuid(20), latency: 1 }] }]),
  ],
  ['chunk-batch', 'no start', drop('chunk_batch_start')],
  ['chunk-batch', 'no end', drop('chunk_batch_finished')],
  ['chunk-batch', 'a wrong count', batchOf(24)],
  ['chunk-outside-view', 'six chunks away', patch('map_chunk', { x: 6 }, chunkAt(2, 2))],
  ['chunk-neighbours', 'a gap beside the island', both(drop('map_chunk', chunkAt(1, 1)), batchOf(24))],
  ['chunk-data', '16 sections', island({ chunkData: Buffer.concat(Array(16).fill(AIR_SECTION)) })],
  ['chunk-data', 'a short palette', sections({ palette: [0, 1] })],
  ['chunk-readers-disagree', 'three bits declared for four', sections({ bits: 3 })],
  ['chunk-counts', 'non-air', sections({ nonAir: 4 })],
  ['chunk-counts', 'fluids', sections({ fluids: 0 })],
  ['heightmap', 'none', island({ heightmaps: [] })],
  [
    'heightmap',
    'a torch that blocks motion',
    island((p) => ({ heightmaps: p.heightmaps.map(({ type }) => ({ ...p.heightmaps[0], type })) })),
  ],
  ['heightmap', '8 bits', island({ heightmaps: [{ type: 'world_surface', data: pack(Array(256).fill(0), 8) }] })],
  ['block-entity-missing', 'a chest', island((p) => ({ blockEntities: p.blockEntities.slice(1) }))],
  ['block-entity-mismatch', 'a furnace for a chest', island({ blockEntities: [{ ...CHEST, type: 0 }] })],
  ['block-entity-mismatch', 'a sign editor for stone', patch('open_sign_entity', { location: STONE })],
  ['piston-stroke', 'a push by a chest', patch('block_action', { byte1: 0, blockId: game().blocksByName.piston.id })],
  ['sign-text', 'three lines', patch('tile_entity_data', { location: SIGN, nbtData: signData('a', 'b', 'c') })],
  ['light-data', 'an array missing', island((p) => ({ skyLight: p.skyLight.slice(1) }))],
  ['light-sky', 'longs reversed', island((p) => ({ skyLight: reverseLongs(p.skyLight) }))],
  ['light-sky', 'no shadow', island({ skyLight: [], skyLightMask: mask([]) })],
  ['light-sky', 'the empty mask in open sky', patch('map_chunk', { emptySkyLightMask: mask([9]) }, chunkAt(2, 2))],
  ['light-block', 'a dark torch', island({ blockLight: [], blockLightMask: mask([]) })],
  [
    'light-block',
    'light that stops at a chunk border',
    patch('map_chunk', { blockLight: [], blockLightMask: mask([]) }, chunkAt(1, 0)),
  ],
  ['ack-missing', 'none', drop('acknowledge_player_digging')],
  ['ack-early', 'before the change', changeAfterAcknowledgement],
  ['ack-early', 'of a future sequence', patch('acknowledge_player_digging', { sequenceId: 99 })],
  ['entity-id', 'the player as 0', patch('login', { entityId: 0 })],
  ['entity-id', 'an entity as 0', patch('spawn_entity', { entityId: 0 })],
  ['entity-id', 'an id twice', on('action_bar', () => [spawn(IDS.item, 'pig')])],
  ['entity-unknown', 'a move', patch('rel_entity_move', { entityId: 99 })],
  [
    'entity-unknown',
    'one from the last world',
    afterRespawn(before('experience', ['animation', { entityId: IDS.friend, animation: 0 }])),
  ],
  ['entity-kind', 'attributes of an item', patch('entity_update_attributes', { entityId: IDS.item })],
  ['entity-invisible', 'no stack', drop('entity_metadata')],
  ['metadata-index', 'past the last', metadata({ key: 21, type: 'byte', value: 0 })],
  ['metadata-type', 'skin parts at their old index', metadata({ key: 17, type: 'byte', value: 127 })],
  ['equipment', 'an empty list', patch('entity_equipment', { equipments: [] })],
  ['window-id', 'a window that is not open', setSlot(EMPTY, { windowId: 1 })],
  [
    'window-size',
    'a chest without the inventory',
    patch('window_items', { items: Array(27).fill(EMPTY) }, (p) => p.windowId === 1),
  ],
  ['window-size', 'the cursor as slot -1', setSlot(EMPTY, { slot: -1 })],
  ['window-empty', 'no contents', add(['open_window', { windowId: 2, inventoryType: 0, windowTitle: '' }])],
  ['window-id', 'values for a window that is not open', patch('craft_progress_bar', { windowId: 4 })],
  ['window-value', 'a fifth value for a furnace', patch('craft_progress_bar', { property: 4 })],
  ['window-id', 'a ghost for a window that is not open', patch('craft_recipe_response', { windowId: 4 })],
  [
    'recipe-ghost',
    'three wide in the inventory',
    patch('craft_recipe_response', { recipeDisplay: shaped(3, 1, Array(3).fill(shown('stone'))) }),
  ],
  ['recipe-display', 'a slot too few', add(listing({ display: shaped(2, 1, [shown('stone')]) }))],
  ['recipe-display', 'a shape under furnaces', add(listing({ category: 'furnace_food' }))],
  ['unknown-id', 'a category', add(listing({ category: 13 }))],
  ['unknown-id', 'an item in a display', add(listing({ display: shaped(1, 1, [{ type: 'item', data: 9999 }]) }))],
  ['unknown-id', 'a set of inputs', patch('declare_recipes', { recipes: [{ name: 'minecraft:smelting', items: [] }] })],
  ['unknown-id', 'a map marker', patch('map', { icons: [{ type: 35, x: 0, z: 0, direction: 0 }] })],
  ['tag-missing', 'in a display', add(listing({ display: shaped(1, 1, [{ type: 'tag', data: 'c:ingots' }]) }))],
  ['tag-missing', 'in an ingredient', add(listing({ craftingRequirements: [{ name: 'c:ingots' }] }))],
  [
    'tag-missing',
    'in an update during play',
    from(
      'login',
      tag('climbable', () => []),
    ),
  ],
  ['recipe-ingredient', 'no items', add(listing({ craftingRequirements: [{ ids: [] }] }))],
  [
    'recipe-ingredient',
    'air at the stonecutter',
    patch('declare_recipes', {
      stoneCutterRecipes: [{ input: { ids: [itemId('air')] }, slotDisplay: shown('stone') }],
    }),
  ],
  ['recipe-unknown', 'one never added', patch('recipe_book_remove', { recipeIds: [9] })],
  ['map-patch', 'past the right edge', patch('map', { x: 127 })],
  ['map-patch', 'too few pixels', patch('map', { data: Buffer.of(4) })],
  ['map-patch', 'an unknown colour', patch('map', { data: Buffer.of(4, 248) })],
  [
    'block-entity-data',
    'a fifth item on a campfire',
    add(
      ['block_change', { location: SIGN, type: stateId('campfire') }],
      ['tile_entity_data', { location: SIGN, action: 33, nbtData: toNbt({ Items: [{ Slot: 4, id: 'beef' }] }) }],
    ),
  ],
  ['book-missing', 'an empty hand', patch('open_book', { hand: 'main_hand' })],
  ['command-tree', 'a child that does not exist', node(3, { children: [9] })],
  ['command-tree', 'a cycle', node(3, { children: [1] })],
  ['command-tree', 'a redirect to itself', node(6, { redirectNode: 6 })],
  ['command-click', 'an unknown command', add(clickable('/shop'))],
  ['command-click', 'an unfinished command', add(clickable('/island visit'))],
  ['command-click', 'Polish in a single word', add(clickable('/island visit łąka'))],
  ['command-click', 'a signed argument', add(clickable('/msg hello'))],
  ['completion', 'a range past the end', patch('tab_complete', { length: 9 })],
  ['join-incomplete', "no info on the player's self", drop('player_info', (p) => p.data[0].player.name === 'Strict')],
  ...RESENT.split(' ').map((name) => ['respawn-incomplete', `no ${name}`, afterRespawn(drop(name))]),
  ['loading-screen', 'no event 13', drop('game_state_change')],
  ['loading-screen', 'no event 13 after a respawn', afterRespawn(drop('game_state_change'))],
  ['loading-screen', "not the player's own chunk", patch('position', { x: 60 })],
]
