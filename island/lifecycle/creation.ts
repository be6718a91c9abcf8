import type { Language } from '../../data/index.ts'
import type { Player } from '../../survival/index.ts'
import { emptyWorld, MINUTE_MS, TICKS_PER_SECOND } from '../../world/index.ts'
import { Island, worldIdOf } from '../island.ts'
import { decide, decides, listenerOf, matters } from '../network.ts'
import type { IslandRecord } from '../ports.ts'
import type { Skyblock } from '../skyblock.ts'
import { refundAllowance, spendAllowance, withinAllowance } from './allowance.ts'
import { newRecord } from './new-record.ts'
import { stamp } from './stamp.ts'

const MORNING = 1000

interface Request {
  readonly language: Language
  /** Ticks until the next try. */
  wait: number
  /** It waits only to be saved. */
  built?: true
  /** It waits for the say over its island, which other servers may have queued too. */
  asking?: boolean
}

/** Islands that have been asked for, oldest first. Requests outlast a restart. */
export class CreationQueue {
  /** By island id. */
  private readonly requests = new Map<string, Request>()

  constructor(private readonly sky: Skyblock) {
    sky.ticked.on(() => this.tick())
  }

  /** An island can be entered only once it is built and on disk. */
  isUnfinished({ id, status }: IslandRecord): boolean {
    return status === 'creating' || this.requests.has(id)
  }

  isQueued(id: string): boolean {
    return this.requests.has(id)
  }

  /** Queues a record that is in the directory and has the status `creating`, unless it is queued already. */
  enqueue({ id }: IslandRecord, language: Language = 'en'): void {
    if (!this.requests.has(id)) this.requests.set(id, { language, wait: 0 })
  }

  /** `type` is one of the realm's. */
  create(player: Player, type = 'classic'): void {
    const { realm, directory } = this.sky
    if (!this.mayCreate(player)) return
    const earlier = directory.of(player.id, 'player')
    if (typeof earlier !== 'string') this.abandon(earlier)
    const record = newRecord(realm, player, { name: player.translate('island-name', { owner: player.name }), type })
    directory.add(record)
    spendAllowance(this.sky, record)
    this.enqueue(record, player.language)
    player.say('hint', 'create-queued')
  }

  /** Tells the player why not. */
  mayCreate(player: Player): boolean {
    const { realm, directory } = this.sky
    const { createLockMinutes } = realm.settings.islands
    const own = directory.of(player.id, 'player')
    if (own === 'none') return withinAllowance(this.sky, player)
    if (own === 'unreadable') player.say('bad', 'island-unreadable')
    else if (own.ownerId !== player.id) player.say('bad', 'create-on-team')
    else if (!this.isUnfinished(own)) player.say('bad', 'create-has-island', {}, '/island home')
    else if (own.status === 'creating' && this.age(own) >= createLockMinutes * MINUTE_MS) return true
    else player.say('hint', 'create-in-progress')
    return false
  }

  private tick(): void {
    const { realm, directory } = this.sky
    const { createsPerTick, abandonMinutes } = realm.settings.islands
    let budget = createsPerTick
    for (const [id, request] of this.requests) {
      const record = directory.byId(id)!
      if (request.built) continue
      if (record.status !== 'creating') this.requests.delete(id)
      else if (!this.isOurs(record, request)) continue
      else if (record.kind === 'player' && this.age(record) >= abandonMinutes * MINUTE_MS) {
        this.abandon(record)
        realm.onlinePlayer(record.ownerId)?.say('bad', 'create-abandoned', {}, '/island create')
      } else if (--request.wait <= 0 && budget-- > 0) this.attempt(record, request)
    }
  }

  private isOurs(record: IslandRecord, request: Request): boolean {
    const { realm } = this.sky
    const needs = [matters.record(record), matters.world(record)]
    if (needs.every((matter) => decides(realm, matter))) return true
    if (request.asking) return false
    const answered = () => void (request.asking = false)
    request.asking = true
    decide(realm, needs, answered, answered)
    return false
  }

  private age({ requestedAt }: IslandRecord): number {
    return this.sky.realm.clock.now() - requestedAt
  }

  private abandon(record: IslandRecord): void {
    this.requests.delete(record.id)
    this.sky.directory.update(record, () => ({ status: 'abandoned' }))
    refundAllowance(this.sky, record)
  }

  private attempt(record: IslandRecord, request: Request): void {
    const { realm, directory, loaded } = this.sky
    const { islands, societies } = realm.settings
    const ofPlayer = record.kind === 'player'
    let island: Island
    try {
      island = this.build(record, request)
    } catch (error) {
      realm.logFailure(`Could not create ${record.name}`, error)
      request.wait = (ofPlayer ? islands.createRetrySeconds : societies.retryMinutes * 60) * TICKS_PER_SECOND
      return ofPlayer ? realm.onlinePlayer(record.ownerId)?.say('bad', 'create-retrying') : undefined
    }
    request.built = true
    directory.update(record, () => island.record)
    loaded.add(island, 'created')
    // It is put away at once, so that its first visit finds it the least loaded server.
    if (realm.network) island.emptyTicks = Infinity
    realm.whenSaved(() => {
      this.requests.delete(record.id)
      const owner = island.record.status === 'ready' ? listenerOf(realm, island.record.ownerId) : undefined
      if (!ofPlayer) return owner?.say('good', 'create-society-ready', {}, '/society island')
      owner?.say('good', 'create-ready')
      owner?.say('plain', 'create-ready-hint', {}, '/island')
    })
  }

  private build(record: IslandRecord, { language }: Request): Island {
    const { realm } = this.sky
    const template = realm.types.template(record.type)
    const { biome, spawn } = template
    const start = { id: worldIdOf(record), biome, seed: realm.newSeed(), dayTime: MORNING }
    const world = emptyWorld({ ...start, dimension: 'overworld' })
    const island = new Island(this.sky, { ...record, status: 'ready', spawn, biome }, [world])
    stamp(island.world, template, realm.game.messages, realm.onlinePlayer(record.ownerId)?.language ?? language)
    return island
  }
}
