/** One line of a biome's list: how often it is drawn, and the size of its pack. */
export interface SpawnEntry {
  readonly type: string
  readonly weight: number
  readonly min: number
  readonly max: number
}

const entry = (type: string, weight: number, min = 4, max = min): SpawnEntry => ({ type, weight, min, max })
const lone = (type: string, weight: number) => entry(type, weight, 1)

/** The overworld's usual monsters, of which biomes vary three weights. */
const usual = ({ zombie = 95, villager = 5, skeleton = 100 }, ...others: SpawnEntry[]): SpawnEntry[] => [
  ...[entry('zombie', zombie), lone('zombie_villager', villager), entry('skeleton', skeleton)],
  ...[entry('spider', 100), entry('creeper', 100), entry('slime', 100), entry('enderman', 10, 1, 4), lone('witch', 5)],
  ...others,
]

const NETHER = /^(nether_wastes|basalt_deltas|soul_sand_valley|(crimson|warped)_forest)$/
const END = /^end_|^(the_end|small_end_islands)$/

/** By biome; the first that matches counts. */
const MONSTERS: readonly (readonly [RegExp, readonly SpawnEntry[]])[] = [
  [/^(deep_dark|mushroom_fields|the_void)$/, []],
  [/^(sunflower_)?plains$|savanna/, usual({ zombie: 90 }, lone('zombie_horse', 5))],
  [/^desert$/, usual({ zombie: 19, villager: 1, skeleton: 50 }, entry('husk', 80), entry('parched', 50))],
  [/^jungle$/, usual({}, entry('ocelot', 2, 1, 3))],
  [/^bamboo_jungle$/, usual({}, lone('ocelot', 2))],
  [/swamp$/, usual({ skeleton: 70 }, entry('bogged', 30), lone('slime', 1))],
  [/^snowy_plains$/, usual({ zombie: 90, skeleton: 20 }, entry('stray', 80), lone('zombie_horse', 5))],
  [/^ice_spikes$/, usual({ skeleton: 20 }, entry('stray', 80))],
  [/^old_growth_pine_taiga$/, usual({ zombie: 100, villager: 25 })],
  [/ocean$/, usual({}, lone('drowned', 5))],
  [/^river$/, usual({}, lone('drowned', 100))],
  [/^frozen_river$/, usual({}, lone('drowned', 1))],
  [/^dripstone_caves$/, usual({}, entry('drowned', 95))],
  [
    /^nether_wastes$/,
    [
      entry('zombified_piglin', 100),
      entry('ghast', 50),
      entry('piglin', 15),
      entry('magma_cube', 2),
      entry('enderman', 1),
    ],
  ],
  [/^basalt_deltas$/, [entry('magma_cube', 100, 2, 5), lone('ghast', 40)]],
  [/^soul_sand_valley$/, [entry('ghast', 50), entry('skeleton', 20, 5), entry('enderman', 1)]],
  [/^crimson_forest$/, [entry('hoglin', 9, 3, 4), entry('piglin', 5, 3, 4), entry('zombified_piglin', 1, 2, 4)]],
  [/^warped_forest$/, [entry('enderman', 1)]],
  [END, [entry('enderman', 10)]],
  [/./, usual({})],
]

/** What appears in a Nether fortress, whatever the biome. */
export const FORTRESS_SPAWNS: readonly SpawnEntry[] = [
  ...[entry('blaze', 10, 2, 3), entry('wither_skeleton', 8, 5), entry('zombified_piglin', 5)],
  ...[entry('magma_cube', 3), entry('skeleton', 2, 5)],
]

/** What appears on the floors of the End's towers. */
export const TOWER_SPAWNS: readonly SpawnEntry[] = [lone('shulker', 1)]

const FARM = [entry('sheep', 12), entry('pig', 10), entry('chicken', 10), entry('cow', 8)]

/**
 * What appears by itself in a biome. The monsters are vanilla's. The animals are not: every overworld biome has the four
 * farm animals and no others.
 */
export function spawnList(biome: string, category: 'monster' | 'animal'): readonly SpawnEntry[] {
  if (category === 'monster') return MONSTERS.find(([biomes]) => biomes.test(biome))![1]
  if (NETHER.test(biome) || END.test(biome)) return []
  return biome.endsWith('jungle') ? [...FARM, entry('chicken', 10)] : FARM
}
