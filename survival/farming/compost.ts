import { customItemId } from '../../recipes/index.ts'
import type { ItemStack } from '../../world/index.ts'

const BY_CHANCE: readonly [chance: number, items: string][] = [
  [1, 'cake pumpkin_pie'],
  [
    0.85,
    `hay_block bread baked_potato cookie brown_mushroom_block red_mushroom_block nether_wart_block warped_wart_block
    flowering_azalea torchflower pitcher_plant`,
  ],
  [
    0.65,
    `wheat carrot potato beetroot apple cocoa_beans nether_wart melon pumpkin carved_pumpkin
    brown_mushroom red_mushroom mushroom_stem crimson_fungus warped_fungus crimson_roots warped_roots shroomlight
    dandelion poppy blue_orchid allium azure_bluet red_tulip orange_tulip white_tulip pink_tulip oxeye_daisy cornflower
    lily_of_the_valley wither_rose open_eyeblossom closed_eyeblossom sunflower lilac rose_bush peony spore_blossom
    fern large_fern azalea moss_block pale_moss_block big_dripleaf lily_pad sea_pickle`,
  ],
  [
    0.5,
    `sugar_cane cactus melon_slice dried_kelp_block tall_grass flowering_azalea_leaves
    vine weeping_vines twisting_vines nether_sprouts glow_lichen`,
  ],
  [
    0.3,
    `oak_sapling spruce_sapling birch_sapling jungle_sapling acacia_sapling cherry_sapling dark_oak_sapling
    pale_oak_sapling mangrove_propagule oak_leaves spruce_leaves birch_leaves jungle_leaves acacia_leaves cherry_leaves
    dark_oak_leaves pale_oak_leaves mangrove_leaves azalea_leaves leaf_litter mangrove_roots hanging_roots
    wheat_seeds beetroot_seeds melon_seeds pumpkin_seeds torchflower_seeds pitcher_pod sweet_berries glow_berries
    kelp dried_kelp seagrass short_grass short_dry_grass tall_dry_grass bush firefly_bush small_dripleaf
    pink_petals wildflowers cactus_flower moss_carpet pale_moss_carpet pale_hanging_moss`,
  ],
]

/** The chance that an item adds a layer to a composter. */
export const COMPOST: ReadonlyMap<string, number> = new Map(
  BY_CHANCE.flatMap(([chance, items]) => items.split(/\s+/).map((item) => [item, chance] as const)),
)

/** Undefined for what a composter does not take. A pack's custom item never rots, whatever it looks like. */
export const compostChanceOf = (stack: ItemStack): number | undefined =>
  customItemId(stack) === undefined ? COMPOST.get(stack.item) : undefined
