/** Shares are added to 1, so 0.1 is a tenth more. */
export interface Perks {
  /** A share of the harm that their blows and arrows do. */
  readonly damage: number
  /** Shares of the speed of digging, and of walking. */
  readonly digSpeed: number
  readonly speed: number
  /** Half hearts. */
  readonly health: number
  /** Levels, for fishing. */
  readonly luck: number
  /** A share of the points in the orbs that they pick up. */
  readonly experience: number
}

export const NO_PERKS: Perks = { damage: 0, digSpeed: 0, speed: 0, health: 0, luck: 0, experience: 0 }

/** The most that all sources together can give. None takes anything away. */
const MOST: Perks = { damage: 10, digSpeed: 10, speed: 2, health: 100, luck: 100, experience: 10 }

export function sumOfPerks(sources: readonly Partial<Perks>[]): Perks {
  const total = { ...NO_PERKS }
  for (const name of Object.keys(total) as (keyof Perks)[]) {
    const sum = sources.reduce((before, perks) => before + (perks[name] ?? 0), 0)
    total[name] = Math.max(0, Math.min(MOST[name], sum))
  }
  return total
}
