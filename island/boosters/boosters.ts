import { openMenu, type Player } from '../../survival/index.ts'
import { HOUR_MS, MINUTE_MS, TICKS_PER_SECOND } from '../../world/index.ts'
import { payFromBank } from '../economy/bills.ts'
import type { Island } from '../island.ts'
import type { IslandRecord } from '../ports.ts'
import type { Skyblock } from '../skyblock.ts'
import { onlineTeam } from '../teams/voice.ts'
import { offersMenu } from '../upgrades/offers-menu.ts'
import { type Offer, tellOffer } from '../upgrades/offers.ts'
import { BOOSTER_KINDS, type BoosterKind } from './data.ts'
import { countdown, LOOKS, nameOf } from './display.ts'
import { Timers } from './timers.ts'
import { Upkeep } from './upkeep.ts'

const NUMERALS = ['I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX', 'X']

/** What an island buys for a while. */
export class Boosters {
  private readonly timers: Timers
  private readonly upkeep: Upkeep

  constructor(private readonly sky: Skyblock) {
    this.timers = new Timers(sky)
    sky.loaded.opened.on((island) => this.creditTimeAway(island))
    this.upkeep = new Upkeep(sky, this.timers)
  }

  open(player: Player): void {
    const record = this.sky.islandFor(player)
    if (!record) return
    const offers = (now: IslandRecord) => BOOSTER_KINDS.flatMap((kind) => this.offer(player, now, kind) ?? [])
    openMenu(player, offersMenu(this.sky, player, record, { title: player.translate('booster-title'), offers }))
  }

  describe(player: Player, kind: BoosterKind): void {
    const record = this.sky.islandFor(player)
    const offer = record && this.offer(player, record, kind)
    if (offer) tellOffer(player, offer)
    else if (record) player.say('bad', 'booster-not-sold')
  }

  /** Starts it, or adds to its time. */
  buy(player: Player, kind: BoosterKind): void {
    const record = this.sky.islandFor(player)
    if (record) this.buyFor(player, record, kind)
  }

  /** Plants grew faster for as much of the time away as the farming booster ran. */
  private creditTimeAway(island: Island): void {
    const booster = this.timers.data.boosters.farming
    for (const { savedAt, dimension } of island.places) {
      if (!booster || savedAt === undefined) continue
      const boosted = this.timers.farmedSince(island.record, savedAt)
      island.adjust({ extraGrowthAway: (boosted / 1000) * TICKS_PER_SECOND * (booster.factor - 1) }, dimension)
    }
  }

  private buyFor(player: Player, record: IslandRecord, kind: BoosterKind): void {
    const { sky, timers, upkeep } = this
    const { boosters, maxHours } = timers.data
    const booster = boosters[kind]
    if (!booster) return player.say('bad', 'booster-not-sold')
    upkeep.refresh(record)
    const had = timers.left(record, kind)
    const length = had + booster.minutes * MINUTE_MS
    if (length > maxHours * HOUR_MS) return player.say('bad', 'booster-too-long', { hours: maxHours })
    if (!payFromBank(sky, player, record, { ...booster.price, reason: 'booster', detail: kind })) return
    timers.set(record, kind, length)
    upkeep.refresh(record)
    for (const each of onlineTeam(sky.realm, record)) {
      const args = { name: player.name, booster: nameOf(each, kind), left: countdown(length) }
      each.say('good', had > 0 ? 'booster-extended' : 'booster-started', args)
    }
  }

  private offer(player: Player, record: IslandRecord, kind: BoosterKind): Offer | undefined {
    const { timers } = this
    const booster = timers.data.boosters[kind]
    if (!booster) return undefined
    const left = timers.left(record, kind)
    const strength = {
      ...('factor' in booster && { factor: booster.factor }),
      ...('level' in booster && { level: NUMERALS[booster.level - 1]! }),
    }
    const lore = [
      player.translate(`booster-${kind}-about`, strength),
      player.translate('booster-length', { hours: Math.floor(booster.minutes / 60), minutes: booster.minutes % 60 }),
      left > 0 ? player.translate('booster-left', { left: countdown(left) }) : player.translate('booster-off'),
      player.translate('booster-adds-up', { hours: timers.data.maxHours }),
    ]
    return {
      icon: { item: LOOKS[kind].item, name: nameOf(player, kind), lore, glows: left > 0 },
      deal: {
        price: booster.price,
        step: timers.all(record)[kind]?.until ?? 0,
        command: `/island boosters ${kind} buy`,
        buy: () => this.buyFor(player, record, kind),
      },
    }
  }
}
