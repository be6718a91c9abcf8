import type { GameMode, PlayerStatus } from '../../survival/ports.ts'
import type { Connection } from '../connection.ts'

/** In the order of their ids. */
export const GAME_MODES: readonly GameMode[] = ['survival', 'creative', 'adventure', 'spectator']

export const ABILITIES = { invulnerable: 0x01, flying: 0x02, mayFly: 0x04, instantBuild: 0x08 }
const CHANGE_GAME_MODE = 3
/** The entity status for level 0; the other levels follow. */
const OPERATOR_LEVEL = 24

/** What one client believes of its game mode, abilities and held slot. An absent field is unknown. */
export class StatusSync {
  believed: { -readonly [K in keyof PlayerStatus]?: PlayerStatus[K] } = {}

  constructor(private readonly connection: Connection) {}

  show(status: PlayerStatus, entityId: number): void {
    const { connection, believed } = this
    const { gameMode, flying, mayFly, operatorLevel, heldSlot } = status
    const newMode = gameMode !== believed.gameMode
    if (newMode) {
      connection.send('play/game_state_change', { reason: CHANGE_GAME_MODE, gameMode: GAME_MODES.indexOf(gameMode) })
    }
    // A new game mode resets the client's abilities.
    if (newMode || flying !== believed.flying || mayFly !== believed.mayFly) {
      const flags =
        (gameMode === 'creative' || gameMode === 'spectator' ? ABILITIES.invulnerable : 0) |
        (flying ? ABILITIES.flying : 0) |
        (mayFly ? ABILITIES.mayFly : 0) |
        (gameMode === 'creative' ? ABILITIES.instantBuild : 0)
      connection.send('play/abilities', { flags, flyingSpeed: 0.05, walkingSpeed: 0.1 })
    }
    if (heldSlot !== believed.heldSlot) connection.send('play/held_item_slot', { slot: heldSlot })
    if (operatorLevel !== believed.operatorLevel) {
      connection.send('play/entity_status', { entityId, entityStatus: OPERATOR_LEVEL + operatorLevel })
    }
    this.believed = { gameMode, flying, mayFly, operatorLevel, heldSlot }
  }
}
