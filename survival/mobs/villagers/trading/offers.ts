/** A trade that one merchant has taken up, and what it costs. */
import { z } from 'zod'
import { dyes } from '../../../../data/index.ts'
import { anyEnchantment, enchanted, enchantmentsFor, mixDyes, stackWith, type Tags } from '../../../../recipes/index.ts'
import { type ItemStack, itemStackSchema, maxStackOf, type Random, stackOf } from '../../../../world/index.ts'
import type { Finish, Trade, TradeSet } from './notation.ts'

/** Demand stays within this on either side of 0. */
const MAX_DEMAND = 10_000
/** A master has 11 at most. */
const MAX_OFFERS = 32

const offerSchema = z.object({
  cost: itemStackSchema,
  secondCost: itemStackSchema.nullable(),
  result: itemStackSchema,
  uses: z.int().min(0).max(1000),
  maxUses: z.int().min(1).max(1000),
  xp: z.int().min(0).max(1000),
  priceMultiplier: z.number().min(0).max(1),
  demand: z.int().min(-MAX_DEMAND).max(MAX_DEMAND),
})
export const offersSchema = z.array(offerSchema).max(MAX_OFFERS)
export type Offer = z.infer<typeof offerSchema>

const STEW_SECONDS = { night_vision: 5, jump_boost: 8, weakness: 7, blindness: 6, poison: 14 }
const STEWS = [
  ...Object.entries(STEW_SECONDS).map(([id, seconds]) => ({ id, duration: seconds * 20 })),
  { id: 'saturation', duration: 7 },
]

const anyOf = <T>(list: readonly T[], random: Random): T => list[random.int(0, list.length - 1)]!

/** Undefined where the tags leave nothing to choose from. */
type Finisher = (goods: ItemStack, tags: Tags, random: Random) => { result: ItemStack; surcharge?: number } | undefined

const FINISHES: Record<Finish, Finisher> = {
  enchanted(stack, tags, random) {
    const surcharge = random.int(5, 19)
    const options = tags.members('enchantment', 'on_traded_equipment')
    const result = enchanted(stack, enchantmentsFor({ tags, stack, options }, surcharge, random))
    return result === stack ? undefined : { result, surcharge }
  },
  book(_, tags, random) {
    const stack = stackOf('book')
    const levels = anyEnchantment({ tags, stack, options: tags.members('enchantment', 'tradeable') }, random)
    const [chosen] = Object.entries(levels)
    if (!chosen) return undefined
    const [name, level] = chosen
    const price = 2 + 3 * level + random.int(0, 4 + 10 * level)
    const times = tags.has('enchantment', 'double_trade_price', name) ? 2 : 1
    return { result: enchanted(stack, levels), surcharge: price * times }
  },
  dyed({ item, count }, _, random) {
    const length = 1 + Number(random.chance(0.75)) + Number(random.chance(0.75))
    const tints = Array.from({ length }, () => anyOf([...dyes.values()], random).tint)
    return { result: stackWith(item, count, { dyed_color: mixDyes(tints) }) }
  },
  stew: ({ item, count }, _, random) => ({
    result: stackWith(item, count, { suspicious_stew_effects: [anyOf(STEWS, random)] }),
  }),
  tipped({ item, count }, tags, random) {
    const potions = [...tags.members('potion', 'tradeable')]
    if (potions.length === 0) return undefined
    return { result: stackWith(item, count, { potion_contents: { potion: anyOf(potions, random) } }) }
  },
}

function offerOf({ wants, also, gives, uses, xp, sway, finish }: Trade, tags: Tags, random: Random): Offer | undefined {
  const made = finish ? FINISHES[finish](gives, tags, random) : { result: gives }
  if (!made) return undefined
  const cost = { ...wants, count: Math.min(maxStackOf(wants), wants.count + (made.surcharge ?? 0)) }
  const terms = { uses: 0, maxUses: uses, xp, priceMultiplier: sway, demand: 0 }
  return { cost, secondCost: also ?? null, result: made.result, ...terms }
}

/** `type` is a villager's. */
export function drawOffers({ picks, trades }: TradeSet, tags: Tags, random: Random, type = ''): Offer[] {
  const left = trades.filter(({ types }) => types?.includes(type) ?? true)
  const offers: Offer[] = []
  while (offers.length < picks && left.length > 0) {
    const offer = offerOf(left.splice(random.int(0, left.length - 1), 1)[0]!, tags, random)
    if (offer) offers.push(offer)
  }
  return offers
}

type Terms = Pick<Offer, 'cost' | 'priceMultiplier'>

/** Clients multiply in 32 bits. */
const swayed = ({ priceMultiplier }: Terms, amount: number) =>
  Math.floor(Math.fround(amount * Math.fround(priceMultiplier)))

/**
 * What a customer's reputation adds to the first cost. Unlike in vanilla a good one lowers only costs in emeralds: were
 * goods bought for less too, they could be traded round and round for a profit.
 */
export function specialPrice(terms: Terms, reputation: number): number {
  return reputation > 0 && terms.cost.item !== 'emerald' ? 0 : 0 - swayed(terms, reputation)
}

/** The first cost, exactly as a client works it out. */
export function priceOf(offer: Terms & Pick<Offer, 'demand'>, reputation: number): ItemStack {
  const { cost, demand } = offer
  const count = cost.count + Math.max(0, swayed(offer, cost.count * demand)) + specialPrice(offer, reputation)
  return { ...cost, count: Math.max(1, Math.min(maxStackOf(cost), count)) }
}

/** Demand rises with what was sold, and falls with what was not. */
export function restocked(offer: Offer): Offer {
  const demand = offer.demand + 2 * offer.uses - offer.maxUses
  return { ...offer, uses: 0, demand: Math.max(-MAX_DEMAND, Math.min(MAX_DEMAND, demand)) }
}
