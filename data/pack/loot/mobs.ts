/** What mobs drop, and what sheep and hens give alive. Nothing rides here, so jockeys' extra drops are left out. */
import type { JsonObject } from '../../game-data.ts'
import { COLOURS, words } from '../families.ts'
import {
  between,
  condition,
  firstOf,
  item,
  itIs,
  modifier,
  oneOf,
  pool,
  range,
  table,
  times,
  weighted,
  when,
  type LootTables,
} from './notation.ts'

const LOOTING = modifier('enchanted_count_increase', { enchantment: 'minecraft:looting', count: range(0, 1) })
const BY_PLAYER = condition('killed_by_player')
const killerIs = (entity: string, predicate: JsonObject) => condition('entity_properties', { entity, predicate })

const FIRE_ASPECT = { predicates: { 'minecraft:enchantments': [{ enchantments: '#minecraft:smelts_loot' }] } }
const BURNT = [
  itIs({ flags: { is_on_fire: true } }),
  killerIs('direct_attacker', { equipment: { mainhand: FIRE_ASPECT } }),
]
const COOKED = when([condition('any_of', { terms: BURNT })], modifier('furnace_smelt'))

/** One time in 40, and one more in 100 for each level of Looting. */
const RARELY = condition('random_chance_with_enchanted_bonus', {
  enchantment: 'minecraft:looting',
  unenchanted_chance: 0.025,
  enchanted_chance: { type: 'minecraft:linear', base: 0.035, per_level_above_first: 0.01 },
})

/** One more in 16 for each level of Looting. */
const HALF_THE_TIME = condition('random_chance_with_enchanted_bonus', {
  enchantment: 'minecraft:looting',
  unenchanted_chance: 0.5,
  enchanted_chance: { type: 'minecraft:linear', base: 0.5625, per_level_above_first: 0.0625 },
})

const some = (name: string, min = 0, max = 2) => item(name, between(min, max), LOOTING)
const meat = (name: string, most: number) => pool(item(name, ...(most > 1 ? [between(1, most)] : []), COOKED, LOOTING))

const ANY_DISC = { type: 'minecraft:tag', name: 'minecraft:creeper_drop_music_discs', expand: true }
const WITCH_POCKETS = words('glowstone_dust sugar spider_eye glass_bottle gunpowder').map((name) => some(name))
const EGGS = { temperate: 'egg', warm: 'brown_egg', cold: 'blue_egg' }

const unshorn = (colour: string) =>
  itIs({ components: { 'minecraft:sheep/color': colour }, type_specific: { type: 'minecraft:sheep', sheared: false } })

/** A table that ends with a sheep's wool, and beneath it one table for each colour. */
function withWool(id: string, others: JsonObject[], amount: (wool: JsonObject) => JsonObject): LootTables {
  const byColour = COLOURS.map((colour) => when([unshorn(colour)], table(`${id}/${colour}`)))
  return {
    [id]: [...others, pool(firstOf(...byColour))],
    ...Object.fromEntries(COLOURS.map((colour) => [`${id}/${colour}`, [amount(pool(item(`${colour}_wool`)))]])),
  }
}

const laid = Object.entries(EGGS).map(([variant, egg]) =>
  when([itIs({ components: { 'minecraft:chicken/variant': `minecraft:${variant}` } })], item(egg)),
)

const ZOMBIE = [
  pool(some('rotten_flesh')),
  when([BY_PLAYER, RARELY], oneOf(item('iron_ingot'), item('carrot'), item('potato', COOKED))),
]

const SOUL_SPEED = modifier('enchant_randomly', { options: 'minecraft:soul_speed' })
const filled = (bottle: string, potion: string) => item(bottle, modifier('set_potion', { id: `minecraft:${potion}` }))
const heap = (name: string, min: number, max: number) => item(name, between(min, max))
const alike = (weight: number, ...entries: JsonObject[]) => entries.map((entry) => weighted(weight, entry))
const BARTERED = [
  ...alike(5, item('book', SOUL_SPEED)),
  ...alike(
    8,
    item('iron_boots', SOUL_SPEED),
    filled('potion', 'fire_resistance'),
    filled('splash_potion', 'fire_resistance'),
  ),
  ...alike(10, filled('potion', 'water'), heap('iron_nugget', 10, 36), heap('ender_pearl', 2, 4), item('dried_ghast')),
  ...alike(20, heap('string', 3, 9), heap('quartz', 5, 12)),
  ...alike(40, item('obsidian'), heap('crying_obsidian', 1, 3), item('fire_charge'), heap('leather', 2, 4)),
  ...alike(40, heap('soul_sand', 2, 8), heap('nether_brick', 2, 8), heap('spectral_arrow', 6, 12)),
  ...alike(40, heap('gravel', 8, 16), heap('blackstone', 8, 16)),
]

export const mobLoot: LootTables = {
  'entities/zombie': ZOMBIE,
  'entities/zombie_villager': ZOMBIE,
  ...{ 'entities/villager': [], 'entities/wandering_trader': [], 'entities/piglin': [] },
  'entities/iron_golem': [pool(item('poppy', between(0, 2))), pool(item('iron_ingot', between(3, 5)))],
  'entities/shulker': [when([HALF_THE_TIME], pool(item('shulker_shell')))],
  'entities/blaze': [pool(some('blaze_rod', 0, 1), BY_PLAYER)],
  'entities/magma_cube': [
    pool(some('magma_cream', -2, 1), itIs({ type_specific: { type: 'minecraft:slime', size: { min: 2 } } })),
  ],
  'entities/wither_skeleton': [
    ...[pool(some('coal', -1, 1)), pool(some('bone'))],
    pool(item('wither_skeleton_skull'), BY_PLAYER, RARELY),
  ],
  'entities/zombified_piglin': [
    ...[pool(some('rotten_flesh', 0, 1)), pool(some('gold_nugget', 0, 1))],
    pool(item('gold_ingot'), BY_PLAYER, RARELY),
  ],
  'gameplay/piglin_bartering': [oneOf(...BARTERED)],
  'entities/skeleton': [pool(some('arrow')), pool(some('bone'))],
  'entities/creeper': [pool(some('gunpowder')), pool(ANY_DISC, killerIs('attacker', { type: '#minecraft:skeletons' }))],
  'entities/spider': [pool(some('string')), pool(some('spider_eye', -1, 1), BY_PLAYER)],
  'entities/enderman': [pool(some('ender_pearl', 0, 1))],
  'entities/witch': [times(1, 3, oneOf(...WITCH_POCKETS, weighted(2, some('stick')))), pool(some('redstone', 4, 8))],
  'entities/slime': [pool(some('slime_ball'), itIs({ type_specific: { type: 'minecraft:slime', size: 1 } }))],
  'entities/cow': [pool(some('leather')), meat('beef', 3)],
  'entities/pig': [meat('porkchop', 3)],
  'entities/chicken': [pool(some('feather')), meat('chicken', 1)],
  ...withWool('entities/sheep', [meat('mutton', 2)], (wool) => wool),
  ...withWool('shearing/sheep', [], (wool) => times(1, 3, wool)),
  'gameplay/chicken_lay': [pool(firstOf(...laid))],
}
