import type { World } from '../../world/index.ts'

/** A section gets `randomTickSpeed` random ticks a tick, each on one of its blocks. */
const SECTION_BLOCKS = 4096

/**
 * Draws how many ticks pass, in fractions, until one block gets a random tick that succeeds with that chance. Infinity
 * if it never does. Waiting has no memory, so a wait may be dropped and drawn afresh at any moment.
 */
export function ticksUntilSuccess(world: World, chancePerRandomTick: number): number {
  const { randomTickSpeed } = world
  if (randomTickSpeed <= 0 || chancePerRandomTick <= 0) return Infinity
  const draw = world.random('catch-up').float()
  const failures = Math.floor(Math.log1p(-draw) / Math.log1p(-chancePerRandomTick / SECTION_BLOCKS))
  return (failures + 1) / randomTickSpeed
}

/** Draws how many of one block's random ticks would have succeeded in that time. It costs `atMost` draws at most. */
export function successesIn(world: World, ticks: number, chancePerRandomTick: number, atMost: number): number {
  let left = ticks
  for (let successes = 0; successes < atMost; successes++) {
    left -= ticksUntilSuccess(world, chancePerRandomTick)
    if (left < 0) return successes
  }
  return atMost
}
