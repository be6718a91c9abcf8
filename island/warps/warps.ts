import type { Player } from '../../survival/index.ts'
import type { IslandRecord } from '../ports.ts'
import { denialOf } from '../protection/access.ts'
import { isOnTeam } from '../protection/roles.ts'
import type { Skyblock } from '../skyblock.ts'
import { Keeper } from './keeper.ts'
import { WarpMenu } from './warp-menu.ts'
import { mayManage, mayUse, type Warp } from './warp.ts'

/** Named spots on an island, and the way to them. */
export class Warps {
  readonly keeper: Keeper

  constructor(private readonly sky: Skyblock) {
    this.keeper = new Keeper(sky)
  }

  set(player: Player, name: string, visibility?: Warp['visibility']): void {
    const record = this.sky.islandFor(player)
    if (record) this.keeper.set(player, record, name, visibility)
  }

  delete(player: Player, name: string): void {
    const record = this.sky.islandFor(player)
    if (record) this.keeper.delete(player, record, name)
  }

  /** Without a host: of their own island, or of the one that they stand on if they have none. */
  open(player: Player, host?: string): void {
    const show = (record: IslandRecord) => {
      if (this.sky.travel.mayEnter(player, record)) new WarpMenu(this.sky, player, record).open()
    }
    if (host !== undefined) return this.sky.visits.findIslandOf(player, host, show)
    const record = this.nearby(player)[0] ?? this.sky.islandFor(player)
    if (record) show(record)
  }

  /** Without a host: on their own island, or else on the one that they stand on. */
  go(player: Player, name: string, host?: string): void {
    if (host !== undefined)
      return this.sky.visits.findIslandOf(player, host, (record) => this.goTo(player, record, name))
    const nearby = this.nearby(player)
    const record = nearby.find((each) => this.keeper.find(each, name)) ?? nearby[0] ?? this.sky.islandFor(player)
    if (record) this.goTo(player, record, name)
  }

  /** Access and the warp are checked before the island loads, and again after. */
  goTo(player: Player, record: IslandRecord, name: string): void {
    const { travel } = this.sky
    if (!this.destination(player, record, name)) return
    travel.whenLoaded(
      player,
      record,
      (island) => {
        const warp = this.destination(player, island.record, name)
        if (!warp) return
        const place = island.placeIn(warp.dimension ?? 'overworld')
        if (!place) return player.say('bad', 'warp-world-gone', { name: warp.name })
        player.say('good', 'warp-going', { name: warp.name })
        travel.toSpawn(player, place, warp.pose)
      },
      (passage) => passage(player, { warp: name }),
    )
  }

  isOpenTo({ id }: Player, record: IslandRecord): boolean {
    const denial = denialOf(record, id)
    return !denial || (denial !== 'gone' && this.sky.bypass.holds(id, record))
  }

  /** Those that the player may use or manage. */
  shownTo(player: Player, record: IslandRecord): readonly Warp[] {
    if (!this.isOpenTo(player, record)) return []
    const manages = mayManage(record, player.id)
    return this.keeper.all(record).filter((warp) => manages || mayUse(record, player.id, warp))
  }

  /** The finished island that their commands act on, and the one underfoot. */
  nearby(player: Player): IslandRecord[] {
    const { sky } = this
    return [sky.subjectOf(player), sky.loaded.of(player.world)?.record].flatMap((found) =>
      typeof found === 'object' && !sky.creation.isUnfinished(found) ? found : [],
    )
  }

  /** If there is none for them, they are told. Only the team can tell a private warp from a missing one. */
  private destination(player: Player, record: IslandRecord, name: string): Warp | undefined {
    if (!this.sky.travel.mayEnter(player, record)) return undefined
    const warp = this.keeper.find(record, name)
    if (warp && mayUse(record, player.id, warp)) return warp
    if (warp && isOnTeam(record, player.id)) this.sky.permits(player, record, 'useWarps')
    else player.say('bad', 'warp-unknown', { name })
    return undefined
  }
}
