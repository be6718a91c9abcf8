import { setTimeout as delay } from 'node:timers/promises'
import type { Bot } from './bot.ts'

export const MOVES_PER_SECOND = 20
/** A circle at walking speed that stays on the starter island's grass, and inside one chunk on both servers. */
const RADIUS = 0.45
const BLOCKS_PER_MOVE = 0.21

/** Walks every bot round the place where the server put it. Late moves are made up for, so that the count is exact. */
export async function walk(
  bots: readonly Pick<Bot, 'placed' | 'moveTo'>[],
  seconds: number,
  radius = RADIUS,
): Promise<void> {
  const start = performance.now()
  for (let move = 1; move <= seconds * MOVES_PER_SECOND; move++) {
    await delay(Math.max(0, start + (move * 1000) / MOVES_PER_SECOND - performance.now()))
    const angle = (move * BLOCKS_PER_MOVE) / radius
    const [dx, dz] = [Math.cos(angle), Math.sin(angle)]
    for (const bot of bots) {
      const [x, y, z] = bot.placed
      bot.moveTo([x + radius * dx, y, z + radius * dz])
    }
  }
}
