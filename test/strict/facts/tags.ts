import { words } from './game.ts'

const each = (names, pattern) => words(names).map((name) => pattern.replace('*', name))
const TOOL_TIERS = 'wooden stone copper iron gold diamond netherite'
const MINEABLE = each('axe hoe pickaxe shovel', 'mineable/*')

/** Tags that the default components of items refer to. The game builds those while it joins. */
export const ITEM_DEFAULT_TAGS = {
  block: [
    ...MINEABLE,
    ...each(TOOL_TIERS, 'incorrect_for_*_tool'),
    ...words('leaves wool sword_efficient sword_instantly_mines'),
  ],
  item: [
    ...each(TOOL_TIERS, '*_tool_materials'),
    ...each('leather chain copper iron gold diamond netherite wolf', 'repairs_*_armor'),
    'repairs_turtle_helmet',
  ],
  entity_type: [...each('harness saddle', 'can_equip_*'), ...each('horse nautilus', 'can_wear_*_armor')],
  damage_type: words('is_fire is_explosion bypasses_shield'),
  banner_pattern: each(
    'bordure_indented creeper field_masoned flow flower globe guster mojang piglin skull',
    'pattern_item/*',
  ),
}

/** Tags that drive the client's own digging, climbing, swimming and sky, and so must have members. */
export const GAMEPLAY_TAGS = { block: [...MINEABLE, 'climbable'], fluid: ['water', 'lava'], timeline: ['in_overworld'] }

/** In registry data, the registry of a `#tag` by the key it stands under. */
const TAG_KEYS = new Map(
  Object.entries({
    block: 'infiniburn blocks immune_blocks',
    item: 'items supported_items primary_items',
    entity_type: 'type',
    enchantment: 'exclusive_set',
    timeline: 'timelines',
    dialog: 'dialogs',
  }).flatMap(([registry, keys]) => words(keys).map((key) => [key, registry])),
)

/** Every `[registry, tag]` that a registry entry's data refers to. */
export function tagsReferredTo(data, key) {
  if (typeof data === 'string') return data[0] === '#' && TAG_KEYS.has(key) ? [[TAG_KEYS.get(key), data.slice(1)]] : []
  if (typeof data !== 'object') return []
  return Object.entries(data).flatMap(([name, child]) => tagsReferredTo(child, Array.isArray(data) ? key : name))
}
