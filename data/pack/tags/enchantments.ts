import type { TagRules } from './rules.ts'

const COMMON_TREASURE = '*_curse frost_walker mending'
const TREASURE = `${COMMON_TREASURE} soul_speed swift_sneak wind_burst`

export const enchantmentTags: TagRules = {
  curse: '*_curse',
  treasure: TREASURE,
  non_treasure: `* ${TREASURE.replace(/\S+/g, '-$&')}`,
  double_trade_price: '#treasure',
  '{in_enchanting_table,on_mob_spawn_equipment,on_traded_equipment}': '#non_treasure',
  '{on_random_loot,tradeable}': `#non_treasure ${COMMON_TREASURE}`,

  'exclusive_set/armor': '*protection',
  'exclusive_set/boots': 'depth_strider frost_walker',
  'exclusive_set/bow': 'infinity mending',
  'exclusive_set/crossbow': 'multishot piercing',
  'exclusive_set/damage': 'sharpness smite bane_of_arthropods impaling density breach',
  'exclusive_set/mining': 'fortune silk_touch',
  'exclusive_set/riptide': 'channeling loyalty',

  'prevents_{bee_spawns_when_mining,decorated_pot_shattering,ice_melting,infested_spawns}': 'silk_touch',
  smelts_loot: 'fire_aspect',

  // Clients list enchantments in this order: curses, powers, damage, protection, loot, speed, upkeep.
  tooltip_order: `
    *_curse
    riptide channeling wind_burst frost_walker lunge
    sharpness smite bane_of_arthropods impaling power density breach
    piercing sweeping_edge multishot fire_aspect flame knockback punch
    protection *_protection feather_falling
    fortune looting silk_touch luck_of_the_sea
    efficiency quick_charge lure respiration aqua_affinity soul_speed swift_sneak depth_strider
    thorns loyalty unbreaking infinity mending`,
}
