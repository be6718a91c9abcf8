/** Each purse's history. Its lines always add up to its balance. */
import { type Kysely, sql } from 'kysely'
import type { LedgerLine, LedgerRow } from '../island/ports.ts'
import type { Tables } from './tables.ts'

type Db = Kysely<Tables>

/** At every `FOLD_EVERY`th line of a purse, those before its newest `LINES_KEPT` become one `carried` line. */
export const LINES_KEPT = 10_000
export const FOLD_EVERY = 500

const linesOf = (db: Db, purse: string) => db.selectFrom('ledger').where('purse', '=', purse)

export async function writeLedger(db: Db, rows: readonly LedgerRow[]): Promise<void> {
  const numbers = new Map<string, number>()
  const append = async (purse: string, line: LedgerLine) => {
    const number = (numbers.get(purse) ?? (await lastNumber(db, purse))) + 1
    numbers.set(purse, number)
    await insert(db, purse, number, line)
    if (number > LINES_KEPT && number % FOLD_EVERY === 0) await fold(db, purse, number - LINES_KEPT)
  }
  for (const { from, to, ...line } of rows) {
    if (from) await append(from, { ...line, coins: -line.coins, crystals: -line.crystals, other: to })
    if (to) await append(to, { ...line, other: from })
  }
}

/** Writes off what the purse still holds. It goes by the lines, as the record may be damaged. */
export async function closePurse(db: Db, purse: string, at: number): Promise<void> {
  const last = await lastNumber(db, purse)
  if (last === 0) return
  const { coins, crystals } = await sumUpTo(db, purse, last)
  await insert(db, purse, last + 1, { at, coins: -coins, crystals: -crystals, reason: 'closed' })
}

export async function readLedger(db: Db, purse: string, range: { skip: number; limit: number }): Promise<LedgerLine[]> {
  const newestFirst = linesOf(db, purse).selectAll().orderBy('number', 'desc')
  return (await newestFirst.limit(range.limit).offset(range.skip).execute()).map((row) => ({
    at: Number(row.moved_at),
    coins: Number(row.coins),
    crystals: Number(row.crystals),
    other: row.other ?? undefined,
    reason: row.reason,
    detail: row.detail ?? undefined,
    by: row.by_name ?? undefined,
    byId: row.by_id ?? undefined,
  }))
}

async function lastNumber(db: Db, purse: string): Promise<number> {
  const last = await linesOf(db, purse).select('number').orderBy('number', 'desc').limit(1).executeTakeFirst()
  return Number(last?.number ?? 0)
}

async function insert(db: Db, purse: string, number: number, line: LedgerLine): Promise<void> {
  const { at, coins, crystals, reason, other = null, detail = null, by = null, byId = null } = line
  const row = { purse, number, moved_at: at, coins, crystals, other, reason, detail, by_name: by, by_id: byId }
  await db.insertInto('ledger').values(row).execute()
}

async function sumUpTo(db: Db, purse: string, last: number): Promise<Pick<LedgerLine, 'at' | 'coins' | 'crystals'>> {
  const sums = await linesOf(db, purse)
    .where('number', '<=', last)
    .select([sql`max(moved_at)`.as('at'), sql`sum(coins)`.as('coins'), sql`sum(crystals)`.as('crystals')])
    .executeTakeFirstOrThrow()
  return { at: Number(sums.at), coins: Number(sums.coins), crystals: Number(sums.crystals) }
}

async function fold(db: Db, purse: string, last: number): Promise<void> {
  const sums = await sumUpTo(db, purse, last)
  await db.deleteFrom('ledger').where('purse', '=', purse).where('number', '<=', last).execute()
  await insert(db, purse, last, { ...sums, reason: 'carried' })
}
