import { registryId } from '../data/index.ts'
import { type Pose, type SavedWorld, World, type WorldConditions } from '../world/index.ts'
import type { Place } from './place.ts'
import type { IslandRecord } from './ports.ts'
import { islandPolicy } from './protection/island-policy.ts'
import type { Skyblock } from './skyblock.ts'

export const worldIdOf = ({ id }: { id: string }): string => `island/${id}`

const HOURS = { normal: undefined, day: 6000, night: 18_000, sunrise: 23_000, sunset: 12_500 }

const conditionsOf = ({ biome, time, weather, mobSpawning }: IslandRecord): WorldConditions => ({
  biome,
  mobSpawning,
  dayTime: HOURS[time],
  weather: weather === 'normal' ? undefined : weather,
  hunger: true,
})

/** An island that is in memory. */
export class Island implements Place {
  readonly kind = 'island'
  readonly gameMode = 'survival'
  readonly world: World
  /** `closing` waits for its last save, and opens again if someone comes; `frozen` has thrown, and does not. */
  state: 'open' | 'closing' | 'frozen' = 'open'
  emptyTicks = 0
  /** When the world that it was loaded from was saved, if that is known. */
  readonly savedAt: number | undefined
  private readonly conditions: WorldConditions

  /** Throws if the save is damaged. */
  constructor(
    sky: Skyblock,
    private current: IslandRecord,
    saved: SavedWorld,
  ) {
    if (registryId('worldgen/biome', current.biome) === undefined) throw new Error(`unknown biome ${current.biome}`)
    const {
      rules,
      realm: { limits },
    } = sky
    this.savedAt = saved.world.savedAt
    this.conditions = conditionsOf(current)
    this.world = new World(saved, { policy: islandPolicy(sky, this), rules, limits, conditions: this.conditions })
  }

  get record(): IslandRecord {
    return this.current
  }

  get spawn(): Pose {
    return this.record.spawn
  }

  /** Takes up a newer version of its record. */
  follow(record: IslandRecord): void {
    this.current = record
    Object.assign(this.conditions, conditionsOf(record))
  }

  /** For what does not follow from the record alone, such as boosters. It lasts until the island unloads. */
  adjust(conditions: Partial<WorldConditions>): void {
    Object.assign(this.conditions, conditions)
  }
}
