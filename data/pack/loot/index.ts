/** What blocks drop, as rules over names. notation.ts has the vocabulary. */
import { blockTypes } from '../../blocks.ts'
import { lootTableOfBlock } from '../../builtin-pack.ts'
import type { JsonObject } from '../../game-data.ts'
import { words } from '../families.ts'
import { furnishingLoot } from './furnishings.ts'
import { mineralLoot } from './minerals.ts'
import { item, pool, SURVIVES, type LootRule } from './notation.ts'
import { plantLoot } from './plants.ts'

const NOTHING = `
  (soul_)?fire nether_portal (trial_)?spawner vault suspicious_.+ budding_amethyst reinforced_deepslate
  cake frogspawn frosted_ice powder_snow`

/** The first rule that fits wins. */
const RULES: readonly LootRule[] = [
  [NOTHING, () => []],
  ...mineralLoot,
  ...plantLoot,
  ...furnishingLoot,
  ['.+', (block) => [pool(item(block), SURVIVES)]],
]

/** The loot table of every block that has its own, as a file by its path in the pack. */
export function builtinLootFiles(): Map<string, JsonObject> {
  const rules = RULES.map(([patterns, pools]) => ({ blocks: new RegExp(`^(${words(patterns).join('|')})$`), pools }))
  const owners = blockTypes.filter((type) => lootTableOfBlock(type) === `blocks/${type.name}`)
  return new Map(
    owners.map(({ name }) => [
      `data/minecraft/loot_table/blocks/${name}.json`,
      { type: 'minecraft:block', pools: rules.find(({ blocks }) => blocks.test(name))!.pools(name) },
    ]),
  )
}
