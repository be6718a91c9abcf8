import { TICKS_PER_SECOND, type World } from '../../world/index.ts'
import { Island, worldIdOf } from '../island.ts'
import type { IslandRecord } from '../ports.ts'
import type { Realm } from '../realm.ts'

interface Waiter {
  readonly deadline: number
  readonly then: (island: Island | undefined) => void
}

/** The islands in memory: loading them, and putting empty ones away. */
export class LoadedIslands {
  /** By world id. */
  private readonly islands = new Map<string, Island>()
  private readonly loading = new Map<string, Set<Waiter>>()
  /** The save that each closing island waits for. One that was opened again meanwhile has none, or a later one. */
  private readonly lastSaves = new Map<Island, symbol>()

  constructor(private readonly realm: Realm) {}

  all(): Iterable<Island> {
    return this.islands.values()
  }

  of(world: World): Island | undefined {
    return this.islands.get(world.id)
  }

  add(island: Island): void {
    this.islands.set(island.world.id, island)
  }

  /**
   * Calls back with the island, at once if it is in memory, or with undefined if it cannot be loaded in time. A failed
   * load writes nothing, so a damaged island stays in the database as it is.
   */
  load(record: IslandRecord, then: (island: Island | undefined) => void): void {
    const { realm } = this
    const id = worldIdOf(record)
    const present = this.islands.get(id)
    if (present) return then(this.reopen(present))
    const waiter = { then, deadline: realm.clock.now() + realm.settings.loadTimeoutSeconds * 1000 }
    const underWay = this.loading.get(id)
    if (underWay) return void underWay.add(waiter)

    const waiters = new Set([waiter])
    this.loading.set(id, waiters)
    realm.whenDone(realm.storage.world(id), (outcome) => {
      this.loading.delete(id)
      try {
        if (!outcome.ok) throw outcome.error
        if (!outcome.value) throw new Error('its world is missing from the database')
        this.add(new Island(realm, record, outcome.value))
      } catch (error) {
        realm.logFailure(`Could not load ${record.name} (${record.id})`, error)
      }
      for (const { then } of waiters) then(this.islands.get(id))
    })
  }

  /** Stops an island whose rules threw. It is saved as it stands, and its next visitor loads it afresh. */
  freeze(island: Island): void {
    this.close(island, 'frozen')
  }

  tick(): void {
    const { clock, settings } = this.realm
    for (const [id, waiters] of this.loading) {
      for (const waiter of [...waiters].filter(({ deadline }) => deadline <= clock.now())) {
        waiters.delete(waiter)
        this.realm.logFailure(`Could not load ${id}`, new Error(`no answer in ${settings.loadTimeoutSeconds} s`))
        waiter.then(undefined)
      }
    }
    const emptyLimit = settings.unloadMinutes * 60 * TICKS_PER_SECOND
    for (const island of this.islands.values()) {
      island.emptyTicks = island.world.viewerCount > 0 ? 0 : island.emptyTicks + 1
      if (island.state === 'open' && island.emptyTicks > emptyLimit) this.close(island, 'closing')
    }
  }

  private reopen(island: Island): Island | undefined {
    if (island.state === 'frozen') return undefined
    island.state = 'open'
    island.emptyTicks = 0
    this.lastSaves.delete(island)
    return island
  }

  private close(island: Island, state: 'closing' | 'frozen'): void {
    const save = Symbol()
    island.state = state
    island.world.markUnsaved()
    this.lastSaves.set(island, save)
    this.realm.whenSaved(() => {
      if (this.lastSaves.get(island) !== save) return
      this.lastSaves.delete(island)
      this.islands.delete(island.world.id)
    })
  }
}
