import { DIGGING_TOOLS } from '../families.ts'
import { anyOf, forEach, type TagRules } from './rules.ts'

const ARMOUR = '#{foot,leg,chest,head}_armor'
const DIGGERS = `#${anyOf(DIGGING_TOOLS)}s`
const LEATHER_GEAR = 'leather_*'

/** Item tags for tools, weapons and armour: their kinds, what mends them and which enchantments they take. */
export const equipmentTags: TagRules = {
  ...forEach([...DIGGING_TOOLS, 'sword', 'spear'], (tool) => ({ [`${tool}s`]: `*_${tool}` })),
  head_armor: '*_helmet',
  chest_armor: '*_chestplate',
  leg_armor: '*_leggings',
  foot_armor: '*_boots',
  trimmable_armor: ARMOUR,
  trim_materials: '*_ingot diamond emerald lapis_lazuli redstone quartz amethyst_shard resin_brick',
  freeze_immune_wearables: LEATHER_GEAR,
  cauldron_can_remove_dye: `${LEATHER_GEAR} wolf_armor`,
  '{gaze_disguise,map_invisibility}_equipment': 'carved_pumpkin',
  cluster_max_harvestables: '*_pickaxe',
  breaks_decorated_pots: `${DIGGERS} #swords mace trident`,

  ...forEach(['copper', 'iron', 'gold', 'netherite'], (metal) => ({
    [`{${metal}_tool_materials,repairs_${metal}_armor}`]: `${metal}_ingot`,
  })),
  '{diamond_tool_materials,repairs_diamond_armor}': 'diamond',
  wooden_tool_materials: '#planks',
  'stone_{tool,crafting}_materials': 'cobblestone blackstone cobbled_deepslate',
  repairs_chain_armor: 'iron_ingot',
  repairs_leather_armor: 'leather',
  repairs_turtle_helmet: 'turtle_scute',
  repairs_wolf_armor: 'armadillo_scute',

  ...forEach(['foot', 'leg', 'chest', 'head'], (part) => ({ [`enchantable/${part}_armor`]: `#${part}_armor` })),
  ...forEach(['bow', 'crossbow', 'mace', 'trident'], (weapon) => ({ [`enchantable/${weapon}`]: weapon })),
  'enchantable/armor': '#enchantable/{foot,leg,chest,head}_armor',
  'enchantable/equippable': `${ARMOUR} elytra #skulls carved_pumpkin`,
  'enchantable/sweeping': '#swords',
  'enchantable/lunge': '#spears',
  'enchantable/melee_weapon': '#swords #spears',
  'enchantable/fire_aspect': '#enchantable/melee_weapon mace',
  'enchantable/sharp_weapon': '#enchantable/melee_weapon #axes',
  'enchantable/weapon': '#enchantable/sharp_weapon mace',
  'enchantable/mining_loot': DIGGERS,
  'enchantable/mining': `${DIGGERS} shears`,
  'enchantable/fishing': 'fishing_rod',
  'enchantable/durability': `
    ${ARMOUR} elytra shield #swords #spears {,cross}bow mace trident
    ${DIGGERS} shears brush flint_and_steel fishing_rod *_on_a_stick`,
  'enchantable/vanishing': '#enchantable/durability #skulls carved_pumpkin compass',
}
