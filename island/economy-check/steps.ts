/** The game as a graph: things that a team can have, and the steps that lead from some to others. */
import { append } from './lists.ts'

/** An item's id, plain or custom, or one of the forms in `fact`. */
export type Fact = string

export const COINS = '(coins)'
export const CRYSTALS = '(crystals)'

export const fact = {
  /** A stack with components. Recipes take it, and the shop does not. */
  marked: (item: string): Fact => `${item} with data`,
  /** It stands on the island. */
  block: (name: string): Fact => `block ${name}`,
  /** A player has put or grown it there, and so can have it where they like. */
  placed: (name: string): Fact => `placed ${name}`,
  /** It stands there though no player placed it, or has ripened. */
  wild: (name: string): Fact => `wild ${name}`,
  generated: (name: string): Fact => `generated ${name}`,
  /** The island's Nether or End is open. */
  dimension: (name: string): Fact => `dimension ${name}`,
  mob: (type: string): Fact => `mob ${type}`,
  recipe: (id: string): Fact => `recipe ${id}`,
  made: (recipeId: string): Fact => `made ${recipeId}`,
  deed: (deed: string, what: string): Fact => `deed ${deed} ${what}`,
  quest: (key: string): Fact => `quest ${key}`,
}

/** Means, so not always whole. */
export type Amounts = ReadonlyMap<Fact, number>

export interface Step {
  /** Used but kept: one of each list. */
  readonly needs: readonly (readonly Fact[])[]
  readonly gives: Amounts
  /** Only a step that can be repeated at will, with no waiting for growth, has one. Loops are made of those. */
  readonly trade?: Trade
}

export interface Trade {
  /** As a loop shows it. Empty for bookkeeping. */
  readonly label: string
  readonly takes: Amounts
  /** Paid to the player, or below 0 by them. */
  readonly coins?: number
  readonly recipeId?: string
}

/** One of each, or so many, added up. */
export function amounts(entries: Iterable<Fact | readonly [Fact, number]>): Map<Fact, number> {
  const sums = new Map<Fact, number>()
  for (const entry of entries) {
    const [key, count] = typeof entry === 'string' ? [entry, 1] : entry
    sums.set(key, (sums.get(key) ?? 0) + count)
  }
  return sums
}

/** A step that uses nothing up. Among `needs`, a list stands for any one of it. */
export const leads = (needs: readonly (Fact | readonly Fact[])[], gives: Iterable<Fact>): Step => ({
  needs: needs.map((need) => (typeof need === 'string' ? [need] : need)),
  gives: amounts(gives),
})

export const requirementsOf = ({ needs, trade }: Step): (readonly Fact[])[] => [
  ...needs,
  ...[...(trade?.takes.keys() ?? [])].map((taken) => [taken]),
]

/** Tells what can be had at all, and never how much of it. A search costs one pass over the steps. */
export class Graph {
  private readonly sizes: number[]
  private readonly waiting = new Map<Fact, { step: number; need: number }[]>()

  constructor(private readonly steps: readonly Step[]) {
    let need = 0
    this.sizes = steps.map((each, step) => {
      const requirements = requirementsOf(each)
      for (const options of requirements) {
        const place = { step, need: need++ }
        for (const option of options) append(this.waiting, option, place)
      }
      return requirements.length
    })
  }

  reach(start: Iterable<Fact>): Set<Fact> {
    const reached = new Set(start)
    const [missing, met] = [[...this.sizes], new Set<number>()]
    const take = (step: number) => this.steps[step]!.gives.forEach((_, given) => reached.add(given))
    missing.forEach((count, step) => count === 0 && take(step))
    // A set's iterator also visits what is added on the way.
    for (const had of reached) {
      for (const { step, need } of this.waiting.get(had) ?? []) {
        if (met.has(need)) continue
        met.add(need)
        if (--missing[step]! === 0) take(step)
      }
    }
    return reached
  }
}
