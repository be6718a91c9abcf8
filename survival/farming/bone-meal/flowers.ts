import type { BlockState } from '../../../data/index.ts'
import { HORIZONTALS, type Random } from '../../../world/index.ts'
import { oneOf, weighted, type Weights } from '../sites.ts'

const evenly = (names: string, weight = 1): Weights =>
  Object.fromEntries(names.split(' ').map((name) => [name, weight]))

const TULIPS = evenly('red_tulip orange_tulip white_tulip pink_tulip')
const FIELD = 'poppy azure_bluet oxeye_daisy cornflower'
const COMMON: Weights = { poppy: 2, dandelion: 1 }
const BARREN = /badlands$|_peaks$|^(grove|snowy_slopes|lush_caves|mangrove_swamp|mushroom_fields|the_void)$/

/** Vanilla sorts some of these into patches by position. Here each can come up anywhere in its biome. */
const BY_BIOME: readonly [RegExp, Weights][] = [
  [/^(plains|sunflower_plains|dripstone_caves|deep_dark)$/, { dandelion: 40, ...evenly(FIELD, 5), ...TULIPS }],
  [/^flower_forest$/, { ...evenly(`${FIELD} dandelion allium lily_of_the_valley`), ...TULIPS }],
  [/^meadow$/, { ...evenly(`${FIELD} dandelion allium short_grass tall_grass`), wildflowers: 8 }],
  [/birch_forest$/, { ...COMMON, wildflowers: 3 }],
  [/^swamp$/, { blue_orchid: 1 }],
  [/^cherry_grove$/, { pink_petals: 1 }],
  [/^pale_garden$/, { closed_eyeblossom: 1 }],
]

/** A flower that bone meal brings up in that biome of the Overworld, if any does. */
export function flowerOf(biome: string, random: Random): BlockState | undefined {
  if (BARREN.test(biome)) return undefined
  const flower = weighted(random, BY_BIOME.find(([biomes]) => biomes.test(biome))?.[1] ?? COMMON)
  if (!flower.has('flower_amount')) return flower
  return flower.with({ flower_amount: random.int(1, 4), facing: oneOf(random, HORIZONTALS)! })
}
