/**
 * Packet layouts: a private copy of minecraft-data's, with its errors corrected and with fields marked as text,
 * identifiers or registry ids. The reader reports every marked field, and rules/references.ts checks them.
 */
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { once, VERSION } from '../facts/game.ts'

const id = (registry) => ['registryId', registry]
const idSet = (registry) => ['registryEntryHolderSet', { base: { name: 'name' }, otherwise: { name: 'ids' }, registry }]
const holder = (registry, baseName, type) => [
  'registryEntryHolder',
  { baseName, otherwise: { name: 'data', type }, registry },
]
const record = (fields) => ['container', Object.entries(fields).map(([name, type]) => ({ name, type }))]
const list = (type) => ['array', { countType: 'varint', type }]
const option = (type) => ['option', type]
const shortString = (max) => ['pstring', { max }]
const oneOf = (names) => ['mapper', { type: 'varint', mappings: { ...names.split(' ') } }]
const byAction = (fields) => ['switch', { compareTo: 'action', fields }]
const same = (names, type) => Object.fromEntries(names.split(' ').map((name) => [name, type]))

const VARIANTS =
  'cat_variant cat_sound_variant cow_variant cow_sound_variant wolf_variant wolf_sound_variant frog_variant ' +
  'pig_variant pig_sound_variant chicken_variant chicken_sound_variant zombie_nautilus_variant'
const variants = (keyOf) => Object.fromEntries(VARIANTS.split(' ').map((name) => [keyOf(name), id(name)]))
const enchantments = record({ enchantments: list(record({ id: id('enchantment'), level: 'varint' })) })
const painting = holder('painting_variant', 'variantId', 'EntityMetadataPaintingVariant')
const light = {
  ...same('skyLightMask blockLightMask emptySkyLightMask emptyBlockLightMask', 'longs'),
  ...same('skyLight blockLight', list('ByteArray')),
}

/** By type, the new type of each named field or switch case in it, however deep. */
const FIELDS = {
  SlotComponent: {
    ...same('custom_name item_name', 'text'),
    ...same('item_model tooltip_style note_block_sound', 'identifier'),
    ...same('enchantments stored_enchantments', enchantments),
    ...variants((name) => name.replace(/_((sound_)?variant)$/, '/$1')),
    'painting/variant': painting,
    lore: list('text'),
    instrument: holder('instrument', 'instrumentId', 'InstrumentData'),
    jukebox_playable: holder('jukebox_song', 'songId', 'JukeboxSongData'),
    provides_trim_material: holder('trim_material', 'materialId', 'ArmorTrimMaterial'),
    damage_type: id('damage_type'),
    damage_resistant: idSet('damage_type'),
    provides_banner_patterns: idSet('banner_pattern'),
    bypassedBy: option(idSet('damage_type')),
    bees: record({
      bees: list(
        record({ type: id('entity_type'), nbtData: 'anonymousNbt', ticksInHive: 'varint', minTicksInHive: 'varint' }),
      ),
    }),
    animation: oneOf('none eat drink block bow trident crossbow spyglass toot_horn brush bundle spear'),
    blocks: idSet('block'),
    allowedEntities: option(idSet('entity_type')),
    repairable: record({ items: idSet('item') }),
    entity_data: record({ type: id('entity_type'), data: 'anonymousNbt' }),
    block_entity_data: record({ type: id('block_entity_type'), data: 'anonymousNbt' }),
    decorations: list(id('item')),
    effect: id('mob_effect'),
    rawTitle: shortString(32),
    ...same('model cameraOverlay cooldownGroup', option('identifier')),
    trim: record({
      material: holder('trim_material', 'materialId', 'ArmorTrimMaterial'),
      pattern: holder('trim_pattern', 'patternId', 'ArmorTrimPattern'),
    }),
    potionId: option(id('potion')),
    typeId: id('attribute'),
    hiddenComponents: list('SlotComponentType'),
  },
  Slot: { itemId: id('item') },
  ItemStackTemplate: { itemId: id('item') },
  ItemPotionEffect: { id: id('mob_effect') },
  ItemSoundEvent: { soundName: ['registryName', 'sound_event'] },
  ItemBookPage: { content: shortString(1024) },
  ItemWrittenBookPage: { content: 'text', filteredContent: option('text') },
  ItemBlockProperty: same('minValue maxValue', option('string')),
  ItemBlockPredicate: { blockSet: option(idSet('block')), nbt: option('anonymousNbt') },
  ItemConsumeEffect: { remove_effects: record({ effects: idSet('mob_effect') }) },
  DataComponentMatchers: {
    partialMatchers: list(record({ isPredicate: 'bool', type: 'varint', value: 'anonymousNbt' })),
  },
  BannerPatternLayer: { pattern: holder('banner_pattern', 'patternId', 'BannerPattern') },
  EntityMetadataPaintingVariant: same('width height', 'varint'),
  GlobalPos: { dimensionName: 'identifier' },
  Particle: same('block block_marker falling_dust dust_pillar block_crumble', id('block_state')),
  entityMetadataEntry: {
    ...variants((name) => name),
    ...same('block_state optional_block_state', id('block_state')),
    painting_variant: painting,
    component: 'text',
    optional_component: option('text'),
  },
  chunkBlockEntity: { type: id('block_entity_type') },
  tags: { tagName: 'identifier' },
  game_profile_name_prop: { name: shortString(16) },
  command_node: same('registry', 'identifier'),
  SpawnInfo: { dimension: id('dimension_type'), name: 'identifier' },
  SlotDisplay: { item: id('item'), tag: 'itemTag', pattern: holder('trim_pattern', 'patternId', 'ArmorTrimPattern') },
  packet_success: { username: shortString(16) },
  packet_registry_data: same('id key', 'identifier'),
  packet_feature_flags: { features: list('identifier') },
  packet_tags: { tagType: 'identifier' },
  packet_custom_payload: { channel: 'identifier' },
  packet_login: { worldNames: list('identifier') },
  packet_kick_disconnect: { reason: 'text' },
  packet_system_chat: { content: 'text' },
  packet_action_bar: { text: 'text' },
  packet_set_title_text: { text: 'text' },
  packet_set_title_subtitle: { text: 'text' },
  packet_playerlist_header: same('header footer', 'text'),
  packet_server_data: { motd: 'text' },
  packet_death_combat_event: { message: 'text' },
  packet_open_window: { inventoryType: id('menu'), windowTitle: 'text' },
  packet_boss_bar: { title: byAction({ 0: 'text', 3: 'text' }) },
  packet_teams: same('name prefix suffix', 'text'),
  packet_scoreboard_objective: { displayText: byAction({ 0: 'text', 2: 'text' }) },
  packet_scoreboard_score: { display_name: option('text') },
  packet_player_info: {
    action: [
      'bitflags',
      {
        type: 'u8',
        flags: [
          ...['add_player', 'initialize_chat', 'update_game_mode', 'update_listed', 'update_latency'],
          ...['update_display_name', 'update_list_order', 'update_hat'],
        ],
      },
    ],
    displayName: ['switch', { compareTo: '../action/update_display_name', fields: { true: option('text') } }],
  },
  packet_map_chunk: { ...light, data: 'longs' },
  packet_update_light: light,
  packet_block_change: { type: id('block_state') },
  packet_multi_block_change: { records: list('varlong') },
  packet_tile_entity_data: { action: id('block_entity_type'), nbtData: 'anonymousNbt' },
  packet_block_action: { blockId: id('block') },
  packet_spawn_entity: { type: id('entity_type') },
  packet_entity_update_attributes: { key: id('attribute'), uuid: 'identifier' },
  packet_damage_event: { sourceTypeId: id('damage_type') },
  packet_set_cooldown: { cooldownGroup: 'identifier' },
  packet_update_time: { id: id('world_clock') },
  packet_initialize_world_border: { speed: 'varlong' },
  packet_world_border_lerp_size: { speed: 'varlong' },
  packet_declare_recipes: { name: 'identifier', items: list(id('item')), input: idSet('item') },
  packet_recipe_book_add: { craftingRequirements: option(list(idSet('item'))) },
  packet_map: { displayName: option('text') },
  packet_move_minecart: { ...same('position velocity', 'vec3f64'), ...same('yaw pitch', 'i8') },
  packet_common_custom_click_action: { nbt: 'ByteArray' },
}

