import type { Player } from '../../survival/index.ts'
import { type IslandRecord, isLive, teamOf } from '../ports.ts'
import { ROLES } from '../protection/roles.ts'
import type { Skyblock } from '../skyblock.ts'
import { dayOf, onlineTeam, roleName, showPage, tell, titleOf } from '../teams/voice.ts'

const LIST_SIZE = 100

/** What anyone may read about societies. */
export class Listing {
  /** Those whose list is on its way. Each has one at a time, since it asks for a save. */
  private readonly waiting = new WeakSet<Player>()

  constructor(private readonly sky: Skyblock) {}

  list(player: Player, page: number): void {
    if (this.waiting.has(player)) return
    this.waiting.add(player)
    this.sky.directory.list({ by: 'societies', limit: LIST_SIZE }, (records) => {
      this.waiting.delete(player)
      const entries = records.filter(isLive)
      if (entries.length === 0) return player.say('hint', 'society-list-empty')
      const show = (record: IslandRecord) =>
        tell(player, 'plain', 'society-list-entry', record, this.figures(record), `/society info ${titleOf(record)}`)
      showPage(player, { title: 'society-list', entries, command: '/society list', show }, page)
    })
  }

  describeNamed(player: Player, name: string): void {
    this.sky.directory.findSociety(name, (found) => {
      if (found === 'none') player.say('bad', 'society-unknown', { name })
      else if (found === 'unreadable') player.say('bad', 'island-unreadable')
      else this.describe(player, found)
    })
  }

  describe(player: Player, record: IslandRecord): void {
    const figures = this.figures(record)
    tell(player, 'hint', 'society-info', record, { day: dayOf(record.requestedAt) })
    player.say('plain', 'society-info-size', figures)
    for (const role of ROLES.society) {
      const names = teamOf(record).flatMap((each) => (each.role === role ? each.name : []))
      if (names.length === 0) continue
      player.say('plain', 'society-info-rank', { role: roleName(player, 'society', role), names: names.join(', ') })
    }
    if (record.society?.frozen) player.say('bad', 'society-is-frozen')
  }

  private figures(record: IslandRecord) {
    const { realm } = this.sky
    return {
      count: teamOf(record).length,
      limit: this.sky.upgrades.teamSize(record),
      online: onlineTeam(realm, record).length,
      state: record.society?.frozen ? 'frozen' : 'active',
    }
  }
}
