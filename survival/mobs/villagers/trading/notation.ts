/** Short ways to write trades. A list of lots has commas between them; a lot is an item, after its count unless that is 1. */
import { type ItemStack, stackOf } from '../../../../world/index.ts'

/** What is left to chance when a merchant takes a trade up. The two kinds of enchanting also add to its price. */
export type Finish = 'enchanted' | 'book' | 'dyed' | 'stew' | 'tipped'

export interface Trade {
  /** The cost that demand and reputation change. An enchanted book's count is 0 until its enchantment is drawn. */
  readonly wants: ItemStack
  readonly also?: ItemStack
  readonly gives: ItemStack
  /** Between two restocks. */
  readonly uses: number
  /** What the merchant gains. */
  readonly xp: number
  /** The share of the price that a point of demand adds, and the items that a point of reputation takes off. */
  readonly sway: number
  readonly finish?: Finish
  /** The types of villager that know it; by default all. */
  readonly types?: readonly string[]
}

/** A merchant takes up `picks` different ones of these. */
export interface TradeSet {
  readonly picks: number
  readonly trades: readonly Trade[]
}

type Terms = Partial<Omit<Trade, 'wants' | 'gives'>>
/** Trades that have yet to be given the experience that is usual at their level. */
export type Lines = (usual: { readonly buying: number; readonly selling: number }) => Trade[]

const USUAL = { uses: 12, sway: 0.05 }
const XP = [
  { buying: 2, selling: 1 },
  { buying: 10, selling: 5 },
  { buying: 20, selling: 10 },
  { buying: 30, selling: 15 },
  { buying: 30, selling: 30 },
]

export function lot(text: string): ItemStack {
  const [item, count = '1'] = text.trim().split(' ').reverse()
  return stackOf(item!, Number(count))
}

type Lots = string | ItemStack
const lotsOf = (lots: Lots) => (typeof lots === 'string' ? lots.split(',').map(lot) : [lots])

/** The list with one lot for each of the words, which stand in for the `*` of the pattern. */
export const each = (words: readonly string[] | string, pattern: string): string =>
  (typeof words === 'string' ? words.split(' ') : words).map((word) => pattern.replace('*', word)).join(',')

export const buys =
  (lots: Lots, terms: Terms = {}, emeralds = 1): Lines =>
  ({ buying: xp }) =>
    lotsOf(lots).map((wants) => ({ wants, gives: stackOf('emerald', emeralds), xp, ...USUAL, ...terms }))

export const sells =
  (emeralds: number, lots: Lots, terms: Terms = {}): Lines =>
  ({ selling: xp }) =>
    lotsOf(lots).map((gives) => ({ wants: stackOf('emerald', emeralds), gives, xp, ...USUAL, ...terms }))

/** Works the customer's own goods for a fee. */
export const works =
  (goods: string, emeralds: number, made: string, terms: Terms = {}): Lines =>
  ({ selling: xp }) => [
    { wants: lot(goods), also: stackOf('emerald', emeralds), gives: lot(made), xp, ...USUAL, ...terms },
  ]

/** `level` is from 1 to 5. */
export const tradeSet = (picks: number, lines: readonly Lines[], level = 1): TradeSet => ({
  picks,
  trades: lines.flatMap((line) => line(XP[level - 1]!)),
})
