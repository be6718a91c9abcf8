import type { Player } from '../../survival/index.ts'
import type { IslandRecord } from '../ports.ts'
import type { Skyblock } from '../skyblock.ts'
import { found } from './founding.ts'
import { Listing } from './listing.ts'
import { Ranks } from './ranks.ts'

/** What only societies have. Their invitations, roles, chat and permissions are those of teams. */
export class Societies {
  readonly ranks: Ranks
  readonly listing: Listing

  constructor(private readonly sky: Skyblock) {
    this.ranks = new Ranks(sky)
    this.listing = new Listing(sky)
  }

  /** The society that a player's `/society` commands act on. If there is none, they are told. */
  societyFor(player: Player): IslandRecord | undefined {
    const own = this.sky.directory.of(player.id, 'society')
    if (typeof own !== 'string') return own
    if (own === 'unreadable') player.say('bad', 'island-unreadable')
    else player.say('bad', 'society-none', {}, '/society')
    return undefined
  }

  create(player: Player, name: string): void {
    found(this.sky, player, name)
  }

  goToIsland(player: Player): void {
    const { creation, travel } = this.sky
    const record = this.societyFor(player)
    if (!record) return
    if (creation.isUnfinished(record)) player.say('hint', 'society-island-unfinished')
    else travel.goTo(player, record, () => player.say('good', 'society-island-moving'))
  }

  /** Someone who has no society is told how to found or join one. */
  openMenu(player: Player): void {
    const { directory, teams } = this.sky
    if (directory.of(player.id, 'society') === 'none') return this.explain(player)
    const record = this.societyFor(player)
    if (record) teams.openMenu(player, record)
  }

  private explain(player: Player): void {
    const { invitations } = this.sky.teams
    player.screen.close()
    player.say('hint', 'society-intro', { limit: this.sky.realm.settings.societies.size })
    player.say('plain', 'society-how-to-found')
    player.say('plain', 'society-how-to-join', {}, '/society list')
    if (invitations.waitingFor(player, 'society').length > 0) invitations.list(player, 'society')
  }
}
