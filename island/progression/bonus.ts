import { z } from 'zod'
import type { Reader } from './data-file.ts'

const share = z.number().min(0).max(10).optional()

/** What a pet or a level of a skill gives: a player's perks. */
export const perksSchema = z.strictObject({
  damage: share,
  digSpeed: share,
  speed: share,
  health: share,
  luck: share,
  experience: share,
})

/** One line for each part, such as "+10% damage". */
export function describeBonus(reader: Reader, bonus: Readonly<Record<string, number | undefined>>): string[] {
  return Object.entries(bonus).flatMap(([name, amount]) =>
    amount
      ? reader.translate(`bonus-${name}`, {
          amount: Math.round(amount * 100) / 100,
          percent: Math.round(amount * 1000) / 10,
        })
      : [],
  )
}
