import { DAY_MS, MINUTE_MS } from '../../world/index.ts'
import { worldIdOf } from '../island.ts'
import { isLive, type IslandRows } from '../ports.ts'
import type { Realm } from '../realm.ts'
import type { Skyblock } from '../skyblock.ts'

const FIRST_ROUND_MS = MINUTE_MS
const ROUND_MS = 10 * MINUTE_MS
/** Islands in one checkpoint. A round goes on with another batch for as long as it finds any. */
const BATCH = 8

/** How long a deleted or abandoned island stays in the database. */
export const keptMs = ({ settings }: Realm): number => Math.round(settings.history.keepDeletedDays * DAY_MS)

/** Removes for good the islands whose time is up. The database says which, so a restart forgets none. */
export class Purging {
  private nextRound: number

  constructor(private readonly sky: Skyblock) {
    const { clock } = sky.realm
    this.nextRound = clock.now() + FIRST_ROUND_MS
    sky.ticked.on(() => this.isDue(clock.now()) && this.readBatch())
  }

  /** A round that is further off than rounds are apart was planned before the clock went back. */
  private isDue(now: number): boolean {
    return this.nextRound < Infinity && (now >= this.nextRound || this.nextRound - now > ROUND_MS)
  }

  private readBatch(): void {
    const { realm } = this.sky
    const until = realm.clock.now() - keptMs(realm)
    this.nextRound = Infinity
    realm.whenDone(realm.storage.islands({ by: 'ended', until, limit: BATCH }), (outcome) => {
      this.nextRound = realm.clock.now() + ROUND_MS
      if (outcome.ok) this.purge(outcome.value)
      else realm.logFailure('Could not look for islands to purge', outcome.error)
    })
  }

  private purge({ records, damaged }: IslandRows): void {
    const { realm, loaded, directory } = this.sky
    // One that is in memory, or on its way there, would be saved again.
    const due = [...records, ...damaged].filter(({ id }) => {
      const newest = directory.byId(id)
      return !loaded.needs(id) && !(newest && isLive(newest))
    })
    if (due.length === 0) return
    for (const { id } of due) realm.purgeIsland({ islandId: id, worldId: worldIdOf({ id }) })
    this.nextRound = Infinity
    realm.whenSaved(() => {
      for (const { id } of due) realm.audit(`Purged island ${id}`)
      this.readBatch()
    })
  }
}
