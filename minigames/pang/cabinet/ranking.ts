import { z } from 'zod'
import type { JsonObject } from '../../../data/index.ts'
import type { Documents } from '../../../survival/index.ts'
import type { RankedRun } from '../screens/index.ts'

export const RANKING_KEY = 'pang/ranking'
const PLACES = 10

const entrySchema = z.object({ runId: z.string(), name: z.string(), score: z.int().min(0), board: z.int().min(1) })
const rankingSchema = z.object({ version: z.literal(1), entries: z.array(entrySchema) })

const best = (runs: readonly RankedRun[]) => runs.toSorted((a, b) => b.score - a.score).slice(0, PLACES)

/**
 * The server's ten best campaigns; of equal scores, the earlier. A run that has dropped out cannot come back, because its
 * save says that it was ranked. Until the document has been read nothing is written, so a damaged one stays as it is.
 */
export class Leaderboard {
  private entries: readonly RankedRun[] = []
  private known = false

  constructor(
    private readonly documents: Documents,
    private readonly logFailure: (what: string, error: unknown) => void,
  ) {}

  /** Calls back, at once if it is in memory, with whether it could be read. After a failure it tries again. */
  read(then: (ok: boolean) => void): void {
    if (this.known) return then(true)
    this.documents.load(RANKING_KEY, (found) => {
      if (!this.known && found !== 'unreadable') this.adopt(found === 'missing' ? { version: 1, entries: [] } : found)
      then(this.known)
    })
  }

  top(): readonly RankedRun[] {
    return this.entries
  }

  enter(run: RankedRun): void {
    if (this.entries.some(({ runId }) => runId === run.runId)) return
    const entries = best([...this.entries, run])
    this.entries = entries
    if (this.known && entries.includes(run))
      this.documents.save(RANKING_KEY, () => ({ version: 1, entries: entries.map((entry) => ({ ...entry })) }))
  }

  private adopt(saved: JsonObject): void {
    const { data, error } = rankingSchema.safeParse(saved)
    if (error) return this.logFailure(`Could not use ${RANKING_KEY}`, new Error(z.prettifyError(error)))
    const meanwhile = this.entries
    this.entries = best(data.entries)
    this.known = true
    this.documents.watch?.(RANKING_KEY, data, (newer) => (this.entries = best(rankingSchema.parse(newer).entries)))
    for (const run of meanwhile) this.enter(run)
  }
}
