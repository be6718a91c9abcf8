import type { Player } from '../../survival/index.ts'
import { at, distanceSquared, Entity, type EntityTraits, type Point, type World } from '../../world/index.ts'
import type { Skyblock } from '../skyblock.ts'
import type { PetKind } from './data.ts'

/** In blocks: how far behind it stays, and beyond what it jumps to its owner instead of running. */
const [BEHIND, LOST] = [2.2, 14]
/** Nearer than this it is not shown, or it would be in the way of its owner's clicks. */
const UNDERFOOT = 1.2
const FOOTPRINT_GAP = 0.5
const MAX_FOOTPRINTS = 64
const FLYING_HEIGHT = 1.1

/**
 * A pet in a world. It walks where its owner has walked, so it needs no paths and never falls. Nothing can hit or push
 * it, and it is not saved.
 */
export class Companion extends Entity {
  readonly world: World
  private readonly flies: boolean
  private footprints: Point[] = []

  constructor(
    private readonly sky: Skyblock,
    private readonly owner: Player,
    { entity }: PetKind,
  ) {
    super(entity, owner.game.ids, owner.body.position)
    this.world = owner.world
    this.flies = entity === 'bee' || entity === 'parrot'
    this.onGround = !this.flies
    this.hidden = true
  }

  traits(): EntityTraits {
    return { customName: this.owner.name, baby: this.type === 'bee' }
  }

  /** An error here is its owner's, not the world's. */
  override tick(): void {
    this.sky.eachPlayer(() => this.follow(), [this.owner])
  }

  private follow(): void {
    const { body } = this.owner
    const step = at(body.position.x, body.position.y + (this.flies ? FLYING_HEIGHT : 0), body.position.z)
    if (body.onGround || this.flies) this.track(step)
    const distance = Math.sqrt(distanceSquared(this.position, step))
    if (distance > BEHIND) this.advance(Math.min(1, 0.1 * distance))
    this.hidden = body.hidden || distance < UNDERFOOT
  }

  private track(step: Point): void {
    if (distanceSquared(this.position, step) > LOST ** 2) {
      this.position.set(step.x, step.y, step.z)
      this.footprints = []
    } else if (distanceSquared(this.footprints.at(-1) ?? this.position, step) > FOOTPRINT_GAP ** 2) {
      if (this.footprints.push(step) > MAX_FOOTPRINTS) this.footprints.shift()
    }
  }

  private advance(speed: number): void {
    const { position, footprints } = this
    for (let left = speed; left > 0 && footprints[0];) {
      const next = footprints[0]
      const [dx, dy, dz] = [next.x - position.x, next.y - position.y, next.z - position.z]
      const gap = Math.hypot(dx, dy, dz)
      const share = gap <= left ? 1 : left / gap
      position.set(position.x + dx * share, position.y + dy * share, position.z + dz * share)
      if (dx !== 0 || dz !== 0) this.yaw = (Math.atan2(-dx, dz) * 180) / Math.PI
      if (share === 1) footprints.shift()
      left -= gap
    }
  }
}
