/** Folders, ids and tags that the game has renamed or dropped since 1.13. */
import { registryEntries, shortId, type Json } from '../../data/index.ts'

const PLURAL_FOLDERS = [
  ...['recipe', 'advancement', 'loot_table', 'function', 'predicate', 'item_modifier', 'structure'],
  ...['item', 'block', 'fluid', 'entity_type', 'game_event', 'function'].map((registry) => `tags/${registry}`),
]
const SINGULAR = new Map(PLURAL_FOLDERS.map((folder) => [`${folder}s`, folder]))

export const currentFolder = (folder: string): string => SINGULAR.get(folder) ?? folder

/** The name that a folder had before 1.21. */
export const formerFolder = (folder: string): string => (SINGULAR.has(`${folder}s`) ? `${folder}s` : folder)

const BLOCKS_WITH_ITEMS = { sign: 'oak_sign', grass_path: 'dirt_path', grass: 'short_grass', chain: 'iron_chain' }

const ITEMS = {
  ...BLOCKS_WITH_ITEMS,
  rose_red: 'red_dye',
  cactus_green: 'green_dye',
  dandelion_yellow: 'yellow_dye',
  scute: 'turtle_scute',
  zombie_pigman_spawn_egg: 'zombified_piglin_spawn_egg',
  ...Object.fromEntries(
    ['archer', 'prize', 'arms_up', 'skull'].map((picture) => [`pottery_shard_${picture}`, `${picture}_pottery_sherd`]),
  ),
}

const RENAMED = new Map(
  Object.entries({
    item: ITEMS,
    block: { ...BLOCKS_WITH_ITEMS, wall_sign: 'oak_wall_sign' },
    entity_type: { zombie_pigman: 'zombified_piglin', boat: 'oak_boat', chest_boat: 'oak_chest_boat' },
    enchantment: { sweeping: 'sweeping_edge' },
    recipe: { chain: 'iron_chain', sign: 'oak_sign' },
    loot_table: Object.fromEntries(Object.entries(BLOCKS_WITH_ITEMS).map(([a, b]) => [`blocks/${a}`, `blocks/${b}`])),
  }).map(([registry, names]) => [registry, new Map<string, string>(Object.entries(names))]),
)

/** Today's id for a former one. Any other text is returned as it is. */
export const currentId = (registry: string, id: string): string => RENAMED.get(registry)?.get(shortId(id)) ?? id

export const formerIds = (registry: string, id: string): string[] =>
  [...(RENAMED.get(registry) ?? [])].filter(([, current]) => current === id).map(([former]) => former)

/** The same for a field that holds an id or a list of them. */
export function currentIds(registry: string, json: Json): Json {
  if (typeof json === 'string') return currentId(registry, json)
  return Array.isArray(json) ? json.map((id: Json) => currentIds(registry, id)) : json
}

const itemsLike = (pattern: RegExp) => () => registryEntries('item').filter((name) => pattern.test(name))
const tallFlowers = () => ['sunflower', 'lilac', 'peony', 'rose_bush', 'pitcher_plant']

const RETIRED_TAGS = new Map<string, () => readonly string[]>([
  ['item carpets', () => ['#wool_carpets']],
  ['item occludes_vibration_signals', () => ['#wool']],
  ['item axolotl_tempt_items', () => ['#axolotl_food']],
  ['item enchantable/sword', () => ['#swords']],
  ['item tools', () => ['#swords', '#axes', '#pickaxes', '#shovels', '#hoes', 'trident']],
  ['item tall_flowers', tallFlowers],
  ['item music_discs', itemsLike(/^music_disc_/)],
  ['item trim_templates', itemsLike(/_armor_trim_smithing_template$/)],
  ['item dyeable', itemsLike(/^(leather_|wolf_armor$)/)],
  ['item overworld_natural_logs', itemsLike(/^(?!stripped_).*_log$/)],
  ['block carpets', () => ['#wool_carpets']],
  ['block tall_flowers', tallFlowers],
  ['block dead_bush_may_place_on', () => ['#supports_dry_vegetation']],
  ['block dry_vegetation_may_place_on', () => ['#supports_dry_vegetation']],
  ['block bamboo_plantable_on', () => ['#supports_bamboo']],
  ['block small_dripleaf_placeable', () => ['#supports_small_dripleaf']],
  ['block big_dripleaf_placeable', () => ['#supports_big_dripleaf']],
  ['block mushroom_grow_block', () => ['#overrides_mushroom_light_requirement']],
  ['block snow_layer_can_survive_on', () => ['#support_override_snow_layer']],
  ['block snow_layer_cannot_survive_on', () => ['#cannot_support_snow_layer']],
  ['block non_flammable_wood', () => registryEntries('block').filter(isNetherWood)],
])

const isNetherWood = (name: string) => /(crimson|warped)_(?!fungus|roots|nylium|wart)/.test(name)

/** The ids and `#tags` that a tag which 26.1 lacks stands for. Takes a short id without `#`. */
export const retiredTag = (registry: string, tag: string): readonly string[] | undefined =>
  RETIRED_TAGS.get(`${registry} ${tag}`)?.()
