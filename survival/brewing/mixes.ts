/** What each ingredient makes of each potion. */
import { shortId } from '../../data/index.ts'
import type { ItemStack, Slot } from '../../world/index.ts'
import { plainItemOf } from '../items/plain.ts'

/** These make their potion of an awkward one, and a mundane one of water. */
const STARTERS = {
  breeze_rod: 'wind_charged',
  slime_block: 'oozing',
  stone: 'infested',
  cobweb: 'weaving',
  magma_cream: 'fire_resistance',
  rabbit_foot: 'leaping',
  sugar: 'swiftness',
  glistering_melon_slice: 'healing',
  spider_eye: 'poison',
  ghast_tear: 'regeneration',
  blaze_powder: 'strength',
}
/** These do nothing to water. */
const FUSSY_STARTERS = {
  golden_carrot: 'night_vision',
  turtle_helmet: 'turtle_master',
  pufferfish: 'water_breathing',
  phantom_membrane: 'slow_falling',
}
const FROM_WATER = { nether_wart: 'awkward', glowstone_dust: 'thick', redstone: 'mundane' }
const CORRUPTED = {
  water: 'weakness',
  night_vision: 'invisibility',
  long_night_vision: 'long_invisibility',
  leaping: 'slowness',
  long_leaping: 'long_slowness',
  swiftness: 'slowness',
  long_swiftness: 'long_slowness',
  healing: 'harming',
  strong_healing: 'strong_harming',
  poison: 'harming',
  long_poison: 'harming',
  strong_poison: 'strong_harming',
}
const GRADED = ['leaping', 'slowness', 'turtle_master', 'swiftness', 'poison', 'regeneration', 'strength']
const LONGER = [
  ...GRADED,
  'night_vision',
  'invisibility',
  'fire_resistance',
  'water_breathing',
  'weakness',
  'slow_falling',
]
const STRONGER = [...GRADED, 'healing', 'harming']

export type Mix = readonly [from: string, ingredient: string, to: string]

export const POTION_MIXES: readonly Mix[] = [
  ...Object.entries(FROM_WATER).map(([ingredient, to]): Mix => ['water', ingredient, to]),
  ...Object.keys(STARTERS).map((ingredient): Mix => ['water', ingredient, 'mundane']),
  ...Object.entries({ ...STARTERS, ...FUSSY_STARTERS }).map(([ingredient, to]): Mix => ['awkward', ingredient, to]),
  ...Object.entries(CORRUPTED).map(([from, to]): Mix => [from, 'fermented_spider_eye', to]),
  ...LONGER.map((from): Mix => [from, 'redstone', `long_${from}`]),
  ...STRONGER.map((from): Mix => [from, 'glowstone_dust', `strong_${from}`]),
]

/** These change the bottle, and keep the potion. */
export const BOTTLE_MIXES: readonly Mix[] = [
  ['potion', 'gunpowder', 'splash_potion'],
  ['splash_potion', 'dragon_breath', 'lingering_potion'],
]

const BOTTLES = new Set(['potion', 'splash_potion', 'lingering_potion', 'glass_bottle'])
const INGREDIENTS = new Set([...POTION_MIXES, ...BOTTLE_MIXES].map(([, ingredient]) => ingredient))

export const isBottle = (stack: ItemStack): boolean => BOTTLES.has(plainItemOf(stack) ?? '')
export const isIngredient = (stack: ItemStack): boolean => INGREDIENTS.has(plainItemOf(stack) ?? '')

function potionIn({ components }: ItemStack): string | undefined {
  const contents = components?.potion_contents
  const potion = typeof contents === 'object' && contents !== null && 'potion' in contents ? contents.potion : contents
  return typeof potion === 'string' ? shortId(potion) : undefined
}

/** What the bottle becomes, or undefined if it stays as it is. As in vanilla, it keeps no name or custom effect. */
export function mixed(bottle: Slot | undefined, ingredient: string): ItemStack | undefined {
  const potion = bottle && isBottle(bottle) && bottle.item !== 'glass_bottle' && potionIn(bottle)
  if (!potion) return undefined
  const madeOf = (mixes: readonly Mix[], from: string) =>
    mixes.find((mix) => mix[0] === from && mix[1] === ingredient)?.[2]
  const [item, brew] = [madeOf(BOTTLE_MIXES, bottle.item), madeOf(POTION_MIXES, potion)]
  if (!item && !brew) return undefined
  return { item: item ?? bottle.item, count: bottle.count, components: { potion_contents: { potion: brew ?? potion } } }
}
