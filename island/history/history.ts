import type { Player } from '../../survival/index.ts'
import type { Island } from '../island.ts'
import { isSameIsland } from '../place.ts'
import type { IslandRecord } from '../ports.ts'
import { denialOf } from '../protection/access.ts'
import type { Skyblock } from '../skyblock.ts'
import { safeArrival } from '../travel/safe-spot.ts'
import { type Admin, inLog, isInUse, isOnDuty } from './admin.ts'
import { askToDelete, deleteIsland, undelete } from './deleting.ts'
import { showDetails } from './inspection.ts'
import { Purging } from './purging.ts'
import { askToRestore, restore, showVersions } from './restoring.ts'
import { findDeletedIsland, findIsland, type IslandTarget } from './targets.ts'
import { Versions } from './versions.ts'

/** The past of islands, and what admins do with them. */
export class History {
  readonly versions: Versions

  constructor(private readonly sky: Skyblock) {
    this.versions = new Versions(sky)
    new Purging(sky)
    sky.travel.moved.on((player, from, to) => isSameIsland(from, to) || this.logBypass(player, to?.island))
  }

  /** Onto any island, like `/tp`. Its protection holds as before. */
  teleport(admin: Admin, player: Player, target: IslandTarget): void {
    const { sky } = this
    findIsland(sky, admin, target, (record) => {
      const mayGo = (current: IslandRecord) =>
        isOnDuty(sky, admin) && isInUse(sky, admin, current) && !sky.combat.stops(player)
      if (!mayGo(record)) return
      sky.travel.whenLoaded(
        player,
        record,
        ({ home: { world, spawn }, record: current }) => {
          if (!mayGo(current)) return
          sky.realm.audit(`${admin.name} teleported to ${inLog(current)}`)
          admin.say('good', 'isadmin-teleported', { name: current.name })
          sky.travel.teleport(player, world, safeArrival(world, spawn))
        },
        (passage) => {
          sky.realm.audit(`${admin.name} teleported to ${inLog(record)}`)
          passage(player, { asAdmin: true })
        },
      )
    })
  }

  setBypass(player: Player, on = !this.sky.bypass.isOn(player)): void {
    this.sky.bypass.set(player, on)
    player.say('good', on ? 'isadmin-bypass-on' : 'isadmin-bypass-off')
    if (on) player.say('hint', 'isadmin-bypass-societies')
  }

  showDetails(admin: Admin, target: IslandTarget): void {
    findIsland(this.sky, admin, target, (record) => showDetails(this.sky, admin, record))
  }

  showVersions(admin: Admin, target: IslandTarget): void {
    findIsland(this.sky, admin, target, (record) => showVersions(this.sky, admin, record))
  }

  restore(admin: Admin, target: IslandTarget, number: number, confirmed: boolean): void {
    const act = confirmed ? restore : askToRestore
    findIsland(this.sky, admin, target, (record) => act(this.sky, admin, record, number))
  }

  delete(admin: Admin, target: IslandTarget, confirmed: boolean): void {
    const act = confirmed ? deleteIsland : askToDelete
    findIsland(this.sky, admin, target, (record) => act(this.sky, admin, record))
  }

  undelete(admin: Admin, target: IslandTarget): void {
    findDeletedIsland(this.sky, admin, target, (record) => undelete(this.sky, admin, record))
  }

  private logBypass({ id, name }: Player, island: Island | undefined): void {
    if (!island || !this.sky.bypass.holds(id, island.record)) return
    const denial = denialOf(island.record, id)
    this.sky.realm.audit(`${name} entered ${inLog(island.record)} ${denial ? 'by the bypass' : 'with the bypass on'}`)
  }
}
