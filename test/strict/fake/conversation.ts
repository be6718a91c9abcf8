/** What a correct server says, as lists of `[name, params]`. Between them they hold every packet that is taught. */
import { stateId } from '../facts/blocks.ts'
import { coreRegistries, game, once } from '../facts/game.ts'
import { GAMEPLAY_TAGS, ITEM_DEFAULT_TAGS, tagsReferredTo } from '../facts/tags.ts'
import { prefixed } from '../wire/bytes.ts'
import { toNbt } from '../wire/nbt.ts'
import { CHEST, chunkPackets, SIGN, signData, STONE } from './chunks.ts'
import { creatures, IDS, spawn, uuid } from './creatures.ts'
import { overlays } from './overlays.ts'
import { riding } from './riding.ts'
import { stations } from './stations.ts'

const ZERO = { x: 0, y: 0, z: 0 }
const STILL = { dx: 0, dy: 0, dz: 0, yaw: 0, pitch: 0, flags: {}, onGround: true }
export const EMPTY = { itemCount: 0 }

export function stack(name, itemCount = 1, values = {}) {
  const components = Object.entries(values).map(([type, data]) => ({ type, data }))
  const counts = { addedComponentCount: components.length, removedComponentCount: 0 }
  return { itemId: game().itemsByName[name].id, itemCount, ...counts, components, removeComponents: [] }
}

export const say = (content) => ['system_chat', { content, isActionBar: false }]
export const clickable = (command) => say({ text: 'Click', click_event: { action: 'run_command', command } })

export const addPlayer = (id, name) => [
  'player_info',
  {
    action: { add_player: true, update_game_mode: true, update_listed: true },
    data: [{ uuid: id, player: { name, properties: [] }, gamemode: 0, listed: 1 }],
  },
]

function tags() {
  const data = [...coreRegistries().values()].flatMap((entries) => [...entries.values()])
  const byRegistry = {}
  const add = (registry, tag, entries) => ((byRegistry[registry] ??= {})[tag.replace('minecraft:', '')] = entries)
  for (const [registry, tag] of tagsReferredTo(data)) add(registry, tag, [])
  for (const [registry, names] of Object.entries(ITEM_DEFAULT_TAGS)) for (const tag of names) add(registry, tag, [])
  for (const [registry, names] of Object.entries(GAMEPLAY_TAGS)) for (const tag of names) add(registry, tag, [1])
  return Object.entries(byRegistry).map(([registry, members]) => ({
    tagType: `minecraft:${registry}`,
    tags: Object.entries(members).map(([tag, entries]) => ({ tagName: `minecraft:${tag}`, entries })),
  }))
}

const brand = ['custom_payload', { channel: 'minecraft:brand', data: prefixed(Buffer.from('fake')) }]
const heartbeat = [
  ['keep_alive', { keepAliveId: 7 }],
  ['ping', { id: 8 }],
]

export const greeting = () => [
  brand,
  ...heartbeat,
  ['feature_flags', { features: ['minecraft:vanilla'] }],
  [
    'select_known_packs',
    { packs: ['26.1', '26.1.1'].map((version) => ({ namespace: 'minecraft', id: 'core', version })) },
  ],
]

export const registries = once(() => [
  ...[...coreRegistries()].map(([id, entries]) => [
    'registry_data',
    {
      id: `minecraft:${id}`,
      entries: [...entries].map(([key, data]) => ({ key: `minecraft:${key}`, value: toNbt(data) })),
    },
  ]),
  ['tags', { tags: tags() }],
  ['finish_configuration', {}],
])

const node = (type, extraNodeData, children, has_command = 1) => ({
  flags: { command_node_type: type, has_command },
  children,
  extraNodeData,
})

const nodes = [
  node(0, undefined, [1, 4, 6], 0),
  node(1, { name: 'island' }, [2]),
  node(1, { name: 'visit' }, [3], 0),
  node(2, { name: 'owner', parser: 'brigadier:string', properties: 'SINGLE_WORD' }, []),
  node(1, { name: 'msg' }, [5], 0),
  node(2, { name: 'text', parser: 'minecraft:message' }, []),
  {
    flags: { command_node_type: 1, has_redirect_node: 1 },
    children: [],
    redirectNode: 1,
    extraNodeData: { name: 'is' },
  },
]

export const worldState = (name) => ({
  ...{ dimension: 0, name, hashedSeed: 0, gamemode: 'survival', previousGamemode: 255, isDebug: false, isFlat: true },
  ...{ portalCooldown: 0, seaLevel: 63 },
})

