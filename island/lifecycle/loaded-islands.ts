import { DAY_MS, type SavedWorld, TICKS_PER_SECOND, type World } from '../../world/index.ts'
import { Island, type IslandPlace, worldIdOf } from '../island.ts'
import { decide, matters } from '../network.ts'
import { type IslandRecord, WORLD_SUFFIXES } from '../ports.ts'
import type { Outcome, Realm } from '../realm.ts'
import { Signal } from '../signal.ts'
import type { Skyblock } from '../skyblock.ts'
import { readWorlds } from './saves.ts'

const DAY_TICKS = (DAY_MS / 1000) * TICKS_PER_SECOND

/** Of an island that is being opened. Each of its sections is gone through about four times. */
const SECTIONS_PER_TICK = 64
/** One island is worked on in a tick, and one more for each ten that wait, as when a full server starts again. */
const AT_ONCE = { perWaiting: 10, max: 4 }

/** An island whose saves have been read, and are being taken in. */
interface Opening {
  readonly record: IslandRecord
  readonly steps: Generator<number>
  readonly then: () => void
}

interface Waiter {
  readonly deadline: number
  readonly then: (island: Island | undefined) => void
}

/** Throws why the worlds could not be read. */
export function savedIn(outcome: Outcome<SavedWorld[]>): SavedWorld[] {
  if (!outcome.ok) throw outcome.error
  return outcome.value
}

/** The islands in memory: loading them, and putting empty ones away. */
export class LoadedIslands {
  /** An island has come into memory, and nobody is on it yet. */
  readonly opened = new Signal<[island: Island, how: 'created' | 'loaded' | 'restored']>()
  /** An empty island is about to get its last save. */
  readonly unloading = new Signal<[island: Island]>()
  private readonly realm: Realm
  /** By the id of the overworld. */
  private readonly islands = new Map<string, Island>()
  private readonly loading = new Map<string, Set<Waiter>>()
  /** Of those, the ones that a restore has overtaken, so that what was read of them is out of date. */
  private readonly overtaken = new Set<string>()
  /** Those too large for one tick, oldest first. */
  private readonly openings: Opening[] = []
  /** The save that each closing island waits for. One that was opened again meanwhile has none, or a later one. */
  private readonly lastSaves = new Map<Island, symbol>()

  constructor(private readonly sky: Skyblock) {
    this.realm = sky.realm
    sky.directory.changed.on((_, record) => this.get(record)?.follow(record))
    sky.ticked.on(() => this.tick())
  }

  /** Whether an island is half taken in. */
  get busy(): boolean {
    return this.openings.length > 0
  }

  all(): Iterable<Island> {
    return this.islands.values()
  }

  /** Upkeep of every open island, each as by `attend`. */
  each(work: (island: Island) => void): void {
    for (const island of this.islands.values()) if (island.state === 'open') this.attend(island, () => work(island))
  }

  /** Work for one island, in memory or not. If it throws, that is logged, the island is frozen, and the answer is false. */
  attend(subject: Island | IslandRecord, work: () => void): boolean {
    try {
      work()
      return true
    } catch (error) {
      const record = subject instanceof Island ? subject.record : subject
      const island = this.get(record)
      if (island && island.state !== 'frozen') this.freeze(island, error)
      else this.realm.logFailure(`The upkeep of ${record.name} (${record.id}) failed`, error)
      return false
    }
  }

  /** The island that has a world of that id. */
  of(world: World): Island | undefined {
    const suffix = WORLD_SUFFIXES[world.dimension.name]
    return this.islands.get(suffix ? world.id.slice(0, -suffix.length) : world.id)
  }

  placeOf(world: World): IslandPlace | undefined {
    return this.of(world)?.placeIn(world.dimension.name)
  }

  get(record: { id: string }): Island | undefined {
    return this.islands.get(worldIdOf(record))
  }

  /** It takes the place of any with the same id, which must have nobody on it. If opening it throws, it is frozen. */
  add(island: Island, how: 'created' | 'loaded' | 'restored'): void {
    const replaced = this.of(island.world)
    if (replaced) this.lastSaves.delete(replaced)
    if (how === 'restored' && this.loading.has(island.world.id)) this.overtaken.add(island.world.id)
    this.islands.set(island.world.id, island)
    island.follow(this.sky.directory.byId(island.record.id) ?? island.record)
    this.attend(island, () => this.opened.emit(island, how))
  }

