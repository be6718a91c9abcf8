/** Records to SQL: checkpoints, migrations and the SQLite database. Start at queries.ts. */
export { StorageError } from './errors.ts'
export { openSqlite, openSqliteInProcess, openSqliteToRead } from './open.ts'
