import { describe } from 'vitest'
import { ledger } from './ledger.ts'
import { records } from './records.ts'
import { versions } from './versions.ts'

/**
 * What every database must do. `database` has `create()`, which gives the place of an empty one; `open(where)`;
 * `run(where, sql)` and `rows(where, sql)`, which go behind the storage's back; and `refuseChunks`, SQL after which
 * writing a chunk fails with `no_room`.
 */
export function storageSuite(database, parts = { records, ledger, versions }) {
  for (const [name, part] of Object.entries(parts)) describe(name, () => part(database))
}
