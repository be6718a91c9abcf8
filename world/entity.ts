import { Vec3 } from 'vec3'
import { entityType, type EntityType, type JsonObject } from '../data/index.ts'
import type { Ids } from './clock.ts'
import { type Box, boxAround } from './collision.ts'
import type { Edit } from './edit.ts'
import type { EntityTraits, EntityView, Equipment, Point } from './ports.ts'
import { watchedPosition } from './watched-position.ts'

/** What protection tells entities apart by. Frames, paintings and armour stands are decorations. */
export type EntityCategory = 'player' | 'monster' | 'animal' | 'decoration' | 'object'

/** Anything in a world that is not a block. */
export abstract class Entity implements EntityView {
  readonly id: number
  readonly uuid: string
  private readonly adult: EntityType
  /** The middle of the hitbox's underside. Write to it freely: the world's index follows. */
  readonly position: Vec3
  readonly velocity = new Vec3(0, 0, 0)
  yaw = 0
  pitch = 0
  onGround = false
  /** Shown to nobody else. */
  hidden = false
  /** Raise one of these after changing what `traits` or `equipment` returns, or pushing the entity; viewers follow. */
  readonly revisions = { traits: 0, equipment: 0, velocity: 0 }

  constructor(
    readonly type: string,
    ids: Ids,
    position: Point,
    uuid = ids.uuid(),
  ) {
    this.id = ids.entityId()
    this.uuid = uuid
    this.adult = entityType(type)!
    this.position = watchedPosition(position)
  }

  get category(): EntityCategory {
    return 'object'
  }

  /** At most 4: see `MAX_REACH`. */
  get width(): number {
    return this.adult.width
  }

  get height(): number {
    return this.adult.height
  }

  get headYaw(): number {
    return this.yaw
  }

  get box(): Box {
    return boxAround(this.position, this.width, this.height)
  }

  /** The weight of the items that it holds. */
  get dataBytes(): number {
    return 0
  }

  /** The id of the player who dropped, threw or shot it. */
  get leftBy(): string | undefined {
    return undefined
  }

  /** Whether a block may not be placed where the entity stands. */
  get blocksBuilding(): boolean {
    return false
  }

  /** Whether clients work out its motion by themselves, so that they need only an occasional correction. */
  get predictable(): boolean {
    return false
  }

  /** Whether viewers follow its changes only after `world.refresh`. Such an entity costs a tick nothing. */
  get still(): boolean {
    return false
  }

  abstract traits(): EntityTraits

  equipment(): Equipment | undefined {
    return undefined
  }

  /**
   * Its turn, with nature's handle: once a tick, or less often in a world that is over its budget. So what it does every
   * so often goes by `world.round`; a remainder of `world.age` might never come up.
   */
  tick?(edit: Edit): void

  /** What the world's save holds beyond position and velocity. Players are saved apart and have none. */
  save?(): JsonObject
}