function retype(type, fields) {
  if (typeof type === 'string') return
  const [kind, args] = type
  const update = (owner, key, name) => {
    if (Object.hasOwn(fields, name)) owner[key] = fields[name]
    else retype(owner[key], fields)
  }
  if (kind === 'container') for (const field of args) update(field, 'type', field.name)
  if (kind === 'switch') for (const name of Object.keys(args.fields)) update(args.fields, name, name)
  if (kind === 'switch' && args.default) retype(args.default, fields)
  if (kind === 'array') retype(args.type, fields)
  if (kind === 'option') retype(args, fields)
}

function correct(types) {
  for (const [name, type] of Object.entries(types)) if (FIELDS[name]) retype(type, FIELDS[name])
  return types
}

const protocol = once(() => {
  const path = createRequire(import.meta.url).resolve(`minecraft-data/minecraft-data/data/pc/${VERSION}/protocol.json`)
  const loaded = JSON.parse(readFileSync(path, 'utf8'))
  const { types } = loaded
  retype(types.SlotComponent[1][1].type[1].fields.equippable, {
    slot: oneOf('main_hand feet legs chest head off_hand body saddle'),
  })
  retype(types.SlotComponent[1][1].type[1].fields.blocks_attacks, { type: option(idSet('damage_type')) })
  types.ItemSoundHolder = holder('sound_event', 'soundId', 'ItemSoundEvent')
  retype(loaded.configuration.toClient.types.packet_disconnect, { reason: 'text' })
  retype(loaded.play.toClient.types.packet_tab_complete, { tooltip: option('text') })
  correct(types)
  return loaded
})

const layouts = new Map()

/** The types, packet names by id and packet bodies by name of one state and direction (toClient or toServer). */
export function layoutOf(state, direction) {
  const key = `${state} ${direction}`
  if (!layouts.has(key)) {
    const types = { ...protocol().types, ...correct(protocol()[state][direction].types) }
    const [name, params] = types.packet[1]
    const names = new Map(Object.entries(name.type[1].mappings).map(([number, packet]) => [Number(number), packet]))
    const ids = new Map([...names].map(([number, packet]) => [packet, number]))
    layouts.set(key, { types, names, ids, bodies: params.type[1].fields })
  }
  return layouts.get(key)
}

/** The value that a switch or an array's count refers to. `scopes` are the enclosing records, outermost first. */
export function fieldAt(scopes, path) {
  const [first, ...rest] = path.replaceAll('../', '').split('/')
  return rest.reduce((value, key) => value[key] ?? false, scopes.findLast((scope) => first in scope)?.[first])
}

export const caseOf = ({ compareTo, fields, default: otherwise }, scopes) =>
  fields[String(fieldAt(scopes, compareTo))] ?? otherwise ?? 'void'
