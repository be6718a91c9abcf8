/** Reading all of an island's worlds. The reads are asked for together, so no checkpoint falls between them. */
import type { SavedWorld } from '../../world/index.ts'
import { worldIdOf } from '../island.ts'
import { type Storage, worldFamily } from '../ports.ts'
import type { Outcome } from '../realm.ts'

async function readEach(record: { id: string }, read: (id: string) => Promise<SavedWorld | undefined>) {
  return (await Promise.all(worldFamily(worldIdOf(record)).map(read))).filter((saved) => saved !== undefined)
}

/** Those that exist, the overworld first. */
export const readWorlds = (storage: Pick<Storage, 'world'>, record: { id: string }): Promise<SavedWorld[]> =>
  readEach(record, (id) => storage.world(id))

/** Likewise, as they were in that version. None if there is no such version. */
export const readVersionWorlds = (
  storage: Pick<Storage, 'version'>,
  record: { id: string },
  number: number,
): Promise<SavedWorld[]> => readEach(record, (id) => storage.version(id, number))

/** Throws why the worlds could not be read. */
export function savedIn(outcome: Outcome<SavedWorld[]>): SavedWorld[] {
  if (!outcome.ok) throw outcome.error
  return outcome.value
}
