import { setTimeout as delay } from 'node:timers/promises'
import type { Bot } from './bot.ts'

export const MOVES_PER_SECOND = 20
/** A circle at walking speed that stays on the starter island's grass, and inside one chunk on both servers. */
const RADIUS = 0.45
const RADIANS_PER_MOVE = 0.21 / RADIUS

/** Walks every bot round the place where the server put it. Late moves are made up for, so that the count is exact. */
export async function walk(bots: readonly Bot[], seconds: number): Promise<void> {
  const start = performance.now()
  for (let move = 1; move <= seconds * MOVES_PER_SECOND; move++) {
    await delay(Math.max(0, start + (move * 1000) / MOVES_PER_SECOND - performance.now()))
    const [dx, dz] = [Math.cos(move * RADIANS_PER_MOVE), Math.sin(move * RADIANS_PER_MOVE)]
    for (const bot of bots) {
      const [x, y, z] = bot.placed
      bot.moveTo([x + RADIUS * dx, y, z + RADIUS * dz])
    }
  }
}
