import { type Pose, type SavedWorld, World } from '../world/index.ts'
import type { Place } from './place.ts'
import type { IslandRecord } from './ports.ts'
import { islandPolicy } from './protection/island-policy.ts'
import type { Realm } from './realm.ts'

export const worldIdOf = ({ id }: IslandRecord): string => `island/${id}`

/** An island that is in memory. */
export class Island implements Place {
  readonly kind = 'island'
  readonly gameMode = 'survival'
  readonly world: World
  /** `closing` waits for its last save, and opens again if someone comes; `frozen` has thrown, and does not. */
  state: 'open' | 'closing' | 'frozen' = 'open'
  emptyTicks = 0

  constructor(
    realm: Realm,
    readonly record: IslandRecord,
    saved: SavedWorld,
  ) {
    const { rules, limits } = realm
    this.world = new World(saved, {
      policy: islandPolicy(this),
      rules,
      limits,
      conditions: { hunger: true, mobSpawning: true },
    })
  }

  get spawn(): Pose {
    return this.record.spawn
  }
}
