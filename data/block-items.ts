import { blockType } from './blocks.ts'
import { itemType } from './items.ts'

/** Items that place a block of another name. */
const PLACED_AS: ReadonlyMap<string, string> = new Map([
  ['wheat_seeds', 'wheat'],
  ['beetroot_seeds', 'beetroots'],
  ['melon_seeds', 'melon_stem'],
  ['pumpkin_seeds', 'pumpkin_stem'],
  ['torchflower_seeds', 'torchflower_crop'],
  ['pitcher_pod', 'pitcher_crop'],
  ['carrot', 'carrots'],
  ['potato', 'potatoes'],
  ['cocoa_beans', 'cocoa'],
  ['sweet_berries', 'sweet_berry_bush'],
  ['glow_berries', 'cave_vines'],
  ['redstone', 'redstone_wire'],
  ['string', 'tripwire'],
  ['powder_snow_bucket', 'powder_snow'],
])
const PLACED_BY = new Map([...PLACED_AS].map(([item, block]) => [block, item]))

/** Blocks that are a form of another block, and how to get that one's name. */
const FORMS: readonly [RegExp, string][] = [
  [/(^|_)wall_(?=torch|sign|hanging_sign|banner|head|skull|fan)/, '$1'],
  [/^potted_(.*azalea)_bush$/, '$1'],
  [/^(potted|attached)_/, ''],
  [/^(kelp|.*_vines)_plant$/, '$1'],
  [/^.*_(cauldron|cake)$/, '$1'],
  [/^tall_(seagrass)$/, '$1'],
  [/^(bamboo)_sapling$/, '$1'],
  [/^(big_dripleaf)_stem$/, '$1'],
  [/^(piston)_head$/, '$1'],
]

/** The block that an item places: the standing one, where there is also one for walls. */
export function blockOfItem(item: string): string | undefined {
  // Wheat is the one item named after a block that it does not place.
  if (item === 'air' || item === 'wheat' || !itemType(item)) return undefined
  return PLACED_AS.get(item) ?? blockType(item)?.name
}

/** The item that picking a block gives. Fluids, fire and portals have none. */
export function itemOfBlock(block: string): string | undefined {
  const form = FORMS.find(([pattern]) => pattern.test(block))
  const name = form ? block.replace(...form) : block
  return PLACED_BY.get(name) ?? (blockOfItem(name) ? name : undefined)
}
