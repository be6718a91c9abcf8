import type { Difficulty, GameMode, PlayerStatus } from '../../survival/ports.ts'
import type { Connection } from '../connection.ts'
import { AttributeSync } from './attribute-sync.ts'
import { sendEffects } from './effects.ts'

/** In the order of their ids. */
export const GAME_MODES: readonly GameMode[] = ['survival', 'creative', 'adventure', 'spectator']
const DIFFICULTIES: readonly Difficulty[] = ['peaceful', 'easy', 'normal', 'hard']

export const ABILITIES = { invulnerable: 0x01, flying: 0x02, mayFly: 0x04, instantBuild: 0x08 }
const CHANGE_GAME_MODE = 3
const LIMIT_CRAFTING = 12
/** The entity status for level 0; the other levels follow. */
const OPERATOR_LEVEL = 24

type Beliefs = { -readonly [K in keyof PlayerStatus]?: PlayerStatus[K] }

/** What one client believes of its player's status. An absent field is unknown. */
export class StatusSync {
  believed: Beliefs = {}

  readonly attributes: AttributeSync
  private shown: PlayerStatus | undefined
  private entityId = 0

  constructor(private readonly connection: Connection) {
    this.attributes = new AttributeSync(connection)
  }

  /** A client makes its player anew in each world and after each death, and is told only the game mode. */
  arrived(status: PlayerStatus, entityId: number): void {
    // Whether limited crafting carries over is the client's affair, so it is said again unless it was off.
    const limitedCrafting = this.believed.limitedCrafting ? undefined : false
    this.believed = { gameMode: status.gameMode, limitedCrafting }
    this.entityId = entityId
    this.attributes.arrived()
    this.shown = undefined
    this.show(status)
  }

  show(status: PlayerStatus): void {
    const { believed, entityId } = this
    const had = this.shown?.effects ?? []
    this.shown = status
    this.believed = { ...status }
    this.showRules(status, believed)
    // Before the health, which a client cuts down to the maximum that it knows.
    this.attributes.show(status, entityId, !believed.attributes)
    this.showHealth(status, believed)
    const has = status.effects
    if (has !== believed.effects) sendEffects(this.connection, entityId, { had, has, all: !believed.effects })
  }

  /** Call at the end of a tick. It corrects what the client has changed by itself since `show`. */
  correct(): void {
    if (!this.shown) return
    this.attributes.show(this.shown, this.entityId, false)
    this.showHealth(this.shown, this.believed)
    this.believed.food = this.shown.food
  }

  private showHealth({ health, food, saturation }: PlayerStatus, believed: Beliefs): void {
    if (health === believed.health && food === believed.food && saturation === believed.saturation) return
    this.connection.send('play/update_health', { health, food, foodSaturation: saturation })
  }

  private showRules(status: PlayerStatus, believed: Beliefs): void {
    const { connection, entityId } = this
    const { gameMode, flying, mayFly, operatorLevel, heldSlot, experience, limitedCrafting, difficulty } = status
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
    if (difficulty !== believed.difficulty) {
      connection.send('play/difficulty', { difficulty: DIFFICULTIES.indexOf(difficulty), difficultyLocked: true })
    }
  }
}
