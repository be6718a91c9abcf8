import type { BlockState, BlockType } from '../../data/index.ts'

export interface Flammability {
  /** How readily fire appears in the air beside it. */
  readonly catches: number
  /** How readily fire beside it consumes it. */
  readonly burns: number
  /** Lava lights fires beside it, whether or not it can be consumed. */
  readonly tinder: boolean
}

const WOOD = '(oak|spruce|birch|jungle|acacia|dark_oak|pale_oak|mangrove|cherry|bamboo|bamboo_mosaic)'
const FLOWERS =
  /^(dandelion|golden_dandelion|poppy|blue_orchid|allium|azure_bluet|[a-z]+_tulip|oxeye_daisy|cornflower|lily_of_the_valley|torchflower|wither_rose|(open|closed)_eyeblossom)$/

/** Names, how they catch and how they burn. The first match wins. */
const ODDS: readonly [RegExp, number, number][] = [
  [
    new RegExp(`^${WOOD}_(planks|slab|stairs|fence|fence_gate)$|^(bamboo_mosaic|mangrove_roots|composter|beehive)$`),
    5,
    20,
  ],
  [/_(log|wood)$|^(stripped_)?bamboo_block$|^coal_block$/, 5, 5],
  [/_(leaves|wool)$|^(flowering_)?azalea$|^(dried_kelp_block|hanging_roots)$/, 30, 60],
  [new RegExp(`^${WOOD}_shelf$|^(bookshelf|lectern|bee_nest)$`), 30, 20],
  [/^pale_(moss_block|moss_carpet|hanging_moss)$/, 5, 100],
  [/(?<!moss)_carpet$|^hay_block$/, 60, 20],
  [/^(tnt|vine|glow_lichen)$/, 15, 100],
  [/^target$/, 15, 20],
  [/^cave_vines/, 15, 60],
  [/^(bamboo|scaffolding)$/, 60, 60],
  [FLOWERS, 60, 100],
  [
    /^(short|tall)_(dry_)?grass$|^(large_)?fern$|^((dead|rose|sweet_berry|firefly)_)?bush$|^(big|small)_dripleaf/,
    60,
    100,
  ],
  [/^(sunflower|lilac|peony|pitcher_plant|pink_petals|wildflowers|leaf_litter|cactus_flower|spore_blossom)$/, 60, 100],
]

const TINDER_ONLY = new RegExp(
  `^${WOOD}_(door|trapdoor|pressure_plate|(wall_)?(hanging_)?sign)$|_(bed|banner|mushroom_block)$|campfire$|` +
    '^(crafting|cartography|fletching|smithing)_table$|' +
    '^(chest|trapped_chest|barrel|loom|jukebox|note_block|daylight_detector|chiseled_bookshelf|mushroom_stem|bamboo_sapling)$',
)
/** These burn, but lava does not light them. */
const NO_TINDER =
  /^(coal_block|hay_block|dried_kelp_block|target|scaffolding|sweet_berry_bush|spore_blossom|pink_petals|wildflowers|leaf_litter|glow_lichen)$|^(flowering_)?azalea$|^cave_vines|dripleaf/

const FIREPROOF: Flammability = { catches: 0, burns: 0, tinder: false }
const known = new Map<BlockType, Flammability>()

function lookUp(name: string): Flammability {
  const [, catches, burns] = ODDS.find(([names]) => names.test(name)) ?? [undefined, 0, 0]
  return { catches, burns, tinder: burns > 0 ? !NO_TINDER.test(name) && !FLOWERS.test(name) : TINDER_ONLY.test(name) }
}

/** What holds water does not burn. */
export function flammabilityOf({ type, fluid }: BlockState): Flammability {
  if (fluid) return FIREPROOF
  let flammability = known.get(type)
  if (!flammability) known.set(type, (flammability = lookUp(type.name)))
  return flammability
}

export const canBurn = (state: BlockState): boolean => flammabilityOf(state).catches > 0
