import { openMenu, type Player } from '../../survival/index.ts'
import { payFromBank } from '../economy/bills.ts'
import { DIMENSION_NAMES } from '../place.ts'
import type { IslandRecord } from '../ports.ts'
import type { Skyblock } from '../skyblock.ts'
import { onlineTeam } from '../teams/voice.ts'
import { blockLimits, showCount } from './block-limits.ts'
import { UPGRADE_KINDS, type UpgradeKind } from './data.ts'
import { describeUpgrade } from './describe.ts'
import { generatorOf } from './generator.ts'
import { Levels } from './levels.ts'
import { offersMenu } from './offers-menu.ts'
import { type Offer, tellOffer } from './offers.ts'

const ICONS = {
  size: 'grass_block',
  members: 'player_head',
  limits: 'hopper',
  warps: 'ender_eye',
  generator: 'coal_ore',
}

const kindsFor = ({ kind }: IslandRecord) => UPGRADE_KINDS.filter((each) => each !== 'members' || kind === 'player')

/** What an island buys for good. */
export class Upgrades {
  readonly levels: Levels

  constructor(private readonly sky: Skyblock) {
    this.levels = new Levels(sky)
    sky.guards.push(blockLimits(this.levels))
    sky.loaded.opened.on((island) => {
      for (const name of DIMENSION_NAMES) island.adjust({ generator: generatorOf(this.levels, island, name) }, name)
    })
    sky.happened.on((event) => {
      if (event.kind !== 'deed' || event.deed !== 'place') return
      const island = sky.loaded.of(event.player.world)
      if (island) showCount(this.levels, island, event.player, event.what)
    })
  }

  /** With the owner. */
  teamSize(record: IslandRecord): number {
    return record.kind === 'society' ? this.sky.realm.settings.societies.size : this.levels.members(record)
  }

  warpLimit(record: IslandRecord): number {
    return this.levels.warps(record)
  }

  open(player: Player): void {
    const record = this.sky.islandFor(player)
    if (!record) return
    const offers = (now: IslandRecord) => kindsFor(now).map((kind) => this.offer(player, now, kind))
    openMenu(player, offersMenu(this.sky, player, record, { title: player.translate('upgrade-title'), offers }))
  }

  describe(player: Player, kind: UpgradeKind): void {
    const record = this.subject(player, kind)
    if (record) tellOffer(player, this.offer(player, record, kind))
  }

  /** Only the next level can be bought, so asking twice buys it once. */
  buy(player: Player, kind: UpgradeKind, level: number): void {
    const record = this.subject(player, kind)
    if (record) this.buyFor(player, record, kind, level)
  }

  private subject(player: Player, kind: UpgradeKind): IslandRecord | undefined {
    const record = this.sky.islandFor(player)
    if (!record || kindsFor(record).includes(kind)) return record
    return void player.say('bad', 'upgrade-not-for-societies', { limit: this.teamSize(record) })
  }

  private buyFor(player: Player, record: IslandRecord, kind: UpgradeKind, level: number): void {
    const { sky, levels } = this
    const now = levels.of(record, kind)
    const step = levels.data[kind].steps[now - 1]
    if (!step) return player.say('bad', 'upgrade-highest')
    if (level !== now + 1) return player.say('bad', 'upgrade-not-next', { now, next: now + 1 })
    if (!payFromBank(sky, player, record, { ...step.price, reason: 'upgrade', detail: kind })) return
    levels.raise(record, kind, level)
    for (const each of onlineTeam(sky.realm, record)) {
      each.say('good', 'upgrade-bought', { name: player.name, upgrade: each.translate(`upgrade-${kind}`), level })
    }
    sky.realm.game.report({ kind: 'deed', deed: 'upgrade', player, what: kind, count: 1 })
  }

  private offer(player: Player, record: IslandRecord, kind: UpgradeKind): Offer {
    const { levels } = this
    const { steps } = levels.data[kind]
    const level = levels.of(record, kind)
    const [step, next] = [steps[level - 1], level + 1]
    const subject = { levels, player, record, island: this.sky.loaded.get(record) }
    const lore = [
      player.translate('upgrade-level', { level, levels: steps.length + 1 }),
      ...describeUpgrade(subject, kind, level, step && next),
      ...(step ? [] : [player.translate('upgrade-highest')]),
    ]
    return {
      icon: { item: ICONS[kind], name: player.translate(`upgrade-${kind}`), lore, count: level, glows: !step },
      deal: step && {
        price: step.price,
        step: next,
        command: `/island upgrades ${kind} ${next}`,
        buy: () => this.buyFor(player, record, kind, next),
      },
    }
  }
}
