import type { PlayerStatus } from '../ports.ts'

const MAX_POINTS = 2 ** 31 - 1

/** The points between a level and the next, as in vanilla. */
const stepFrom = (level: number): number =>
  level >= 30 ? 9 * level - 158 : level >= 15 ? 5 * level - 38 : 2 * level + 7

/** A player's experience. The level follows from the points, so only those are saved. */
export class Experience {
  shown: PlayerStatus['experience'] = { level: 0, progress: 0, total: 0 }

  constructor(points = 0) {
    this.add(points)
  }

  get total(): number {
    return this.shown.total
  }

  /** Whole points, negative to take some away. The total stays between 0 and 2^31 - 1. */
  add(points: number): void {
    const total = Math.max(0, Math.min(MAX_POINTS, this.total + points))
    let [level, left] = [0, total]
    for (; left >= stepFrom(level); level++) left -= stepFrom(level)
    this.shown = { level, progress: left / stepFrom(level), total }
  }
}
