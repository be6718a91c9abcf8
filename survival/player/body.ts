import {
  at,
  type EntityTraits,
  type EntityCategory,
  type Equipment,
  type Point,
  type Pose,
  type Slot,
} from '../../world/index.ts'
import { Living } from '../living/living.ts'
import type { Player } from './player.ts'

const STANCES = {
  standing: { height: 1.8, eyes: 1.62 },
  crouching: { height: 1.5, eyes: 1.27 },
  swimming: { height: 0.6, eyes: 0.4 },
}
export type Stance = keyof typeof STANCES

export const heightOf = (stance: Stance): number => STANCES[stance].height

/** A player as the world holds them. */
export class Body extends Living {
  /** The sneak key is down. */
  sneaking = false
  sprinting = false
  stance: Stance = 'standing'
  /** The player's tick of their last swing. Others are shown one a tick. */
  lastSwing = -1
  private shown: { revision: number; equipment: Slot[] } = { revision: -1, equipment: [] }

  constructor(
    readonly player: Player,
    pose: Pose,
  ) {
    super(player.game, 'player', pose, 20, player.id)
    this.moveTo(pose)
  }

  override get category(): EntityCategory {
    return 'player'
  }

  get maxHealth(): number {
    return 20
  }

  protected die(): void {}

  override get height(): number {
    return heightOf(this.stance)
  }

  override get eyes(): Point {
    return at(this.position.x, this.position.y + STANCES[this.stance].eyes, this.position.z)
  }

  get pose(): Pose {
    const { x, y, z } = this.position
    return { x, y, z, yaw: this.yaw, pitch: this.pitch }
  }

  moveTo({ x, y, z, yaw, pitch }: Pose): void {
    this.position.set(x, y, z)
    this.yaw = yaw
    this.pitch = pitch
  }

  override traits(): EntityTraits {
    const { skinParts, leftHanded } = this.player.client.options
    return { sneaking: this.sneaking, sprinting: this.sprinting, pose: this.stance, skinParts, leftHanded }
  }

  /** Has viewers told if what the player holds or wears has changed. */
  noticeEquipment(): void {
    const { revision } = this.player.inventory
    if (revision === this.shown.revision) return
    const equipment = Object.values(this.equipment())
    if (equipment.some((stack, i) => stack !== this.shown.equipment[i])) this.revisions.equipment++
    this.shown = { revision, equipment }
  }

  override equipment(): Equipment {
    return this.player.inventory.equipment()
  }
}
