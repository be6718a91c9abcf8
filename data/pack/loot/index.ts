/** What blocks drop, as rules over names, and the other tables that the game rolls. notation.ts has the vocabulary. */
import { blockTypes } from '../../blocks.ts'
import { lootTableOfBlock } from '../../builtin-pack.ts'
import { fullId, type JsonObject } from '../../game-data.ts'
import { words } from '../families.ts'
import { furnishingLoot } from './furnishings.ts'
import { gatheringLoot } from './gathering.ts'
import { mineralLoot } from './minerals.ts'
import { mobLoot } from './mobs.ts'
import { item, pool, SURVIVES, type LootRule, type LootTables } from './notation.ts'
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

/** A table's `type`, by how its id starts. */
const TYPES: readonly (readonly [RegExp, string])[] = [
  [/^blocks/, 'block'],
  [/^entities/, 'entity'],
  [/^gameplay\/fishing/, 'fishing'],
  [/^gameplay\/piglin/, 'barter'],
  [/^gameplay/, 'gift'],
  [/^shearing/, 'shearing'],
  [/^(harvest|carve)/, 'block_interact'],
]

/** The table of every block that has its own. */
function blockLoot(): LootTables {
  const rules = RULES.map(([patterns, pools]) => ({ blocks: new RegExp(`^(${words(patterns).join('|')})$`), pools }))
  const owners = blockTypes.filter((type) => lootTableOfBlock(type) === `blocks/${type.name}`)
  return Object.fromEntries(
    owners.map(({ name }) => [`blocks/${name}`, rules.find(({ blocks }) => blocks.test(name))!.pools(name)]),
  )
}

/** Every loot table, as a file by its path in the pack. */
export function builtinLootFiles(): Map<string, JsonObject> {
  return new Map(
    Object.entries({ ...blockLoot(), ...mobLoot, ...gatheringLoot }).map(([id, pools]) => [
      `data/minecraft/loot_table/${id}.json`,
      { type: fullId(TYPES.find(([start]) => start.test(id))![1]), pools },
    ]),
  )
}
