import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Storage } from '../island/index.ts'
import { openPostgres, openSqlite } from '../storage/index.ts'
import type { Membership } from './network/index.ts'
import { type Settings, SettingsError } from './settings/index.ts'

/** The database that the settings name. */
export interface Database {
  readonly storage: Storage
  /** Undefined for a lone server. The lease starts to run, so do what is slow first. */
  enter(): Promise<Membership | undefined>
  /** Frees what this server holds in a network. If that fails, its lease runs out instead. */
  close(): Promise<void>
}

export async function openDatabase(settings: Settings): Promise<Database> {
  const { database, role } = settings.cluster
  if (database === '') {
    if (role !== '') throw new SettingsError(`The role ${role} is for a network. Name its database with --database.`)
    const storage = await openSqlite(join(settings.dir, 'wyspa.db'))
    return { storage, enter: () => Promise.resolve(undefined), close: () => storage.close() }
  }
  const { enterNetwork, identityOf } = await import('./network/index.ts')
  const identity = identityOf(settings, randomUUID())
  const storage = await openPostgres(database)
  return {
    storage,
    enter: () => enterNetwork(storage, identity, settings.cluster, sleep),
    async close() {
      await Promise.allSettled([storage.leave()])
      await storage.close()
    },
  }
}
