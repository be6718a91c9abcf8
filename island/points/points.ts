import { z } from 'zod'
import { openMenu, type Player } from '../../survival/index.ts'
import type { Island } from '../island.ts'
import type { IslandRecord } from '../ports.ts'
import type { Skyblock } from '../skyblock.ts'
import { Activity } from './activity.ts'
import { BlockWorth } from './blocks.ts'
import { POINTS } from './data.ts'
import { Levels } from './levels.ts'
import { levelMenu, valuesMenu } from './menus.ts'
import { tellLevel, tellValue } from './report.ts'

type Source = keyof IslandRecord['points']

/** Keeps the five sources in each island's record. An island that is not in memory keeps the figures that it left with. */
export class Points {
  readonly blocks: BlockWorth
  readonly activity: Activity
  readonly levels: Levels
  /** The tiers of the placed minions, for while the island is not in memory. */
  private readonly helpers
  /** The census revision that each island's points stand for. One that is missing has everything worked out anew. */
  private counted = new WeakMap<Island, number>()

  constructor(private readonly sky: Skyblock) {
    this.blocks = new BlockWorth(sky)
    this.activity = new Activity(sky, (record, points) => this.add(record, 'team', points))
    this.levels = new Levels(sky)
    this.helpers = sky.directory.section('helpers', z.object({ minionTiers: z.int().min(0).default(0) }))
    sky.loaded.opened.on((island) => this.blocks.review(island))
    sky.loaded.unloading.on((island) => this.recount(island))
    sky.dimensions.created.on((place) => this.blocks.noteTemplate(place))
    sky.reloaded.on(() => (this.counted = new WeakMap()))
    sky.directory.changed.on((before, after) => {
      if (before.members !== after.members) this.helpersChanged(after)
    })
  }

  /** The newest record, counting even the blocks that changed earlier in this tick. */
  current(record: IslandRecord): IslandRecord {
    const island = this.sky.loaded.get(record)
    if (island) this.recount(island)
    return this.newest(record)
  }

  set(record: IslandRecord, source: Source, points: number): void {
    if (this.newest(record).points[source] === points) return
    this.sky.directory.update(record, (now) => ({ points: { ...now.points, [source]: points } }))
  }

  add(record: IslandRecord, source: Source, points: number): void {
    this.set(record, source, this.newest(record).points[source] + points)
  }

  /** Call it after a minion is placed, upgraded or taken, and after a member gets their first pet. */
  helpersChanged(record: IslandRecord): void {
    const { loaded, minions, pets, realm } = this.sky
    const { minionTier, petOwner } = realm.progression.of(POINTS).helpers
    const [island, kept] = [loaded.get(record), this.helpers.of(record).minionTiers]
    const minionTiers = island ? minions.tierSum(island) : kept
    if (minionTiers !== kept) this.helpers.update(record, () => ({ minionTiers }))
    this.set(record, 'helpers', minionTiers * minionTier + pets.ownersOn(this.newest(record)) * petOwner)
  }

  showLevel(player: Player): void {
    const record = this.sky.islandFor(player)
    if (record) tellLevel(this.sky, player, this.current(record))
  }

  showValue(player: Player): void {
    tellValue(this.sky, player)
  }

  openLevel(player: Player): void {
    const record = this.sky.islandFor(player)
    if (record) openMenu(player, levelMenu(this.sky, player, this.current(record)))
  }

  openValues(player: Player): void {
    openMenu(player, valuesMenu(this.sky, player))
  }

  openTop(player: Player): void {
    this.sky.visits.openRanking(player)
  }

  /** Takes in the blocks that have changed. With none, it costs a comparison. */
  recount(island: Island): void {
    const [counted, { censusRevision }] = [this.counted.get(island), island]
    if (counted === censusRevision) return
    this.counted.set(island, censusRevision)
    this.set(island.record, 'blocks', Math.max(0, this.blocks.of(island)))
    if (counted === undefined) this.helpersChanged(island.record)
  }

  private newest(record: IslandRecord): IslandRecord {
    return this.sky.directory.byId(record.id) ?? record
  }
}
