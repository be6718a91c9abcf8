/** Chooses enchantments as the game's enchanting table does, among those that act on this server. */
import { type Enchantment, makeOf, OFFERED_ENCHANTMENTS, powerAt } from '../../data/index.ts'
import { componentOf, type ItemStack, type Random } from '../../world/index.ts'
import type { Tags } from '../tags.ts'
import { numberOf, objectOf } from '../types/components.ts'
import { areRivals, type Levels } from './enchanted.ts'
import { byWeight } from './numbers.ts'

/** What is on offer: an item, and the enchantments that a table allows, or undefined for all. */
export interface Offer {
  readonly tags: Tags
  readonly stack: ItemStack
  readonly options: ReadonlySet<string> | undefined
}

/** 0 for what no table enchants. */
export function enchantabilityOf(stack: ItemStack): number {
  const standard = { value: makeOf(stack.item).enchantability ?? 0 }
  return numberOf(objectOf(componentOf(stack, 'enchantable', standard))?.value) ?? 0
}

const allowed = ({ tags, stack: { item }, options }: Offer, items: 'fits' | 'offeredTo') =>
  OFFERED_ENCHANTMENTS.filter(
    (each) => (options?.has(each.name) ?? true) && (item === 'book' || tags.has('item', each[items], item)),
  )

/** One enchantment at any of its levels, all equally likely. */
export function anyEnchantment(offer: Offer, random: Random): Levels {
  const choices = allowed(offer, 'fits')
  if (choices.length === 0) return {}
  const { name, maxLevel } = choices[random.int(0, choices.length - 1)]!
  return { [name]: random.int(1, maxLevel) }
}

function powerOf(enchantability: number, experienceLevels: number, random: Random): number {
  const quarter = enchantability >> 2
  const power = experienceLevels + 1 + random.int(0, quarter) + random.int(0, quarter)
  return Math.max(1, Math.round(power * (1 + (random.float() + random.float() - 1) * 0.15)))
}

/** The highest level that the power suits, or 0. */
function levelAt({ maxLevel, minPower, maxPower }: Enchantment, power: number): number {
  let level = maxLevel
  while (level > 0 && (power < powerAt(minPower, level) || power > powerAt(maxPower, level))) level--
  return level
}

/** What spending so many levels gives, in the order of its choosing. */
export function enchantmentsFor(offer: Offer, experienceLevels: number, random: Random): Levels {
  const enchantability = enchantabilityOf(offer.stack)
  if (enchantability <= 0) return {}
  const power = powerOf(enchantability, experienceLevels, random)
  let choices = allowed(offer, 'offeredTo').filter((each) => levelAt(each, power) > 0)
  const chosen: Record<string, number> = {}
  for (let luck = power; choices.length > 0; luck >>= 1) {
    const next = byWeight(choices, random)!
    chosen[next.name] = levelAt(next, power)
    if (random.int(0, 49) > luck) break
    choices = choices.filter((other) => other !== next && !areRivals(offer.tags, next, other))
  }
  return chosen
}
