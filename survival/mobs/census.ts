import type { Entity, World } from '../../world/index.ts'
import type { Body } from '../player/body.ts'
import type { Mob } from './mob.ts'

export const isMob = (entity: Entity): entity is Mob => entity.category === 'monster' || entity.category === 'animal'
export const isPlayer = (entity: Entity): entity is Body => entity.category === 'player'

/** The dying are among them. */
export function mobsIn(world: World): Mob[] {
  const mobs: Mob[] = []
  for (const entity of world.entities) if (isMob(entity)) mobs.push(entity)
  return mobs
}
