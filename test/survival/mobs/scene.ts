import { z } from 'zod'
import { defineMob } from '../../../survival/mobs/definition.ts'
import { MOBS } from '../../../survival/mobs/definitions.ts'
import { spawnMob } from '../../../survival/mobs/spawn.ts'
import { ADMIN, at } from '../../../world/index.ts'
import { testGame } from '../../support/game.ts'

export const NOON = 6000
export const MIDNIGHT = 18_000

export const setSky = (island, sky) => island.world.edit(ADMIN, (edit) => edit.setSky(sky))

/** Puts a mob, by type or by definition, in a player's world. `state` overrides what it is born with; it has no gear if `bare`. */
export function spawn(who, type, position, state = undefined, { reason = 'command', bare = false } = {}) {
  const { game, world } = who.player
  const definition = MOBS.get(type) ?? type
  const made = world.edit(ADMIN, (edit) => spawnMob({ game, edit }, definition, position, reason, state))
  if (!made.ok) throw new Error(`A test's mob was refused: ${made.reason}`)
  if (bare) made.mob.equip({ mainhand: null, offhand: null, feet: null, legs: null, chest: null, head: null })
  return made.mob
}

/**
 * Ola on a floor at y 64 that spans 10 to 40 in x and z, at midnight under a clear sky. She stands at (25.5, 65, 25.5).
 * The other options are `testGame`'s.
 */
export async function arena({ floor = 'stone', dayTime = MIDNIGHT, ...options } = {}) {
  const game = await testGame(options)
  const ola = await game.owner('Ola')
  const { island } = ola
  island.fill(at(10, 64, 10), at(40, 64, 40), floor)
  setSky(island, { dayTime, weather: { kind: 'clear', until: 10_000_000 } })
  ola.standAt(at(25.5, 65, 25.5))
  game.tickUntil(() => island.world.lightSettled)
  return { game, ola, island }
}

/** A zombie's body with no will of its own. */
export const dummy = (extras = {}) =>
  defineMob({
    type: 'zombie',
    category: 'monster',
    state: z.object({}),
    born: () => ({}),
    stats: () => ({ health: 20, speed: 0.23 }),
    goals: () => [],
    ...extras,
  })
