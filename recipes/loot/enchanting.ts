/** Chooses enchantments as the game's enchanting table does, among those that act on this server. */
import type { Random } from '../../world/index.ts'
import type { Tags } from '../tags.ts'
import { byWeight } from './numbers.ts'

/** Level I is offered at powers from `from` to `from + span`, and each further level `step` higher. */
type Facts = readonly [items: string, weight: number, levels: number, from: number, step: number, span: number]

/** `items` is a tag under `enchantable/`. */
const ACTING: Readonly<Record<string, Facts>> = {
  efficiency: ['mining', 10, 5, 1, 10, 50],
  fortune: ['mining_loot', 2, 3, 15, 9, 50],
  silk_touch: ['mining_loot', 1, 1, 15, 0, 50],
  unbreaking: ['durability', 5, 3, 5, 8, 50],
  looting: ['melee_weapon', 2, 3, 15, 9, 50],
  sharpness: ['melee_weapon', 10, 5, 1, 11, 20],
  knockback: ['melee_weapon', 5, 2, 5, 20, 50],
  fire_aspect: ['melee_weapon', 2, 2, 10, 20, 50],
  protection: ['armor', 10, 4, 1, 11, 11],
  power: ['bow', 10, 5, 1, 10, 15],
  punch: ['bow', 2, 2, 12, 20, 25],
  flame: ['bow', 2, 1, 20, 0, 30],
  infinity: ['bow', 1, 1, 20, 0, 30],
  lure: ['fishing', 2, 3, 15, 9, 50],
  luck_of_the_sea: ['fishing', 2, 3, 15, 9, 50],
}

/** Among these, only Fortune and Silk Touch exclude each other. */
const RIVALS = ['fortune', 'silk_touch']
const clash = (a: string, b: string) => a === b || (RIVALS.includes(a) && RIVALS.includes(b))

/** How readily an item takes enchantments: by material, for tools and for armour. Anything else has 1. */
const ENCHANTABILITY = new Map<string, readonly [tool: number, armour: number]>([
  ['wooden', [15, 15]],
  ['leather', [15, 15]],
  ['stone', [5, 5]],
  ['copper', [13, 8]],
  ['chainmail', [12, 12]],
  ['iron', [14, 9]],
  ['turtle', [9, 9]],
  ['golden', [22, 25]],
  ['diamond', [10, 10]],
  ['netherite', [15, 15]],
  ['mace', [15, 15]],
])

export type Levels = Record<string, number>

/** What is on offer: an item, and the enchantments that a table allows, or undefined for all. */
export interface Offer {
  readonly tags: Tags
  readonly item: string
  readonly options: ReadonlySet<string> | undefined
}

const fitting = ({ tags, item, options }: Offer) =>
  Object.entries(ACTING).filter(
    ([name, [items]]) =>
      (options?.has(name) ?? true) && (item === 'book' || tags.has('item', `enchantable/${items}`, item)),
  )

/** One enchantment at any of its levels, all equally likely. */
export function anyEnchantment(offer: Offer, random: Random): Levels {
  const choices = fitting(offer)
  if (choices.length === 0) return {}
  const [name, [, , levels]] = choices[random.int(0, choices.length - 1)]!
  return { [name]: random.int(1, levels) }
}

function powerOf({ tags, item }: Offer, experienceLevels: number, random: Random): number {
  const isArmour = tags.has('item', 'enchantable/armor', item)
  const quarter = (ENCHANTABILITY.get(item.split('_')[0]!)?.[isArmour ? 1 : 0] ?? 1) >> 2
  const power = experienceLevels + 1 + random.int(0, quarter) + random.int(0, quarter)
  return Math.max(1, Math.round(power * (1 + (random.float() + random.float() - 1) * 0.15)))
}

/** What spending so many levels gives. */
export function enchantmentsFor(offer: Offer, experienceLevels: number, random: Random): Levels {
  let power = powerOf(offer, experienceLevels, random)
  let choices = fitting(offer).flatMap(([name, [, weight, levels, from, step, span]]) => {
    const level = Math.min(levels, step > 0 ? 1 + Math.floor((power - from) / step) : 1)
    return power >= from && power <= from + (level - 1) * step + span ? [{ name, level, weight }] : []
  })
  const chosen: Levels = {}
  for (let next = byWeight(choices, random); next; next = byWeight(choices, random)) {
    const { name, level } = next
    chosen[name] = level
    if (random.int(0, 49) > power) break
    choices = choices.filter((other) => !clash(name, other.name))
    power >>= 1
  }
  return chosen
}
