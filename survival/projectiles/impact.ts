import {
  at,
  type BlockPos,
  boxAlong,
  type Direction,
  enterBox,
  type Entity,
  grown,
  type Point,
  raycast,
  type World,
} from '../../world/index.ts'
import { Target } from '../entities/target.ts'
import { Living } from '../living/living.ts'

/** Where a flight meets something, and the side of it that is met. */
export type Impact = { readonly point: Point; readonly face: Direction } & (
  { readonly target: Target; readonly pos?: undefined } | { readonly target?: undefined; readonly pos: BlockPos }
)

const canBeHit = (entity: Entity): entity is Target =>
  entity instanceof Target && !entity.hidden && (!(entity instanceof Living) || entity.alive)

/** The first thing in the way of an entity's next move. Targets count as `margin` wider on every side. */
export function nextImpact(
  world: World,
  { position, velocity }: Entity,
  margin: number,
  passes: (target: Target) => boolean,
): Impact | undefined {
  const speed = velocity.norm()
  if (speed === 0) return undefined
  const heading = velocity.scaled(1 / speed)
  const pointAt = (distance: number) =>
    at(position.x + heading.x * distance, position.y + heading.y * distance, position.z + heading.z * distance)

  const block = raycast(world, position, heading, speed, ({ boxes }) => boxes)
  let nearest: Impact | undefined = block && { point: pointAt(block.distance), face: block.face, pos: block.pos }
  let reach = block?.distance ?? speed
  for (const target of world.entitiesIn(grown(boxAlong(position, heading, reach), margin))) {
    if (!canBeHit(target) || passes(target)) continue
    const entry = enterBox(grown(target.box, margin), position, heading)
    if (!entry || entry.distance >= reach) continue
    reach = entry.distance
    nearest = { point: pointAt(reach), face: entry.face, target }
  }
  return nearest
}
