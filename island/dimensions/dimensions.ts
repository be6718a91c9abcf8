import { z } from 'zod'
import type { Player } from '../../survival/index.ts'
import { emptyWorld, type Pose } from '../../world/index.ts'
import { type Island, type IslandPlace, worldIdOf } from '../island.ts'
import { stamp } from '../lifecycle/stamp.ts'
import type { Passage } from '../network.ts'
import type { OuterDimension } from '../place.ts'
import type { IslandRecord } from '../ports.ts'
import { isOnTeam } from '../protection/roles.ts'
import { levelOf } from '../records/level.ts'
import { Signal } from '../signal.ts'
import type { Skyblock } from '../skyblock.ts'
import { onlineTeam } from '../teams/voice.ts'
import { poseSchema } from '../travel/pose.ts'
import { DIMENSIONS } from './data.ts'
import { Portals } from './portals.ts'

/** Each island's Nether and End: opening them, and where one arrives. The templates have the dimensions' names. */
export class Dimensions {
  /** A Nether or an End has just been built from its template, and nobody is in it yet. */
  readonly created = new Signal<[place: IslandPlace]>()
  /** Kept, so that a later change of the template moves no island's. */
  private readonly spawns

  constructor(private readonly sky: Skyblock) {
    const schema = z.object({ the_nether: poseSchema.optional(), the_end: poseSchema.optional() })
    this.spawns = sky.directory.section('spawns', schema)
    new Portals(sky)
  }

  /** `/island end`. */
  goToEnd(player: Player): void {
    const { travel } = this.sky
    const record = this.sky.islandFor(player)
    if (!record || !travel.mayEnter(player, record)) return
    const here = (island: Island) => {
      const end = travel.mayEnter(player, island.record) && this.open(player, island, 'the_end')
      if (!end) return
      player.say('good', 'end-moving')
      travel.toSpawn(player, end)
    }
    const abroad = (passage: Passage) => {
      const now = this.sky.directory.byId(record.id) ?? record
      if (this.spawns.of(now).the_end || this.mayOpen(player, now, 'the_end'))
        passage(player, { command: 'island end' })
    }
    travel.whenLoaded(player, record, here, abroad)
  }

  spawnIn(record: IslandRecord, dimension: OuterDimension): Pose {
    return this.spawns.of(record)[dimension] ?? this.sky.realm.types.template(dimension).spawn
  }

  /** The island's level at which it can be opened. */
  levelFor(dimension: OuterDimension): number {
    return this.sky.realm.progression.of(DIMENSIONS)[dimension].level
  }

  /** The place, built now if the island lacks it and the player may open it. If there is none, they are told why. */
  open(player: Player, island: Island, dimension: OuterDimension): IslandPlace | undefined {
    return (
      island.placeIn(dimension) ??
      (this.mayOpen(player, island.record, dimension) ? this.build(player, island, dimension) : undefined)
    )
  }

  private mayOpen(player: Player, island: IslandRecord, dimension: OuterDimension): boolean {
    const record = this.sky.points.current(island)
    const [level, needed] = [levelOf(record), this.levelFor(dimension)]
    if (!isOnTeam(record, player.id)) player.say('bad', 'dimension-team-only', { dimension })
    else if (record.society?.frozen) player.say('bad', 'society-is-frozen')
    else if (level < needed) player.say('bad', 'dimension-locked', { dimension, level, needed }, '/island level')
    else return true
    return false
  }

  private build(player: Player, island: Island, dimension: OuterDimension): IslandPlace | undefined {
    const { realm } = this.sky
    const { record } = island
    let place: IslandPlace
    try {
      const template = realm.types.template(dimension)
      const { biome, spawn } = template
      const start = emptyWorld({
        id: worldIdOf(record, dimension),
        dimension,
        biome,
        seed: realm.newSeed(),
        dayTime: 0,
      })
      place = island.extend(start, (world) => stamp(world, template, realm.game.messages, player.language))
      this.spawns.update(record, () => ({ [dimension]: spawn }))
    } catch (error) {
      realm.logFailure(`Could not create ${dimension} of ${record.name} (${record.id})`, error)
      return void player.say('bad', 'dimension-failed', { dimension })
    }
    this.created.emit(place)
    for (const each of onlineTeam(realm, record)) each.say('good', 'dimension-opened', { dimension, name: player.name })
    return place
  }
}
