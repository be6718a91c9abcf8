import { fullId, type JsonObject } from '../../game-data.ts'

const EFFECTS: readonly [flowers: RegExp, effect: string, ticks: number][] = [
  [/dandelion$|^blue_orchid$/, 'saturation', 7],
  [/^allium$/, 'fire_resistance', 60],
  [/^(poppy|torchflower)$/, 'night_vision', 100],
  [/^cornflower$/, 'jump_boost', 100],
  [/_tulip$/, 'weakness', 140],
  [/^oxeye_daisy$/, 'regeneration', 140],
  [/^wither_rose$/, 'wither', 140],
  [/^closed_eyeblossom$/, 'nausea', 140],
  [/^(azure_bluet|open_eyeblossom)$/, 'blindness', 220],
  [/^lily_of_the_valley$/, 'poison', 220],
]

/** The components of a suspicious stew made with this flower. */
export function stewComponents(flower: string): JsonObject {
  const rule = EFFECTS.find(([flowers]) => flowers.test(flower))
  if (!rule) throw new Error(`No stew effect for ${flower}`)
  return { 'minecraft:suspicious_stew_effects': [{ id: fullId(rule[1]), duration: rule[2] }] }
}