  /**
   * Calls back with the island, at once if it is in memory, or with undefined if it cannot be loaded in time or another server has it. A failed
   * load writes nothing, so a damaged island stays in the database as it is.
   */
  load(record: IslandRecord, then: (island: Island | undefined) => void): void {
    const { realm } = this
    const id = worldIdOf(record)
    const present = this.islands.get(id)
    if (present) return then(this.reopen(present))
    const deadline = realm.clock.now() + realm.settings.islands.loadTimeoutSeconds * 1000
    const waiter = { then: realm.carry(then), deadline }
    const underWay = this.loading.get(id)
    if (underWay) return void underWay.add(waiter)

    const waiters = new Set([waiter])
    this.loading.set(id, waiters)
    const finish = () => {
      this.loading.delete(id)
      this.overtaken.delete(id)
      const island = this.islands.get(id)
      for (const waiter of waiters) this.answer(waiter, island?.state === 'frozen' ? undefined : island)
    }
    decide(realm, [matters.world(record)], () => this.read(record, finish), finish)
  }

  /** Whether the island is in memory, or is being loaded or built. */
  needs(islandId: string): boolean {
    const id = worldIdOf({ id: islandId })
    return this.islands.has(id) || this.loading.has(id) || this.sky.creation.isQueued(islandId)
  }

  /** Stops an island whose rules threw. It is saved as it stands, and its next visitor loads it afresh. */
  freeze(island: Island, error: unknown): void {
    this.realm.logFailure(`Freezing ${island.record.name} (${island.record.id}) after an error`, error)
    this.close(island, 'frozen')
    this.evacuate(island)
  }

  /** Sends those on a frozen island to the lobby. */
  evacuate(island: Island): void {
    const { sky } = this
    sky.eachPlayer((player) => {
      if (!island.places.some(({ world }) => world === player.world)) return
      player.say('bad', 'island-frozen')
      sky.travel.toSpawn(player, sky.lobby)
    })
  }

  /** One that throws costs only itself. */
  private answer({ then }: Waiter, island: Island | undefined): void {
    try {
      then(island)
    } catch (error) {
      this.realm.logFailure('What waited for an island failed', error)
    }
  }

  private read(record: IslandRecord, then: () => void): void {
    this.realm.whenDone(readWorlds(this.realm.storage, record), (outcome) => {
      const opening = { record, steps: this.open(record, outcome), then }
      if (!this.advance(opening)) this.openings.push(opening)
    })
  }

  /** Does one tick's work. True once the island is in memory, has failed, or is being read afresh. */
  private advance({ record, steps, then }: Opening): boolean {
    const isPresent = this.get(record) !== undefined
    if (this.overtaken.delete(worldIdOf(record)) && !isPresent) {
      this.read(record, then)
      return true
    }
    try {
      for (let work = 0; !isPresent;) {
        const step = steps.next()
        if (step.done) break
        if ((work += step.value) >= SECTIONS_PER_TICK) return false
      }
    } catch (error) {
      this.realm.logFailure(`Could not load ${record.name} (${record.id})`, error)
    }
    then()
    return true
  }

  private tick(): void {
    const { clock } = this.realm
    const settings = this.realm.settings.islands
    const atOnce = Math.min(AT_ONCE.max, Math.ceil(this.openings.length / AT_ONCE.perWaiting))
    const turns = this.openings.splice(0, atOnce)
    this.openings.unshift(...turns.filter((opening) => !this.advance(opening)))
    for (const [id, waiters] of this.loading) {
      for (const waiter of [...waiters].filter(({ deadline }) => deadline <= clock.now())) {
        waiters.delete(waiter)
        this.realm.logFailure(`Could not load ${id}`, new Error(`no answer in ${settings.loadTimeoutSeconds} s`))
        this.answer(waiter, undefined)
      }
    }
    const emptyLimit = this.realm.network?.keepsIslands === false ? 0 : settings.unloadMinutes * 60 * TICKS_PER_SECOND
    for (const island of this.islands.values()) {
      island.emptyTicks = island.viewerCount > 0 ? 0 : island.emptyTicks + 1
      const due = island.emptyTicks > (island.record.status === 'deleted' ? 0 : emptyLimit)
      if (island.state !== 'open' || !due) continue
      if (this.attend(island, () => this.unloading.emit(island))) this.close(island, 'closing')
    }
  }

  /** A clock that went backwards gives nothing to catch up with. */
  private *open(record: IslandRecord, outcome: Outcome<SavedWorld[]>): Generator<number> {
    const { clock, settings } = this.realm
    const island = new Island(this.sky, this.sky.directory.byId(record.id) ?? record, savedIn(outcome), true)
    yield* island.restore()
    for (const { world, savedAt = Infinity } of island.places) {
      const away = ((clock.now() - savedAt) / 1000) * TICKS_PER_SECOND
      const ticks = Math.floor(Math.min(away, settings.islands.catchUpDays * DAY_TICKS))
      if (ticks > 0) world.catchUp(ticks)
    }
    this.add(island, 'loaded')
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
    island.markUnsaved()
    this.lastSaves.set(island, save)
    this.realm.whenSaved(() => {
      if (this.lastSaves.get(island) !== save) return
      this.lastSaves.delete(island)
      this.islands.delete(island.world.id)
    })
  }
}
