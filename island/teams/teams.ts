import type { Player } from '../../survival/index.ts'
import type { IslandRecord } from '../ports.ts'
import type { Skyblock } from '../skyblock.ts'
import { Invitations } from './invitations.ts'
import { Members } from './members.ts'
import { Outsiders } from './outsiders.ts'
import { Ownership } from './ownership.ts'
import { Permissions } from './permissions.ts'
import { TeamChat } from './team-chat.ts'
import { TeamMenu } from './team-menu.ts'

/** The people of an island or a society. Each use case takes the record of either kind, and checks the right itself. */
export class Teams {
  readonly invitations: Invitations
  readonly members: Members
  readonly outsiders: Outsiders
  readonly ownership: Ownership
  readonly permissions: Permissions
  readonly chat: TeamChat

  constructor(private readonly sky: Skyblock) {
    this.invitations = new Invitations(sky)
    this.members = new Members(sky)
    this.outsiders = new Outsiders(sky)
    this.ownership = new Ownership(sky)
    this.permissions = new Permissions(sky)
    this.chat = new TeamChat(sky)
  }

  openMenu(player: Player, team: IslandRecord | undefined = this.sky.islandFor(player)): void {
    if (team) new TeamMenu(this.sky, player, team).open()
  }

  openPermissions(player: Player, team: IslandRecord | undefined = this.sky.islandFor(player)): void {
    if (team) this.permissions.open(player, team, () => this.openMenu(player, team))
  }

  /** `/island delete`, which never disbands a society. */
  deleteIsland(player: Player, team: IslandRecord, confirmed: boolean): void {
    if (team.society) player.say('bad', 'society-has-no-delete')
    else this.ownership.dissolve(player, team, confirmed)
  }
}
