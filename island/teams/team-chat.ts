import type { Player } from '../../survival/index.ts'
import { type IslandRecord, isLive } from '../ports.ts'
import { isOnTeam } from '../protection/roles.ts'
import type { Skyblock } from '../skyblock.ts'
import { authorised } from './authority.ts'
import { onlineTeam, teamHere, tell, titleOf } from './voice.ts'

/** Lines for a team's members alone, wherever they are. They are logged, as public chat is. */
export class TeamChat {
  constructor(private readonly sky: Skyblock) {
    sky.directory.changed.on((before, after) => {
      if (before.members === after.members && isLive(after)) return
      for (const player of teamHere(sky.realm, before)) {
        if (this.isOn(player, after) && !(isLive(after) && isOnTeam(after, player.id))) this.turnOff(player, after)
      }
    })
  }

  send(player: Player, team: IslandRecord, message: string): void {
    const { realm } = this.sky
    const record = authorised(this.sky, player, team, 'member')
    if (!record) return
    realm.audit(`[${titleOf(record)}] <${player.name}> ${message}`)
    for (const mate of onlineTeam(realm, record)) {
      tell(mate, 'good', 'team-chat-line', record, { name: player.name, message })
    }
  }

  isOn(player: Player, { id }: IslandRecord): boolean {
    return this.sky.chat.channels.get(player)?.name === id
  }

  /** Sends all of the player's chat to this team, until they toggle again, choose another, leave it or quit. */
  toggle(player: Player, team: IslandRecord): void {
    const record = authorised(this.sky, player, team, 'member')
    if (!record) return
    if (this.isOn(player, record)) return this.turnOff(player, record)
    this.turnOn(player, record)
    tell(player, 'good', 'team-chat-on', record)
  }

  turnOn(player: Player, record: IslandRecord): void {
    this.sky.chat.channels.set(player, { name: record.id, send: (message) => this.send(player, record, message) })
  }

  private turnOff(player: Player, record: IslandRecord): void {
    this.sky.chat.channels.delete(player)
    tell(player, 'hint', 'team-chat-off', record)
  }
}
