import type { Player } from '../../survival/index.ts'
import { MINUTE_MS } from '../../world/index.ts'
import { type Island, worldIdOf } from '../island.ts'
import type { IslandRecord, Version, VersionRequest } from '../ports.ts'
import type { Realm } from '../realm.ts'
import type { Skyblock } from '../skyblock.ts'

export const versionRequest = (realm: Realm, record: IslandRecord, reason: Version['reason']): VersionRequest => ({
  worldId: worldIdOf(record),
  takenAt: realm.clock.now(),
  reason,
  keep: realm.settings.history.versions,
})

/** When versions are taken. Only an island in memory gets one, so a save that will not load never does. */
export class Versions {
  /** When each island's second version is due, by its id. */
  private readonly due = new Map<string, number>()

  constructor(private readonly sky: Skyblock) {
    sky.travel.moved.on((player, _from, to) => to ?? this.playerQuit(player))
    sky.loaded.unloading.on((island) => this.take(island, 'unload'))
    sky.ticked.on(() => this.tick())
  }

  /** A stop unloads every island. */
  serverStopping(): void {
    for (const island of this.sky.loaded.all()) this.take(island, 'unload')
  }

  private playerQuit({ id }: Player): void {
    const { loaded, realm } = this.sky
    for (const island of loaded.all()) {
      if (island.record.ownerId !== id) continue
      this.take(island, 'quit')
      this.due.set(island.record.id, realm.clock.now() + realm.settings.history.secondVersionMinutes * MINUTE_MS)
    }
  }

  private tick(): void {
    for (const [id, time] of this.due) {
      if (time > this.sky.realm.clock.now()) continue
      this.due.delete(id)
      const island = this.sky.loaded.get({ id })
      if (island) this.sky.loaded.attend(island, () => this.take(island, 'later'))
    }
  }

  private take(island: Island, reason: Version['reason']): void {
    const { realm } = this.sky
    if (island.state !== 'open') return
    island.markUnsaved()
    realm.takeVersion(versionRequest(realm, island.record, reason))
  }
}
