import { words } from './pack/families.ts'

const BY_TICKS: readonly [ticks: number, fuels: string][] = [
  [20000, 'lava_bucket'],
  [16000, 'coal_block'],
  [4001, 'dried_kelp_block'],
  [2400, 'blaze_rod'],
  [1600, 'coal charcoal'],
  [1200, '#boats'],
  [800, '#hanging_signs'],
  [
    300,
    `#logs #bamboo_blocks #planks #wooden_stairs #wooden_trapdoors #wooden_pressure_plates #wooden_shelves
    #wooden_fences #fence_gates #banners bamboo_mosaic bamboo_mosaic_stairs mangrove_roots ladder
    bookshelf chiseled_bookshelf lectern note_block jukebox daylight_detector chest trapped_chest barrel composter loom
    crafting_table cartography_table fletching_table smithing_table bow crossbow fishing_rod`,
  ],
  [200, '#signs #wooden_doors wooden_sword wooden_spear wooden_pickaxe wooden_axe wooden_shovel wooden_hoe'],
  [150, '#wooden_slabs bamboo_mosaic_slab'],
  [
    100,
    `#wool #wooden_buttons #saplings azalea flowering_azalea stick bowl
    dead_bush short_dry_grass tall_dry_grass leaf_litter`,
  ],
  [67, '#wool_carpets'],
  [50, 'bamboo scaffolding'],
]

/** How many ticks an item, or each member of an item `#tag`, burns in a furnace. The longest come first. */
export const FUELS: readonly (readonly [fuel: string, ticks: number])[] = BY_TICKS.flatMap(([ticks, fuels]) =>
  words(fuels).map((fuel) => [fuel, ticks] as const),
)

/** The item tag of what never burns, whatever other tag it is in. */
export const NOT_FUEL_TAG = 'non_flammable_wood'
