import { z } from 'zod'
import { itemType } from '../../data/index.ts'
import { UPGRADES } from './items.ts'
import { TIERS } from './tiers.ts'

/** Stock is counted in parts of an item, so that a rare product builds up exactly instead of by chance. */
export const PARTS = 120
export const MAX_FUEL = 64

const whole = z.int().min(0)
const counts = z.record(
  z.string().refine((item) => itemType(item) !== undefined, 'unknown item'),
  whole,
)
const upgrade = z.enum(UPGRADES).nullable()

export const stateSchema = z.object({
  type: z.string(),
  tier: z.int().min(1).max(TIERS),
  /** The time up to which its work is accounted for. It never goes back. */
  until: z.int(),
  /** Towards the next stroke. */
  progress: whole,
  /** In parts, by item. */
  stock: counts,
  /** The pieces that are not lit yet. */
  fuel: z.object({ id: z.string(), count: z.int().min(1).max(MAX_FUEL) }).nullable(),
  /** The piece that burns. */
  fire: z.object({ percent: whole, ms: z.int().min(1) }).nullable(),
  upgrades: z.tuple([upgrade, upgrade]),
  /** What it has made and earned since the team left. */
  news: z.object({ made: counts, coins: whole }),
})

/** It is replaced, never changed, so a checkpoint needs no copy of it. */
export type MinionState = Readonly<z.infer<typeof stateSchema>>
export type Counts = Readonly<Record<string, number>>

export const NO_NEWS = { made: {}, coins: 0 }

export const newState = (type: string, tier: number, until: number): MinionState => ({
  type,
  tier,
  until,
  progress: 0,
  stock: {},
  fuel: null,
  fire: null,
  upgrades: [null, null],
  news: NO_NEWS,
})

/** What comes to 0 is left out. */
export function plus(counts: Counts, changes: Iterable<readonly [item: string, change: number]>): Counts {
  const sum = { ...counts }
  for (const [item, change] of changes) {
    sum[item] = (sum[item] ?? 0) + change
    if (sum[item] === 0) delete sum[item]
  }
  return sum
}

export const wholeItems = (parts = 0): number => Math.floor(parts / PARTS)

/** The whole items that can be taken out. */
export const storedIn = ({ stock }: MinionState): [item: string, count: number][] =>
  Object.entries(stock).flatMap(([item, parts]) => (parts < PARTS ? [] : [[item, wholeItems(parts)]]))

/** Adds whole items, or takes them away. */
export const restocked = (state: MinionState, changes: readonly (readonly [string, number])[]): MinionState => ({
  ...state,
  stock: plus(
    state.stock,
    changes.map(([item, count]) => [item, count * PARTS]),
  ),
})