function arrival() {
  const hotbar = [stack('iron_pickaxe', 1, { damage: 5 }), stack('dirt', 40), stack('water_bucket'), stack('stick')]
  const items = Array.from({ length: 46 }, (_, slot) => hotbar[slot - 36] ?? EMPTY)
  const border = { x: 0, z: 0, oldDiameter: 256, newDiameter: 256, speed: 0, portalTeleportBoundary: 1000 }
  return [
    ['difficulty', { difficulty: 'normal', difficultyLocked: false }],
    ['abilities', { flags: 0, flyingSpeed: 0.05, walkingSpeed: 0.1 }],
    ['held_item_slot', { slot: 0 }],
    ['entity_status', { entityId: IDS.self, entityStatus: 28 }],
    ['spawn_position', { globalPos: { dimensionName: 'fake:lobby', location: STONE }, yaw: 0, pitch: 0 }],
    ['position', { teleportId: 1, x: 12.5, y: 65, z: 8.5, ...STILL }],
    ['initialize_world_border', { ...border, warningBlocks: 0, warningTime: 0 }],
    ['update_time', { age: 1, clockUpdates: [{ id: 0, totalTicks: 2 ** 40, partialTick: 0, rate: 1 }] }],
    ['game_state_change', { reason: 'level_chunks_load_start', gameMode: 0 }],
    ['update_view_position', { chunkX: 0, chunkZ: 0 }],
    ['chunk_batch_start', {}],
    ...chunkPackets(),
    ['chunk_batch_finished', { batchSize: 25 }],
    ['window_items', { windowId: 0, stateId: 1, items, carriedItem: EMPTY }],
    ['update_health', { health: 20, food: 20, foodSaturation: 5 }],
    ['experience', { experienceBar: 0.5, level: 3, totalExperience: 30 }],
  ]
}

export function joining(player) {
  const closed = { open: false, filtering: false }
  const login = { entityId: IDS.self, isHardcore: false, worldNames: ['fake:lobby'], maxPlayers: 20, viewDistance: 2 }
  const rules = { reducedDebugInfo: false, enableRespawnScreen: true, doLimitedCrafting: false }
  return [
    [
      'login',
      { ...login, simulationDistance: 2, ...rules, worldState: worldState('fake:lobby'), enforcesSecureChat: true },
    ],
    clickable('/is visit Ola'),
    ['declare_commands', { nodes, rootIndex: 0 }],
    ['declare_recipes', { recipes: [{ name: 'minecraft:furnace_input', items: [1] }], stoneCutterRecipes: [] }],
    ['recipe_book_settings', { crafting: closed, furnace: closed, blast: closed, smoker: closed }],
    ['server_data', { motd: 'A fake' }],
    addPlayer(player.uuid, player.name),
    ...arrival(),
  ]
}

export const travel = () => [['respawn', { worldState: worldState('fake:island'), copyMetadata: 0 }], ...arrival()]

export const openChest = () => [
  ['block_action', { location: CHEST, byte1: 1, byte2: 1, blockId: game().blocksByName.chest.id }],
  ['open_window', { windowId: 1, inventoryType: 2, windowTitle: { translate: 'container.chest' } }],
  [
    'window_items',
    { windowId: 1, stateId: 2, items: Array(63).fill(EMPTY).with(0, stack('ice', 3)), carriedItem: EMPTY },
  ],
  ['set_slot', { windowId: 1, stateId: 3, slot: 54, item: stack('iron_pickaxe', 1, { damage: 6 }) }],
]

