import { type Box, type Cause, type Entity, NATURE } from '../../world/index.ts'
import type { BlockSite } from '../blocks/behaviour.ts'
import { ArmourStand } from '../decorations/armour-stand.ts'
import { Living } from '../living/living.ts'
import { Projectile } from '../projectiles/projectile.ts'

const LOOSE = /^(item|experience_orb|falling_block|tnt)$|_(boat|raft)$/

export const isCreature = (entity: Entity): boolean => entity instanceof Living || entity instanceof ArmourStand

/** Whether it presses plates and gives way to pistons. What hangs, is fixed in its place or is only for show does not. */
export const hasWeight = (entity: Entity): boolean =>
  !entity.hidden && (isCreature(entity) || entity instanceof Projectile || LOOSE.test(entity.type))

function causeOf(entity: Entity): Cause {
  if (entity instanceof Living) return entity.ownCause
  return entity.leftBy === undefined ? NATURE : { kind: 'player', playerId: entity.leftBy }
}

/** The entities in `box` that may work the block. A visitor, and what a visitor throws or shoots, weighs nothing. */
export function loadsIn({ world, pos, state }: BlockSite, box: Box): Entity[] {
  const use = { kind: 'use', pos, from: state, to: state } as const
  return world.entitiesIn(box).filter((entity) => hasWeight(entity) && world.check(causeOf(entity), use).ok)
}
