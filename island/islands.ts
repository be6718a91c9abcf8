import type { Player } from '../survival/index.ts'
import { CreationQueue } from './lifecycle/creation.ts'
import { LoadedIslands } from './lifecycle/loaded-islands.ts'
import type { IslandRecord } from './ports.ts'
import type { Outcome, Realm } from './realm.ts'

/** `unreadable` is an island whose record is damaged. It still counts as theirs, so that nothing replaces it. */
export type Ownership = IslandRecord | 'none' | 'creating' | 'unreadable'

/** Who has which island. It knows those who are logged in; the database knows the rest. */
export class Islands {
  readonly loaded: LoadedIslands
  private readonly creation: CreationQueue
  /** One entry for each player, from the start of their login to its end. */
  private readonly owned = new Map<string, Exclude<Ownership, 'creating'>>()

  constructor(
    private readonly realm: Realm,
    unfinished: readonly IslandRecord[],
  ) {
    this.loaded = new LoadedIslands(realm)
    this.creation = new CreationQueue(realm, {
      built: (island) => this.loaded.add(island),
      finished: (record) => this.owned.has(record.ownerId) && this.owned.set(record.ownerId, record),
    })
    for (const record of unfinished) this.creation.resume(record)
  }

  /** Call before asking the database for the player's island, so that one finished meanwhile is not missed. */
  playerArriving(playerId: string): void {
    if (!this.owned.has(playerId)) this.owned.set(playerId, 'none')
  }

  /** The database's answer. */
  learn(playerId: string, island: Outcome<IslandRecord | undefined>): void {
    if (!island.ok) {
      this.realm.logFailure(`Could not read the island of ${playerId}`, island.error)
      this.owned.set(playerId, 'unreadable')
    } else if (island.value?.status === 'ready') this.owned.set(playerId, island.value)
    else if (island.value && this.ownedBy(playerId) === 'none') this.creation.resume(island.value)
  }

  playerLeft(playerId: string): void {
    this.owned.delete(playerId)
  }

  ownedBy(playerId: string): Ownership {
    return this.creation.has(playerId) ? 'creating' : (this.owned.get(playerId) ?? 'none')
  }

  create(player: Player): void {
    const owned = this.ownedBy(player.id)
    if (owned === 'none' || owned === 'creating') this.creation.request(player)
    else player.say('bad', 'create-has-island', {}, '/island home')
  }

  tick(): void {
    this.creation.tick()
    this.loaded.tick()
  }
}
