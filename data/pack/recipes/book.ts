/** Where each recipe goes in the recipe book. In each list the first rule that fits wins. */
import { blockType } from '../../blocks.ts'
import { itemType } from '../../items.ts'
import { COLOURS, WOODS, words } from '../families.ts'

const COLOUR = `(?:${COLOURS.join('|')})`
const WOOD = `(?:${WOODS.join('|')})`
const AGED = '(?:exposed_|weathered_|oxidized_)?'

/** Matches a whole name that fits any of the patterns, which have spaces between them. */
export const oneOf = (patterns: string) => new RegExp(`^(?:${words(patterns).join('|')})$`)

/** By the recipe's id. A group may use what its pattern captures. */
const GROUPS: readonly [RegExp, string][] = [
  [oneOf(`${WOOD}_chest_(boat|raft)`), 'chest_boat'],
  [oneOf(`${WOOD}_(boat|raft)`), 'boat'],
  [oneOf(`${WOOD}_(planks|shelf|hanging_sign)`), '$1'],
  [oneOf(`${WOOD}_(button|door|fence|fence_gate|pressure_plate|sign|slab|stairs|trapdoor)`), 'wooden_$1'],
  [oneOf('.+_(wood|hyphae)'), 'bark'],
  [oneOf(`${COLOUR}_(banner|bed|concrete_powder|harness|stained_glass|stained_glass_pane)(_from_.+)?`), '$1'],
  [oneOf(`${COLOUR}_candle`), 'dyed_candle'],
  [oneOf(`${COLOUR}_terracotta`), 'stained_terracotta'],
  [oneOf('dye_.+_wool'), 'wool'],
  [oneOf('dye_.+_(bed|carpet|harness)'), '$1_dye'],
  [oneOf('.+_carpet'), 'carpet'],
  [oneOf('bone_meal.*'), 'bonemeal'],
  [oneOf('stick(_from_.+)?'), 'sticks'],
  [oneOf('dried_ghast'), 'dry_ghast'],
  [oneOf(`waxed_${AGED}copper(_block)?_from_.+`), 'waxed_copper_block'],
  [
    oneOf(`waxed_${AGED}(copper_(?:bar|chain|chest|door|golem_statue|lantern|trapdoor)|lightning_rod)s?_from_.+`),
    'waxed_$1',
  ],
]

/** Results whose recipes are grouped under the result's own name. */
const OWN_GROUP = oneOf(`
  (?!green|lime|purple).+_dye .+_ingot waxed_.+ .*copper_(bulb|grate) mossy_(cobblestone|stone_bricks)
  (rabbit|suspicious)_stew sugar`)

export function groupOf(id: string, result: string): string | undefined {
  const rule = GROUPS.find(([pattern]) => pattern.test(id))
  if (rule) return id.replace(...rule)
  return OWN_GROUP.test(result) ? result : undefined
}

const REDSTONE = oneOf(`
  .+_(button|door|trapdoor|fence_gate|pressure_plate|bulb) redstone.* .*piston (honey|slime|note)_block
  repeater comparator observer lever target tripwire_hook daylight_detector calibrated_sculk_sensor lightning_rod
  dispenser dropper hopper crafter lectern trapped_chest tnt`)

/** Besides what wears out. */
const EQUIPMENT = oneOf('.*arrow .*compass .+_harness bundle clock lead name_tag saddle spyglass')

/** Blocks that furnish or do a job, and items that merely share a block's name. */
const NOT_FOR_BUILDING = oneOf(`
  .+_(fence|wall|sign|shelf|banner|bed|carpet|pane|table|bars|chain|pot) .*(candle|torch|rail|chest|furnace|campfire)
  (soul_|copper_)?lantern anvil barrel brewing_stand cauldron composter grindstone loom smoker stonecutter
  beacon conduit jukebox lodestone respawn_anchor shulker_box beehive creaking_heart end_rod ladder scaffolding
  bamboo_mosaic honeycomb_block cake snow wheat resin_clump golden_dandelion`)

export function categoryOf(result: string): 'building' | 'redstone' | 'equipment' | 'misc' {
  if (REDSTONE.test(result)) return 'redstone'
  if (result.endsWith('_on_a_stick')) return 'misc'
  if (EQUIPMENT.test(result) || itemType(result)!.maxDamage > 0) return 'equipment'
  if (result.startsWith('waxed_')) return 'building'
  return blockType(result) && !NOT_FOR_BUILDING.test(result) ? 'building' : 'misc'
}
