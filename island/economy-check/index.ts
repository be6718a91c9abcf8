/** Whether the loaded data makes a sound economy. It plays no game. Start at check.ts, and mechanics.ts for what counts. */
import type { Economy, EconomyReport } from './check.ts'

export type { EconomyReport, Unreachable } from './check.ts'

/** Its code loads only now, since a running server has no use for it. */
export async function checkEconomy(economy: Economy): Promise<EconomyReport> {
  const { reportOn } = await import('./check.ts')
  return reportOn(economy)
}
