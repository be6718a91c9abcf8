/** Records to SQL: checkpoints, migrations, SQLite, and PostgreSQL for a network. Start at queries.ts. */
export { copyDatabase, restoreDatabase } from './backup.ts'
export { isDamage, StorageError } from './errors.ts'
export type { SharedStorage } from './network/coordination.ts'
export { merge } from './network/merge.ts'
export type * from './network/port.ts'
export { isPostgresUrl, nameOfDatabase } from './postgres-url.ts'
export {
  copyToPostgres,
  openPostgres,
  openPostgresToRead,
  openSqlite,
  openSqliteInProcess,
  openSqliteToRead,
} from './open.ts'
export { worldSchema } from './records.ts'
