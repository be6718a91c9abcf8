/** What fishing, picking and carving give. */
import { fullId, type JsonObject } from '../../game-data.ts'
import {
  between,
  condition,
  count,
  item,
  itIs,
  modifier,
  oneOf,
  pool,
  range,
  stateIs,
  table,
  weighted,
  when,
  type LootTables,
} from './notation.ts'

const OPEN_WATER = itIs({ type_specific: { type: 'minecraft:fishing_hook', in_open_water: true } })
const IN_JUNGLE = condition('location_check', {
  predicate: { biomes: ['', 'sparse_', 'bamboo_'].map((kind) => fullId(`${kind}jungle`)) },
})
const ENCHANTED = modifier('enchant_with_levels', { levels: 30, options: '#minecraft:on_random_loot' })

/** At most this share of the durability is left. */
const worn = (left: number) => modifier('set_damage', { damage: range(0, left) })

const byWeights = (weights: Record<string, number>): JsonObject[] =>
  Object.entries(weights).map(([name, weight]) => weighted(weight, item(name)))

export const gatheringLoot: LootTables = {
  'gameplay/fishing': [
    oneOf(
      weighted(10, table('gameplay/fishing/junk'), -2),
      weighted(5, when([OPEN_WATER], table('gameplay/fishing/treasure')), 2),
      weighted(85, table('gameplay/fishing/fish'), -1),
    ),
  ],
  'gameplay/fishing/fish': [oneOf(...byWeights({ cod: 60, salmon: 25, pufferfish: 13, tropical_fish: 2 }))],
  'gameplay/fishing/junk': [
    oneOf(
      ...byWeights({
        lily_pad: 17,
        bone: 10,
        bowl: 10,
        leather: 10,
        rotten_flesh: 10,
        tripwire_hook: 10,
        stick: 5,
        string: 5,
      }),
      weighted(10, item('potion', modifier('set_potion', { id: 'minecraft:water' }))),
      weighted(10, when([IN_JUNGLE], item('bamboo'))),
      weighted(10, item('leather_boots', worn(0.9))),
      weighted(2, item('fishing_rod', worn(0.9))),
      item('ink_sac', count(10)),
    ),
  ],
  'gameplay/fishing/treasure': [
    oneOf(
      ...['name_tag', 'nautilus_shell', 'saddle'].map((name) => item(name)),
      ...['bow', 'fishing_rod'].map((name) => item(name, worn(0.25), ENCHANTED)),
      item('book', ENCHANTED),
    ),
  ],
  'harvest/sweet_berry_bush': [
    pool(item('sweet_berries'), stateIs('sweet_berry_bush', { age: 3 })),
    pool(item('sweet_berries', between(1, 2))),
  ],
  'harvest/cave_vine': [pool(item('glow_berries'))],
  'carve/pumpkin': [pool(item('pumpkin_seeds', count(4)))],
}