function crowd() {
  const entityId = IDS.friend
  const step = { entityId, dX: 2048, dY: 0, dZ: 0, yaw: 0, pitch: 0, onGround: true }
  const modifiers = [{ uuid: 'minecraft:sprinting', amount: 0.5, operation: 2 }]
  return [
    addPlayer(uuid(entityId), 'Kuba'),
    spawn(entityId, 'player'),
    ['store_cookie', { key: 'wyspa:ticket', value: Buffer.of(1) }],
    ['cookie_request', { cookie: 'wyspa:ticket' }],
    ['transfer', { host: '127.0.0.1', port: 25566 }],
    ['bundle_delimiter', {}],
    spawn(IDS.item, 'item'),
    ['entity_metadata', { entityId: IDS.item, metadata: [{ key: 8, type: 'item_stack', value: stack('apple', 2) }] }],
    ['bundle_delimiter', {}],
    spawn(IDS.pig, 'pig'),
    ['entity_teleport', { entityId, x: 9, y: 70, z: 9, ...STILL }],
    ['sync_entity_position', { entityId, x: 5, y: 65, z: 5, ...STILL }],
    ...['rel_entity_move', 'entity_move_look', 'entity_look'].map((name) => [name, step]),
    ['entity_head_rotation', { entityId, headYaw: -64 }],
    ['entity_velocity', { entityId, velocity: { x: 0, y: 1, z: 0 } }],
    ['entity_metadata', { entityId, metadata: [{ key: 6, type: 'pose', value: 5 }] }],
    ['entity_equipment', { entityId, equipments: [0, 5].map((slot) => ({ slot, item: stack('stone') })) }],
    ['entity_update_attributes', { entityId, properties: [{ key: 22, value: 2, modifiers }] }],
    ['animation', { entityId, animation: 0 }],
    ['hurt_animation', { entityId, yaw: 0 }],
    ['damage_event', { entityId, sourceTypeId: 0, sourceCauseId: 0, sourceDirectId: 0 }],
    ['collect', { collectedEntityId: IDS.item, collectorEntityId: entityId, pickupItemCount: 1 }],
    ['entity_destroy', { entityIds: [IDS.pig] }],
    addPlayer(uuid(9), 'Gone'),
    ['player_remove', { players: [uuid(9)] }],
  ]
}

export function tour() {
  const sound = { soundCategory: 'block', volume: 1, pitch: 1, seed: 0 }
  const spread = { offsetX: 0, offsetY: 0, offsetZ: 0, velocityOffset: 0, amount: 1 }
  const glowstone = (BigInt(stateId('glowstone')) << 12n) | 0x123n
  return [
    brand,
    ...heartbeat,
    ...crowd(),
    ...creatures(),
    ...overlays(),
    ...riding(),
    ['tags', { tags: tags() }],
    ['update_view_distance', { viewDistance: 2 }],
    ['simulation_distance', { distance: 2 }],
    ['unload_chunk', { chunkX: 2, chunkZ: -2 }],
    ['update_light', { ...chunkPackets()[1][1], chunkX: 0, chunkZ: -1 }],
    ['multi_block_change', { chunkCoordinates: { x: -2, y: -1, z: 2 }, records: [glowstone] }],
    ['tile_entity_data', { location: SIGN, action: 7, nbtData: signData('a', 'b', 'c', 'd') }],
    ['open_sign_entity', { location: SIGN, isFrontText: true }],
    ['block_break_animation', { entityId: IDS.friend, location: STONE, destroyStage: 3 }],
    ['world_event', { effectId: 2001, location: STONE, data: 1, global: false }],
    ['sound_effect', { sound: { soundId: 0 }, ...ZERO, ...sound }],
    ['entity_sound_effect', { sound: { data: { soundName: 'minecraft:entity.item.pickup' } }, entityId: 1, ...sound }],
    [
      'world_particles',
      { longDistance: false, alwaysShow: false, ...ZERO, ...spread, particle: { type: 'block', data: 1 } },
    ],
    ['world_border_center', { x: 8, z: 8 }],
    ['world_border_size', { diameter: 100 }],
    ['world_border_lerp_size', { oldDiameter: 100, newDiameter: 200, speed: 2 ** 33 }],
    ['set_ticking_state', { tick_rate: 20, is_frozen: false }],
    ['step_tick', { tick_steps: 0 }],
    ...stations(),
    ...openChest(),
    ['close_window', { windowId: 1 }],
    ['set_cursor_item', { contents: EMPTY }],
    ['set_player_inventory', { slotId: 39, contents: stack('iron_helmet', 1, { custom_name: 'Hełm' }) }],
    say({ translate: 'chat.type.text', with: ['Kuba', { text: 'cześć 😀', color: 'gold' }], extra: ['!'] }),
    ['action_bar', { text: 'bar' }],
    ['set_title_time', { fadeIn: 1, stay: 20, fadeOut: 1 }],
    ['set_title_subtitle', { text: 'subtitle' }],
    ['set_title_text', { text: 'title' }],
    ['playerlist_header', { header: 'top', footer: 'bottom' }],
  ]
}

export const death = () => [
  ['update_health', { health: 0, food: 20, foodSaturation: 0 }],
  ['death_combat_event', { playerId: IDS.self, message: 'Fell' }],
]
