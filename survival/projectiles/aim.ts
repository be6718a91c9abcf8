import { at, lookVector, type Point, type Random, type World } from '../../world/index.ts'
import type { Living } from '../living/living.ts'
import type { Sender } from './projectile.ts'

/** The most that one point of inaccuracy bends a heading of length 1, along each axis. */
const SCATTER = 0.0172275

/** Between `-radius` and `radius`, and most often near 0. */
export const triangle = (random: Random, radius: number): number => (random.float() - random.float()) * radius

export const senderOf = (shooter: Living): Sender => ({
  cause: shooter.ownCause,
  shooter: shooter.uuid,
})

/** Where a shooter's projectiles start. */
export const muzzleOf = ({ eyes }: Living): Point => at(eyes.x, eyes.y - 0.1, eyes.z)

/** The velocity of a shot along `heading`, which may have any length. */
export function scattered(world: World, heading: Point, speed: number, inaccuracy: number): Point {
  const random = world.random('aim')
  const length = Math.hypot(heading.x, heading.y, heading.z) || 1
  const part = (along: number) => (along / length + triangle(random, SCATTER * inaccuracy)) * speed
  return at(part(heading.x), part(heading.y), part(heading.z))
}

/** The line of sight, raised by `lift` degrees. */
export const sightOf = ({ yaw, pitch }: Living, lift = 0): Point => ({
  ...lookVector(yaw, pitch),
  y: lookVector(yaw, pitch - lift).y,
})

/** A mob's heading for a point: a fifth of the distance above it, to allow for the drop. */
export function lobbed(from: Point, to: Point): Point {
  const [x, z] = [to.x - from.x, to.z - from.z]
  return at(x, to.y - from.y + Math.hypot(x, z) * 0.2, z)
}
