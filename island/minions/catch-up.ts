/** Brings a minion up to the clock. A second of play and a week away both go through here. */
import { DAY_MS, MINUTE_MS } from '../../world/index.ts'
import type { MinionData, MinionType } from './data.ts'
import { type Counts, type MinionState, PARTS, plus, restocked, storedIn, wholeItems } from './state.ts'
import { type Plan, planOf, work } from './work.ts'

export interface Market {
  /** How many of them the shop would take, and for how much. Undefined if it never takes that item. */
  offer(item: string, count: number): { readonly count: number; readonly coins: number } | undefined
  /** The coins that the island's bank can still hold. */
  readonly room: number
}

export interface Circumstances {
  readonly data: MinionData
  readonly type: MinionType
  readonly market: Market
  readonly blocked: boolean
}

export interface Outcome {
  readonly state: MinionState
  /** The one that it went by. */
  readonly plan: Plan
  readonly made: Counts
  /** For the caller to pay into the bank. The items that they are for have left `state`. */
  readonly coins: number
  /** It has an auto-seller, which sold nothing because the bank could not take the price of all its stock. */
  readonly bankFull: boolean
}

export function catchUp(before: MinionState, now: number, circumstances: Circumstances): Outcome {
  const { data, type, market, blocked } = circumstances
  const away = Math.max(0, now - before.until)
  const ms = blocked ? 0 : Math.min(away, Math.round(data.catchUpDays * DAY_MS))
  const start = { ...before, until: before.until + away }
  const sells = before.upgrades.includes('auto_seller')

  if (sells) {
    const plan = planOf(data, type, before, (item) => market.offer(item, 1) !== undefined)
    const period = data.sellEveryMinutes * MINUTE_MS
    const lastRound = Math.floor(now / period) * period - before.until
    const first = work(plan, start, Math.max(0, Math.min(ms, lastRound)))
    const sale = lastRound > 0 ? sell(market, first.state) : { state: first.state, coins: 0 }
    const { state, strokes } = work(plan, sale.state, ms - Math.max(0, Math.min(ms, lastRound)))
    if (sale.coins + sell(market, state).coins <= market.room) {
      return { state, plan, made: madeBy(plan, before, first.strokes + strokes), coins: sale.coins, bankFull: false }
    }
  }
  const plan = planOf(data, type, before, () => false)
  const { state, strokes } = work(plan, start, ms)
  return { state, plan, made: madeBy(plan, before, strokes), coins: 0, bankFull: sells }
}

function sell(market: Market, state: MinionState): { state: MinionState; coins: number } {
  const sold: [string, number][] = []
  let coins = 0
  for (const [item, count] of storedIn(state)) {
    const offer = market.offer(item, count)
    if (offer) sold.push([item, -offer.count])
    coins += offer?.coins ?? 0
  }
  return { state: restocked(state, sold), coins }
}

/** The whole items that those strokes finished. */
const madeBy = ({ products }: Plan, { stock }: MinionState, strokes: number): Counts =>
  plus(
    {},
    products.map(([item, parts]) => [item, wholeItems(((stock[item] ?? 0) % PARTS) + parts * strokes)]),
  )
