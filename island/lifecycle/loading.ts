import { DAY_MS, type SavedWorld, TICKS_PER_SECOND } from '../../world/index.ts'
import { Island, worldIdOf } from '../island.ts'
import { decide, matters } from '../network.ts'
import type { IslandRecord } from '../ports.ts'
import type { Outcome } from '../realm.ts'
import type { Skyblock } from '../skyblock.ts'
import { readWorlds, savedIn } from './saves.ts'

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

/** The islands on their way from the database into memory, by the id of the overworld. */
export class Loading {
  private readonly waiters = new Map<string, Set<Waiter>>()
  /** Of those, the ones that a restore has overtaken, so that what was read of them is out of date. */
  private readonly overtaken = new Set<string>()
  /** Those too large for one tick, oldest first. */
  private readonly openings: Opening[] = []

  constructor(private readonly sky: Skyblock) {}

  /** Whether an island is half taken in. */
  get busy(): boolean {
    return this.openings.length > 0
  }

  has(id: string): boolean {
    return this.waiters.has(id)
  }

  /** Call it when a restore puts an island into memory. */
  overtake(id: string): void {
    if (this.has(id)) this.overtaken.add(id)
  }

  /** For an island that is not in memory. See `LoadedIslands.load`. */
  request(record: IslandRecord, then: Waiter['then']): void {
    const { realm } = this.sky
    const id = worldIdOf(record)
    const deadline = realm.clock.now() + realm.settings.islands.loadTimeoutSeconds * 1000
    const waiter = { then: realm.carry(then), deadline }
    const underWay = this.waiters.get(id)
    if (underWay) return void underWay.add(waiter)

    const waiters = new Set([waiter])
    this.waiters.set(id, waiters)
    const finish = () => {
      this.waiters.delete(id)
      this.overtaken.delete(id)
      const island = this.sky.loaded.get(record)
      for (const waiter of waiters) this.answer(waiter, island?.state === 'frozen' ? undefined : island)
    }
    decide(realm, [matters.world(record)], () => this.read(record, finish), finish)
  }

  tick(): void {
    const { clock } = this.sky.realm
    const settings = this.sky.realm.settings.islands
    const atOnce = Math.min(AT_ONCE.max, Math.ceil(this.openings.length / AT_ONCE.perWaiting))
    const turns = this.openings.splice(0, atOnce)
    this.openings.unshift(...turns.filter((opening) => !this.advance(opening)))
    for (const [id, waiters] of this.waiters) {
      for (const waiter of [...waiters].filter(({ deadline }) => deadline <= clock.now())) {
        waiters.delete(waiter)
        this.sky.realm.logFailure(`Could not load ${id}`, new Error(`no answer in ${settings.loadTimeoutSeconds} s`))
        this.answer(waiter, undefined)
      }
    }
  }

  /** One that throws costs only itself. */
  private answer({ then }: Waiter, island: Island | undefined): void {
    try {
      then(island)
    } catch (error) {
      this.sky.realm.logFailure('What waited for an island failed', error)
    }
  }

  private read(record: IslandRecord, then: () => void): void {
    this.sky.realm.whenDone(readWorlds(this.sky.realm.storage, record), (outcome) => {
      const opening = { record, steps: this.open(record, outcome), then }
      if (!this.advance(opening)) this.openings.push(opening)
    })
  }

  /** Does one tick's work. True once the island is in memory, has failed, or is being read afresh. */
  private advance({ record, steps, then }: Opening): boolean {
    const isPresent = this.sky.loaded.get(record) !== undefined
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
      this.sky.realm.logFailure(`Could not load ${record.name} (${record.id})`, error)
    }
    then()
    return true
  }

  /** A clock that went backwards gives nothing to catch up with. */
  private *open(record: IslandRecord, outcome: Outcome<SavedWorld[]>): Generator<number> {
    const { clock, settings } = this.sky.realm
    const island = new Island(this.sky, this.sky.directory.byId(record.id) ?? record, savedIn(outcome), true)
    yield* island.restore()
    for (const { world, savedAt = Infinity } of island.places) {
      const away = ((clock.now() - savedAt) / 1000) * TICKS_PER_SECOND
      const ticks = Math.floor(Math.min(away, settings.islands.catchUpDays * DAY_TICKS))
      if (ticks > 0) world.catchUp(ticks)
    }
    this.sky.loaded.add(island, 'loaded')
  }
}
