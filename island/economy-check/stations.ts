/** The enchanting table and the cauldron as steps. */
import type { GameData } from '../../recipes/index.ts'
import type { ItemStack } from '../../world/index.ts'
import { factsOf } from './stacks.ts'
import { fact, leads, type Step } from './steps.ts'

/** The enchantments that change what blocks drop, at their best. */
const MINING = { silk_touch: 1, fortune: 3 }
const PICKAXE = 'diamond_pickaxe'

/** One pickaxe for each of them that the table offers. It takes any block that another tool does. */
export const enchantedPickaxes = ({ tags }: GameData): ItemStack[] =>
  Object.entries(MINING)
    .filter(([name]) => tags.has('enchantment', 'in_enchanting_table', name))
    .map(([name, level]) => ({ item: PICKAXE, count: 1, components: { enchantments: { [name]: level } } }))

export function stationSteps(data: GameData): Step[] {
  const shelves = [...data.tags.members('block', 'enchantment_power_provider')].map(fact.block)
  const [table, cauldron] = [fact.block('enchanting_table'), fact.block('cauldron')]
  return [
    leads([table, shelves, 'lapis_lazuli', PICKAXE], enchantedPickaxes(data).flatMap(factsOf)),
    leads([table, 'lapis_lazuli', 'book'], ['enchanted_book']),
    leads([cauldron, 'bucket', fact.block('pointed_dripstone'), fact.block('lava')], ['lava_bucket']),
    // In a snowy biome, which an island's settings offer.
    leads([cauldron, 'bucket'], ['powder_snow_bucket']),
  ]
}
