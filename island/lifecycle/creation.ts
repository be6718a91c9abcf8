import type { Language } from '../../data/index.ts'
import type { Player } from '../../survival/index.ts'
import { emptyWorld, TICKS_PER_SECOND } from '../../world/index.ts'
import { Island, worldIdOf } from '../island.ts'
import type { IslandRecord } from '../ports.ts'
import type { Realm } from '../realm.ts'
import { stamp } from './stamp.ts'

const MINUTE = 60_000
const MORNING = 1000
/** Stands in the record until the template gives the real one. */
const NO_SPAWN = { x: 0, y: 0, z: 0, yaw: 0, pitch: 0 }

interface Request {
  readonly record: IslandRecord
  readonly language: Language
  /** Ticks until the next try. */
  wait: number
  /** It waits only to be saved. */
  built?: true
}

/** Islands that have been asked for, oldest first, one at most for each owner. Requests outlast a restart. */
export class CreationQueue {
  private readonly requests = new Map<string, Request>()

  constructor(
    private readonly realm: Realm,
    private readonly events: { built(island: Island): void; finished(record: IslandRecord): void },
  ) {}

  has(ownerId: string): boolean {
    return this.requests.has(ownerId)
  }

  /** Takes up a request that an earlier run did not finish. */
  resume(record: IslandRecord): void {
    this.requests.set(record.ownerId, { record, language: 'en', wait: 0 })
  }

  request(player: Player): void {
    const { realm } = this
    const earlier = this.requests.get(player.id)
    if (earlier) {
      const locked = earlier.built ?? this.age(earlier) < realm.settings.createLockMinutes * MINUTE
      if (locked) return player.say('hint', 'create-in-progress')
      this.abandon(earlier)
    }
    const record: IslandRecord = {
      id: realm.game.ids.uuid(),
      ownerId: player.id,
      name: player.translate('island-name', { owner: player.name }),
      type: 'classic',
      status: 'creating',
      requestedAt: realm.clock.now(),
      size: realm.settings.buildArea,
      spawn: NO_SPAWN,
    }
    this.requests.set(player.id, { record, language: player.language, wait: 0 })
    realm.saveIsland(record)
    player.say('hint', 'create-queued')
  }

  tick(): void {
    const { settings } = this.realm
    let budget = settings.createsPerTick
    for (const request of this.requests.values()) {
      if (request.built) continue
      if (this.age(request) >= settings.abandonMinutes * MINUTE) {
        this.abandon(request)
        this.realm.onlinePlayer(request.record.ownerId)?.say('bad', 'create-abandoned', {}, '/island create')
      } else if (--request.wait <= 0 && budget-- > 0) this.attempt(request)
    }
  }

  private age({ record }: Request): number {
    return this.realm.clock.now() - record.requestedAt
  }

  private abandon({ record }: Request): void {
    this.requests.delete(record.ownerId)
    this.realm.saveIsland({ ...record, status: 'abandoned' })
  }

  private attempt(request: Request): void {
    const { realm } = this
    const { ownerId, name } = request.record
    let island: Island
    try {
      island = this.build(request)
    } catch (error) {
      realm.logFailure(`Could not create ${name}`, error)
      request.wait = realm.settings.createRetrySeconds * TICKS_PER_SECOND
      return realm.onlinePlayer(ownerId)?.say('bad', 'create-retrying')
    }
    request.built = true
    this.events.built(island)
    realm.saveIsland(island.record)
    realm.whenSaved(() => {
      this.requests.delete(ownerId)
      this.events.finished(island.record)
      const owner = realm.onlinePlayer(ownerId)
      owner?.say('good', 'create-ready')
      owner?.say('plain', 'create-ready-hint', {}, '/island')
    })
  }

  private build({ record, language }: Request): Island {
    const { realm } = this
    const template = realm.template(record.type)
    const { biome, spawn } = template
    const world = emptyWorld({
      id: worldIdOf(record),
      dimension: 'overworld',
      biome,
      seed: realm.newSeed(),
      dayTime: MORNING,
    })
    const island = new Island(realm, { ...record, status: 'ready', spawn }, world)
    stamp(island.world, template, realm.game.messages, realm.onlinePlayer(record.ownerId)?.language ?? language)
    return island
  }
}
