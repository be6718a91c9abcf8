import { AIR } from '../../data/index.ts'
import { at, blockPosOf, distanceSquared, type Entity, grown, type Point, type World } from '../../world/index.ts'
import { Target } from '../entities/target.ts'
import { wornLevels } from '../living/gear.ts'
import { Living } from '../living/living.ts'
import { Body } from '../player/body.ts'
import { exposureOf } from './blast-rays.ts'
import type { Explosion } from './explosion.ts'

/** The share of the push that each level of Blast Protection on each piece of armour takes away. */
const STEADYING = 0.15

/** Hurts and pushes what is within twice the power. Call it while the blocks that give cover still stand. */
export function harmEntities(world: World, explosion: Explosion): void {
  const { at: centre, power, direct } = explosion
  const { x, y, z } = centre
  const reach = power * 2
  for (const entity of world.entitiesIn(grown([x, y, z, x, y, z], reach + 1))) {
    const nearness = 1 - Math.sqrt(distanceSquared(entity.position, centre)) / reach
    if (entity === direct || entity.hidden || nearness < 0) continue
    if (entity instanceof Target) strike(world, explosion, entity, nearness * exposureOf(world, entity, centre))
    else if (mayScatter(world, explosion, entity)) fling(entity, centre, nearness * exposureOf(world, entity, centre))
  }
}

function strike(world: World, explosion: Explosion, target: Target, impact: number): void {
  const { at: from, power, cause, direct, attacker, damageType } = explosion
  const type = damageType ?? (direct && attacker ? 'player_explosion' : 'explosion')
  const amount = ((impact * impact + impact) / 2) * 14 * power + 1
  const blow = target.hurt(world, { type, amount, cause, attacker, direct, from })
  if (!blow.ok || impact === 0 || !(target instanceof Living)) return
  if (target instanceof Body && target.player.flying) return
  const steadied = STEADYING * wornLevels(target.equipment(), 'blast_protection')
  target.push(away(from, target.eyes, impact * Math.max(0, 1 - steadied)))
}

/** A push can send an item into the void, so loose things move only where blocks may break. Lit TNT always does. */
function mayScatter(world: World, { cause }: Explosion, { type, position }: Entity): boolean {
  const pos = blockPosOf(position)
  return type === 'tnt' || world.check(cause, { kind: 'blast', pos, from: world.blockAt(pos), to: AIR }).ok
}

function fling(entity: Entity, centre: Point, impact: number): void {
  if (impact === 0) return
  const { x, y, z } = away(centre, entity.position, impact)
  entity.velocity.translate(x, y, z)
  entity.onGround = false
  entity.revisions.velocity++
}

function away(from: Point, to: Point, speed: number): Point {
  const scale = speed / (Math.sqrt(distanceSquared(from, to)) || Infinity)
  return at((to.x - from.x) * scale, (to.y - from.y) * scale, (to.z - from.z) * scale)
}
