import type { PlayerStatus } from '../ports.ts'

const MAX_POINTS = 2 ** 31 - 1

/** The points that it takes to reach a level from nothing, as in vanilla. */
export function pointsAt(level: number): number {
  if (level <= 16) return level * (level + 6)
  return level <= 31 ? 2.5 * level ** 2 - 40.5 * level + 360 : 4.5 * level ** 2 - 162.5 * level + 2220
}

/** The points between a level and the next. */
export const stepFrom = (level: number): number => pointsAt(level + 1) - pointsAt(level)

/** A player's experience. The level follows from the points, so only those are saved. */
export class Experience {
  shown: PlayerStatus['experience'] = { level: 0, progress: 0, total: 0 }

  constructor(points = 0) {
    this.add(points)
  }

  get total(): number {
    return this.shown.total
  }

  /** The bar stays as full as it was. Below level 0 it empties. */
  setLevel(level: number): void {
    const total = level < 0 ? 0 : pointsAt(level) + Math.floor(this.shown.progress * stepFrom(level) + 1e-9)
    this.add(total - this.total)
  }

  spendLevels(levels: number): void {
    this.setLevel(this.shown.level - levels)
  }

  /** Whole points, negative to take some away. The total stays between 0 and 2^31 - 1. */
  add(points: number): void {
    const total = Math.max(0, Math.min(MAX_POINTS, this.total + points))
    let [level, left] = [0, total]
    for (; left >= stepFrom(level); level++) left -= stepFrom(level)
    this.shown = { level, progress: left / stepFrom(level), total }
  }
}
