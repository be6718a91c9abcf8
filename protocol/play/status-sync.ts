import type { GameMode, PlayerStatus } from '../../survival/ports.ts'
import type { Connection } from '../connection.ts'
import { knownId } from '../wire/registries.ts'

/** In the order of their ids. */
export const GAME_MODES: readonly GameMode[] = ['survival', 'creative', 'adventure', 'spectator']

export const ABILITIES = { invulnerable: 0x01, flying: 0x02, mayFly: 0x04, instantBuild: 0x08 }
const CHANGE_GAME_MODE = 3
const LIMIT_CRAFTING = 12
/** The entity status for level 0; the other levels follow. */
const OPERATOR_LEVEL = 24

/** In blocks. A client aims by these attributes, and creative mode does not change them by itself. */
const REACH = [
  { attribute: 'block_interaction_range', base: 4.5, modifier: 'minecraft:creative_mode_block_range', amount: 0.5 },
  { attribute: 'entity_interaction_range', base: 3, modifier: 'minecraft:creative_mode_entity_range', amount: 2 },
]

type Beliefs = { -readonly [K in keyof PlayerStatus]?: PlayerStatus[K] } & { creativeReach?: boolean }

/** What one client believes of its player's status. An absent field is unknown. */
export class StatusSync {
  believed: Beliefs = {}

  constructor(private readonly connection: Connection) {}

  show(status: PlayerStatus, entityId: number): void {
    const { connection, believed } = this
    const { gameMode, flying, mayFly, operatorLevel, heldSlot, experience, limitedCrafting } = status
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
    if (experience !== believed.experience) {
      const { progress: experienceBar, level, total: totalExperience } = experience
      connection.send('play/experience', { experienceBar, level, totalExperience })
    }
    if (limitedCrafting !== believed.limitedCrafting) {
      connection.send('play/game_state_change', { reason: LIMIT_CRAFTING, gameMode: Number(limitedCrafting) })
    }
    const creativeReach = gameMode === 'creative'
    if (creativeReach !== believed.creativeReach) this.sendReach(entityId, creativeReach)
    this.believed = { gameMode, flying, mayFly, operatorLevel, heldSlot, experience, limitedCrafting, creativeReach }
  }

  /** A client makes its player anew in each world, and is told only the game mode. */
  arrived({ gameMode }: PlayerStatus): void {
    // Whether limited crafting carries over is the client's affair, so it is said again unless it was off.
    const limitedCrafting = this.believed.limitedCrafting ? undefined : false
    this.believed = { gameMode, limitedCrafting, creativeReach: false }
  }

  private sendReach(entityId: number, creative: boolean): void {
    const properties = REACH.map(({ attribute, base, modifier, amount }) => ({
      key: knownId('attribute', attribute),
      value: base,
      modifiers: creative ? [{ uuid: modifier, amount, operation: 0 }] : [],
    }))
    this.connection.send('play/entity_update_attributes', { entityId, properties })
  }
}
