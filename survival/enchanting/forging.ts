/** What an anvil makes of two stacks and a name, and for how many levels. */
import { enchantmentNamed, type Json, makeOf, shortId } from '../../data/index.ts'
import {
  areRivals,
  enchantmentsOn,
  isList,
  isObject,
  stackWith,
  type Tags,
  withEnchantments,
} from '../../recipes/index.ts'
import { componentOf, type ItemStack, type Slot, withComponent } from '../../world/index.ts'
import { plainItemOf } from '../items/plain.ts'
import { afterMoreWork, priorWorkOf, wearOf } from './wear.ts'

/** From this price on only creative mode gets a result. */
const TOO_EXPENSIVE = 40
const BONUS_PERCENT = 12

export interface Order {
  readonly tags: Tags
  readonly base: ItemStack
  readonly addition: Slot
  /** Blank takes a name away, and undefined leaves it. */
  readonly name: string | undefined
  readonly creative: boolean
}

export interface Forging {
  /** Null if it is too expensive. */
  readonly result: Slot
  readonly levels: number
  /** How many of the addition go into it. */
  readonly uses: number
}

/** The part of the work that the addition does. */
type Work = Forging & { readonly result: ItemStack }

function isRepairedWith(tags: Tags, base: ItemStack, { item }: ItemStack): boolean {
  const repairable = componentOf(base, 'repairable', { items: makeOf(base.item).repairedWith ?? [] })
  const names = (id: Json | undefined) =>
    typeof id === 'string' && (id.startsWith('#') ? tags.has('item', shortId(id.slice(1)), item) : shortId(id) === item)
  return isObject(repairable) && (isList(repairable.items) ? repairable.items.some(names) : names(repairable.items))
}

const withDamage = (stack: ItemStack, damage: number) => withComponent(stack, 'damage', damage > 0 ? damage : undefined)

/** Each piece of material mends a quarter, for a level. */
function patch(base: ItemStack, material: ItemStack): Work | undefined {
  const { damage, limit } = wearOf(base)!
  const quarter = limit >> 2
  if (damage === 0 || quarter === 0) return undefined
  const uses = Math.min(material.count, Math.ceil(damage / quarter))
  return { result: withDamage(base, damage - uses * quarter), levels: uses, uses }
}

/** Undefined if the addition has enchantments, and none of them can go on the base. */
function mergeEnchantments({ tags, base, creative }: Order, addition: ItemStack): Omit<Work, 'uses'> | undefined {
  const merged = { ...enchantmentsOn(base) }
  const offered = Object.entries(enchantmentsOn(addition))
  let [levels, taken] = [0, 0]
  for (const [name, level] of offered) {
    const enchantment = enchantmentNamed(name)
    if (!enchantment) continue
    const rivals = Object.keys(merged)
      .map(enchantmentNamed)
      .filter((other) => other && areRivals(tags, enchantment, other))
    levels += rivals.length
    const fits = creative || base.item === 'enchanted_book' || tags.has('item', enchantment.fits, base.item)
    if (rivals.length > 0 || !fits) continue
    const { maxLevel, anvilCost } = enchantment
    const own = merged[name] ?? 0
    const joined = (merged[name] = Math.min(maxLevel, own === level ? level + 1 : Math.max(own, level)))
    levels += joined * (addition.item === 'enchanted_book' ? Math.max(1, anvilCost >> 1) : anvilCost)
    if (base.count > 1) levels = TOO_EXPENSIVE
    taken++
  }
  return taken === 0 && offered.length > 0 ? undefined : { result: withEnchantments(base, merged), levels }
}

function workOf(order: Order): Work | undefined {
  const { tags, base, addition } = order
  if (!addition) return { result: base, levels: 0, uses: 0 }
  if (!plainItemOf(addition)) return undefined
  const wear = wearOf(base)
  if (wear && isRepairedWith(tags, base, addition)) return patch(base, addition)
  const isBook = addition.item === 'enchanted_book'
  if (!isBook && (!wear || addition.item !== base.item)) return undefined
  const merged = mergeEnchantments(order, addition)
  if (!merged) return undefined
  const spare = isBook ? undefined : wearOf(addition)
  if (!wear || !spare || wear.damage === 0) return { ...merged, uses: merged.levels > 0 ? 1 : 0 }
  const mended = spare.limit - spare.damage + Math.floor((wear.limit * BONUS_PERCENT) / 100)
  return { result: withDamage(merged.result, wear.damage - mended), levels: merged.levels + 2, uses: 1 }
}

/** A name as the client puts it in the text field. */
function spelled(text: Json | undefined): string {
  if (isList(text)) return text.map(spelled).join('')
  if (isObject(text)) return spelled(text.text) + spelled(text.extra)
  return typeof text === 'string' ? text : ''
}

/** Undefined if the name stays. */
function renamed(stack: ItemStack, name: string | undefined): ItemStack | undefined {
  const own = stack.components?.custom_name
  if (name === undefined) return undefined
  if (name.trim() === '') return own === undefined ? undefined : withComponent(stack, 'custom_name', undefined)
  return name === spelled(own) ? undefined : withComponent(stack, 'custom_name', name)
}

/** Undefined if there is nothing to do. Skyblock's own items are never worked. */
export function forge(order: Order): Forging | undefined {
  const { base, addition, name, creative } = order
  const work = plainItemOf(base) ? workOf(order) : undefined
  const named = work && renamed(work.result, name)
  if (!work || (work.levels === 0 && !named)) return undefined
  const onlyRenames = work.levels === 0
  const price = priorWorkOf(base) + priorWorkOf(addition) + work.levels + (named ? 1 : 0)
  const levels = onlyRenames ? Math.min(price, TOO_EXPENSIVE - 1) : price
  if (levels >= TOO_EXPENSIVE && !creative) return { result: null, levels, uses: 0 }
  const prior = Math.max(priorWorkOf(base), priorWorkOf(addition))
  const { item, count, components } = named ?? work.result
  const result = stackWith(item, count, components, { repair_cost: onlyRenames ? prior : afterMoreWork(prior) })
  return { result, levels, uses: work.uses }
}
