import { distanceSquared } from '../../world/index.ts'
import type { MobEvent } from './definition.ts'
import { nearestPlayer } from './senses.ts'

/** Each mob is considered every this many ticks. */
export const DESPAWN_TICKS = 4
/** Blocks from the nearest player. Beyond `far` a monster goes at once, and beyond `near` by chance. */
export const DESPAWN_RANGE = { near: 32, far: 128 }
const GRACE_TICKS = 600
const CHANCE_A_TICK = 1 / 800

/** Counts its lonely ticks, and says whether it despawns now. With no player in the world nothing does. */
export function isForgotten({ mob, game, world, random }: MobEvent): boolean {
  const monster = mob.category === 'monster'
  if (monster && game.difficulty === 'peaceful') return true
  const player = nearestPlayer(world, mob.position, Infinity)
  const distance = player ? Math.sqrt(distanceSquared(player.position, mob.position)) : Infinity
  mob.lonelyTicks = mob.persistent || distance < DESPAWN_RANGE.near ? 0 : mob.lonelyTicks + DESPAWN_TICKS
  if (!monster || !player || mob.persistent || mob.vehicle) return false
  return distance > DESPAWN_RANGE.far || (mob.lonelyTicks > GRACE_TICKS && random.chance(DESPAWN_TICKS * CHANCE_A_TICK))
}
