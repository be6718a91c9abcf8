import type { Player } from '../../survival/index.ts'
import type { Skyblock } from '../skyblock.ts'

/** A blow between players in the lobby keeps both from travelling for a while, logging out or not. */
export class CombatLock {
  constructor(private readonly sky: Skyblock) {
    sky.happened.on((event) => {
      if (event.kind !== 'playerHit') return
      const { attacker, victim } = event
      if (victim.world === sky.lobby.world && attacker !== victim)
        for (const each of [attacker, victim]) this.lock(each)
    })
  }

  /** For someone who is online or logging in. A clock that went backwards cannot make it longer. */
  secondsLeft(playerId: string): number {
    const { accounts, realm } = this.sky
    const left = Math.ceil((accounts.of(playerId).combatUntil - realm.clock.now()) / 1000)
    return left > Math.ceil(realm.settings.lobby.combatLockSeconds) ? 0 : Math.max(0, left)
  }

  /** Whether the player is locked, in which case they are told. */
  stops(player: Player): boolean {
    const seconds = this.secondsLeft(player.id)
    if (seconds > 0) player.say('bad', 'combat-locked', { seconds })
    return seconds > 0
  }

  private lock(player: Player): void {
    const { accounts, realm } = this.sky
    const seconds = realm.settings.lobby.combatLockSeconds
    if (seconds > 0 && this.secondsLeft(player.id) === 0) player.say('hint', 'combat-started', { seconds })
    accounts.update(player.id, () => ({ combatUntil: realm.clock.now() + seconds * 1000 }))
  }
}
