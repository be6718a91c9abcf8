import type { Correspondent, Notice } from '../../commands/index.ts'
import type { Player } from '../../survival/index.ts'
import type { Roster } from './roster.ts'

/** The one way by which chat lines, private messages and kicks reach players. */
export class Post {
  /** Set in a network, to pass notices on to the other servers. */
  forward: ((notice: Notice) => void) | undefined
  private readonly correspondents = new WeakMap<Player, Correspondent>()

  constructor(private readonly roster: Roster) {}

  /** Those who are not online are passed over. */
  send(notice: Notice): void {
    this.deliver(notice)
    this.forward?.(notice)
  }

  /** To those on this server alone. */
  deliver(notice: Notice): void {
    if (notice.kind === 'broadcast') return this.roster.broadcast(notice.text)
    for (const player of notice.to.flatMap((id) => this.roster.byId(id) ?? [])) {
      switch (notice.kind) {
        case 'line':
          player.say(notice.tone, notice.key, notice.args, notice.command)
          break
        case 'whisper':
          this.showWhisper(player, 'incoming', notice.from, notice.message)
          break
        case 'kick':
          // The session ends when their intents are next taken, as for anyone whose connection has closed.
          player.client.kick(notice.reason)
      }
    }
  }

  /** Shows a player one end of a private message, and remembers the other end for `/r`. */
  showWhisper(player: Player, way: 'incoming' | 'outgoing', other: Correspondent, message: string): void {
    this.correspondents.set(player, other)
    const line = { translate: `commands.message.display.${way}`, with: [other.name, message] }
    player.client.showMessage({ ...line, color: 'gray', italic: true })
  }

  correspondentOf(player: Player): Correspondent | undefined {
    return this.correspondents.get(player)
  }
}
