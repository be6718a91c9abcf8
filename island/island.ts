import { registryId } from '../data/index.ts'
import { type Pose, type SavedWorld, World, type WorldConditions } from '../world/index.ts'
import { DIMENSION_NAMES, type DimensionName, type Place } from './place.ts'
import { type IslandRecord, WORLD_SUFFIXES } from './ports.ts'
import { islandPolicy } from './protection/island-policy.ts'
import type { Skyblock } from './skyblock.ts'

export const worldIdOf = ({ id }: { id: string }, dimension: DimensionName = 'overworld'): string =>
  `island/${id}${WORLD_SUFFIXES[dimension]}`

const HOURS = { normal: undefined, day: 6000, night: 18_000, sunrise: 23_000, sunset: 12_500 }

/** The settings for biome, hour and weather are the overworld's alone. */
function conditionsOf({ biome, time, weather, mobSpawning }: IslandRecord, dimension: DimensionName): WorldConditions {
  if (dimension !== 'overworld') return { mobSpawning, hunger: true, weather: 'clear' }
  return { mobSpawning, hunger: true, biome, dayTime: HOURS[time], weather: weather === 'normal' ? undefined : weather }
}

const failureIn = (dimension: DimensionName, error: unknown): unknown =>
  dimension === 'overworld' ? error : new Error(`${dimension}: ${(error as Error).message}`, { cause: error })

/** One of an island's worlds. */
export class IslandPlace implements Place {
  readonly kind = 'island'
  readonly gameMode = 'survival'
  readonly world: World
  /** When the save that it was loaded from was made, if that is known. */
  readonly savedAt: number | undefined

  /** Throws if the save is damaged. */
  constructor(
    private readonly sky: Skyblock,
    readonly island: Island,
    saved: SavedWorld,
    conditions: WorldConditions,
    gradual = false,
  ) {
    const { id, dimension, savedAt } = saved.world
    if (id !== worldIdOf(island.record, dimension)) throw new Error(`it holds the world ${id}, as ${dimension}`)
    this.savedAt = savedAt
    this.world = new World(saved, {
      policy: islandPolicy(sky, this),
      rules: sky.rules,
      limits: sky.realm.limits,
      conditions,
      gradual,
    })
  }

  get dimension(): DimensionName {
    return this.world.dimension.name
  }

  get spawn(): Pose {
    const { dimension, island, sky } = this
    return dimension === 'overworld' ? island.record.spawn : sky.dimensions.spawnIn(island.record, dimension)
  }
}

/** An island that is in memory, with all the worlds that it has. They load, freeze and unload together. */
export class Island {
  /** Its overworld. */
  readonly home: IslandPlace
  /** `closing` waits for its last save, and opens again if someone comes; `frozen` has thrown, and does not. */
  state: 'open' | 'closing' | 'frozen' = 'open'
  emptyTicks = 0
  private all: readonly IslandPlace[]
  private readonly conditions: Readonly<Record<DimensionName, WorldConditions>>

  /** Throws if a save is damaged, or none is of the overworld. With `gradual`, the caller must run `restore` first of all. */
  constructor(
    private readonly sky: Skyblock,
    private current: IslandRecord,
    saves: readonly SavedWorld[],
    gradual = false,
  ) {
    if (registryId('worldgen/biome', current.biome) === undefined) throw new Error(`unknown biome ${current.biome}`)
    this.conditions = {
      overworld: conditionsOf(current, 'overworld'),
      the_nether: conditionsOf(current, 'the_nether'),
      the_end: conditionsOf(current, 'the_end'),
    }
    this.all = saves.map((saved) => this.open(saved, gradual))
    const home = this.placeIn('overworld')
    if (!home) throw new Error('its world is missing from the database')
    this.home = home
  }

  get record(): IslandRecord {
    return this.current
  }

  get places(): readonly IslandPlace[] {
    return this.all
  }

  /** Of its overworld. */
  get world(): World {
    return this.home.world
  }

  /** The players in all its worlds. */
  get viewerCount(): number {
    return this.sum((world) => world.viewerCount)
  }

  /** Changes whenever a `countOf` does. */
  get censusRevision(): number {
    return this.sum((world) => world.censusRevision)
  }

  /** How many such blocks stand in all its worlds. */
  countOf(blockName: string): number {
    return this.sum((world) => world.countOf(blockName))
  }

  placeIn(dimension: DimensionName): IslandPlace | undefined {
    return this.all.find((place) => place.dimension === dimension)
  }

  /** Gives it a world that it lacks, once `build` has filled that. If `build` throws, nothing has changed. */
  extend(start: SavedWorld, build: (world: World) => void): IslandPlace {
    if (this.placeIn(start.world.dimension)) throw new Error(`${start.world.id} exists already`)
    const place = this.open(start)
    build(place.world)
    this.all = [...this.all, place]
    return place
  }

  /** Takes up a newer version of its record. */
  follow(record: IslandRecord): void {
    this.current = record
    for (const name of DIMENSION_NAMES) Object.assign(this.conditions[name], conditionsOf(record, name))
  }

  /** For what does not follow from the record alone, such as boosters. It lasts until the island unloads. */
  adjust(conditions: Partial<WorldConditions>, only?: DimensionName): void {
    for (const name of only ? [only] : DIMENSION_NAMES) Object.assign(this.conditions[name], conditions)
  }

  markUnsaved(): void {
    for (const { world } of this.all) world.markUnsaved()
  }

  /** Takes in the saves of a gradual island. Yields how many sections it has worked through, and throws if one is damaged. */
  *restore(): Generator<number> {
    for (const { world, dimension } of this.all) {
      try {
        yield* world.restoring
      } catch (error) {
        throw failureIn(dimension, error)
      }
    }
  }

  private open(saved: SavedWorld, gradual = false): IslandPlace {
    const { dimension } = saved.world
    try {
      return new IslandPlace(this.sky, this, saved, this.conditions[dimension], gradual)
    } catch (error) {
      throw failureIn(dimension, error)
    }
  }

  private sum(figure: (world: World) => number): number {
    let total = 0
    for (const { world } of this.all) total += figure(world)
    return total
  }
}
