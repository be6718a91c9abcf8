import { TICKS_PER_SECOND, type World } from '../../world/index.ts'
import { Island, type IslandPlace, worldIdOf } from '../island.ts'
import { type IslandRecord, WORLD_SUFFIXES } from '../ports.ts'
import type { Realm } from '../realm.ts'
import { Signal } from '../signal.ts'
import type { Skyblock } from '../skyblock.ts'
import { Loading } from './loading.ts'

/** At islands that had players, to see whether they still do. */
const LOOKS_PER_TICK = 100

/** The islands in memory. Empty ones are put away, and those that throw are frozen. */
export class LoadedIslands {
  /** An island has come into memory, and nobody is on it yet. */
  readonly opened = new Signal<[island: Island, how: 'created' | 'loaded' | 'restored']>()
  /** An empty island is about to get its last save. */
  readonly unloading = new Signal<[island: Island]>()
  private readonly realm: Realm
  private ticks = 0
  /** By the id of the overworld. */
  private readonly islands = new Map<string, Island>()
  private readonly loading: Loading
  /** The save that each closing island waits for. One that was opened again meanwhile has none, or a later one. */
  private readonly lastSaves = new Map<Island, symbol>()

  constructor(private readonly sky: Skyblock) {
    this.realm = sky.realm
    this.loading = new Loading(sky)
    sky.directory.changed.on((_, record) => this.get(record)?.follow(record))
    sky.ticked.on(() => this.tick())
  }

  /** Whether an island is half taken in. */
  get busy(): boolean {
    return this.loading.busy
  }

  all(): Iterable<Island> {
    return this.islands.values()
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
    if (how === 'restored') this.loading.overtake(island.world.id)
    this.islands.set(island.world.id, island)
    island.follow(this.sky.directory.byId(island.record.id) ?? island.record)
    this.attend(island, () => this.opened.emit(island, how))
  }

  /**
   * Calls back with the island, at once if it is in memory, or with undefined if it cannot be loaded in time or another server has it. A failed
   * load writes nothing, so a damaged island stays in the database as it is.
   */
  load(record: IslandRecord, then: (island: Island | undefined) => void): void {
    const present = this.get(record)
    if (present) then(this.reopen(present))
    else this.loading.request(record, then)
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

  private tick(): void {
    this.loading.tick()
    const settings = this.realm.settings.islands
    const emptyLimit = this.realm.network?.keepsIslands === false ? 0 : settings.unloadMinutes * 60 * TICKS_PER_SECOND
    const every = Math.ceil(this.islands.size / LOOKS_PER_TICK)
    let turn = this.ticks++
    for (const island of this.islands.values()) {
      if (island.emptyTicks === 0 && turn++ % every !== 0) continue
      island.emptyTicks = island.viewerCount > 0 ? 0 : island.emptyTicks + 1
      const due = island.emptyTicks > (island.record.status === 'deleted' ? 0 : emptyLimit)
      if (island.state !== 'open' || !due) continue
      if (this.attend(island, () => this.unloading.emit(island))) this.close(island, 'closing')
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
    island.markUnsaved()
    this.lastSaves.set(island, save)
    this.realm.whenSaved(() => {
      if (this.lastSaves.get(island) !== save) return
      this.lastSaves.delete(island)
      this.islands.delete(island.world.id)
    })
  }
}
