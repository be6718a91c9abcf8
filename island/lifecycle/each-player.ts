import type { Player } from '../../survival/index.ts'
import type { Realm } from '../realm.ts'

/** Upkeep of players. One for whom it throws is disconnected, and leaves the game in the next tick; the rest go on. */
export function eachPlayer(realm: Realm, work: (player: Player) => void, players = realm.onlinePlayers()): void {
  for (const player of players) {
    try {
      work(player)
    } catch (error) {
      realm.logFailure(`Disconnecting ${player.name} after an error`, error)
      player.client.kick(player.translate('kick-internal-error'))
    }
  }
}
