import type { Player } from '../../survival/index.ts'
import type { IslandRecord } from '../ports.ts'
import type { Realm } from '../realm.ts'

export const ADMIN_LEVEL = 2

/** Admins who have turned islands' protection and access off for themselves. It ends when they quit or are de-opped. */
export class Bypass {
  private readonly players = new WeakSet<Player>()

  constructor(private readonly realm: Realm) {}

  isOn(player: Player): boolean {
    return this.players.has(player) && player.operatorLevel >= ADMIN_LEVEL
  }

  set(player: Player, on: boolean): void {
    if (on) this.players.add(player)
    else this.players.delete(player)
    this.realm.audit(`${player.name} turned the island bypass ${on ? 'on' : 'off'}`)
  }

  /** It never does on a society's island. */
  holds(playerId: string, { kind }: IslandRecord): boolean {
    const player = this.realm.onlinePlayer(playerId)
    return kind === 'player' && player !== undefined && this.isOn(player)
  }
}
