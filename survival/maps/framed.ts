import { distanceSquared, type Entity, grown, type World } from '../../world/index.ts'
import { mapIdOf } from './ids.ts'

/** Blocks from a player, along each axis. */
const RANGE = 64
/** For one player. Further frames stay blank until they come nearer. */
export const MAX_FRAMED_MAPS = 128

/** The ids of the maps in the frames round a body, nearest first. */
export function framedMapsNear(world: World, body: Entity): number[] {
  const framed = world.entitiesIn(grown(body.box, RANGE)).flatMap((entity) => {
    const id = entity.category === 'decoration' ? mapIdOf(entity.traits().item ?? null) : undefined
    return id === undefined ? [] : { id, distance: distanceSquared(entity.position, body.position) }
  })
  framed.sort((a, b) => a.distance - b.distance)
  return [...new Set(framed.map(({ id }) => id))].slice(0, MAX_FRAMED_MAPS)
}
