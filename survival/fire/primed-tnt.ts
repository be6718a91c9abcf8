import { z } from 'zod'
import { AIR, type JsonObject } from '../../data/index.ts'
import {
  at,
  blockPosOf,
  type Cause,
  causeSchema,
  centreOf,
  type Edit,
  Entity,
  type EntityRecord,
  type EntityTraits,
  NATURE,
  type Point,
  refuse,
  type Verdict,
  type World,
} from '../../world/index.ts'
import type { BlockEvent } from '../blocks/behaviour.ts'
import { AIR_DRAG, GRAVITY, lostToVoid, moveEntity } from '../entities/physics.ts'
import { currentAt } from '../fluids/levels.ts'
import type { Game } from '../game.ts'
import type { Living } from '../living/living.ts'
import { canExplodeNow, detonate } from './blast.ts'

const FUSE_TICKS = 80
const POWER = 4
/** In one world. Further TNT stays a block. */
const MAX_PRIMED = 256

const saved = z.object({ fuse: z.int().min(0).max(FUSE_TICKS), cause: causeSchema })

export class PrimedTnt extends Entity {
  private fuse: number
  private readonly cause: Cause
  /** Who lit it. A restart forgets them, but not the cause. */
  attacker: Living | undefined

  constructor(
    private readonly game: Game,
    position: Point,
    state: z.infer<typeof saved>,
    uuid?: string,
  ) {
    super('tnt', game.ids, position, uuid)
    this.fuse = state.fuse
    this.cause = state.cause
  }

  static load(game: Game, { position, uuid, data }: EntityRecord): PrimedTnt {
    return new PrimedTnt(game, position, saved.parse(data), uuid)
  }

  override get predictable(): boolean {
    return true
  }

  override get blocksBuilding(): boolean {
    return true
  }

  /** Clients count it down by themselves. */
  traits(): EntityTraits {
    return { fuse: this.fuse }
  }

  override save(): JsonObject {
    return { fuse: this.fuse, cause: this.cause }
  }

  /** With its fuse spent it stays until the world has time for another explosion. */
  override tick(edit: Edit): void {
    const { world } = edit
    edit.touch(this)
    this.move(world)
    this.fuse = Math.max(0, this.fuse - 1)
    if (lostToVoid(world, this)) return void edit.despawn(this)
    if (this.fuse > 0 || !canExplodeNow(world) || !edit.despawn(this).ok) return
    const attacker = this.attacker && world.entities.has(this.attacker) ? this.attacker : undefined
    const centre = this.position.offset(0, this.height / 16, 0)
    detonate(this.game, world, { at: centre, power: POWER, cause: this.cause, direct: this, attacker }, primeByBlast)
  }

  private move(world: World): void {
    const { velocity } = this
    velocity.y -= GRAVITY
    moveEntity(world, this)
    const drag = AIR_DRAG * (this.onGround ? 0.7 : 1)
    velocity.set(velocity.x * drag, velocity.y * AIR_DRAG, velocity.z * drag)
    const pos = blockPosOf(this.position)
    if (world.blockAt(pos).fluid !== 'water') return
    const current = currentAt(world, pos, 'water')
    velocity.translate(current.x * 0.014, 0, current.z * 0.014)
  }
}

function primedIn(world: World): number {
  let count = 0
  for (const entity of world.entities) if (entity instanceof PrimedTnt) count++
  return count
}

function prime(event: BlockEvent, kind: 'break' | 'blast', fuse: number, attacker: Living | undefined): Verdict {
  const { edit, pos } = event
  const changes = [{ kind, pos, state: AIR }]
  const verdict = edit.checkAll(changes)
  const spawned = verdict.ok ? spawnTnt(event, fuse, attacker) : verdict
  return spawned.ok ? edit.apply(changes) : spawned
}

/** Puts lit TNT in a block's cell. The edit's cause answers for the explosion, and nature's is a trap. */
export function spawnTnt({ game, world, edit, pos }: BlockEvent, fuse = FUSE_TICKS, attacker?: Living): Verdict {
  if (primedIn(world) >= MAX_PRIMED) return refuse('too-much-tnt')
  const cause: Cause = edit.cause.kind === 'nature' ? { ...edit.cause, trap: true } : edit.cause
  const tnt = new PrimedTnt(game, at(pos.x + 0.5, pos.y, pos.z + 0.5), { fuse, cause })
  const angle = world.random('explosions').float() * 2 * Math.PI
  tnt.velocity.set(Math.sin(angle) * 0.02, 0.2, Math.cos(angle) * 0.02)
  tnt.attacker = attacker
  return world.edit(NATURE, (nature) => nature.spawn(tnt))
}

/** Lights a block of TNT. The edit's cause must be allowed to break it, and answers for the explosion. */
export function primeTnt(event: BlockEvent, attacker?: Living): Verdict {
  const verdict = prime(event, 'break', FUSE_TICKS, attacker)
  if (verdict.ok) event.world.playSound('entity.tnt.primed', centreOf(event.pos))
  return verdict
}

export function primeByBlast(event: BlockEvent, attacker: Living | undefined): void {
  prime(event, 'blast', event.world.random('explosions').int(10, 29), attacker)
}
