import { at } from '../../world/index.ts'
import { testGame } from '../support/game.ts'

/** The lowest, western cell inside the scene's portal. */
export const FOOT = at(20, 65, 30)

export const dimensionOf = ({ player }) => player.world.dimension.name

/** Enough points for the End. */
export const raiseLevel = (island) => island.fill(at(-50, 64, 50), at(-31, 65, 59), 'netherite_block')

export async function unlocked(options) {
  const game = await testGame(options)
  const ola = await game.owner('Ola')
  raiseLevel(ola.island)
  game.tick(20)
  return { game, ola, sky: game.parts.skyblock }
}

/** A frame without corners, along X, and a step to its south. */
export function buildFrame(island, [width, height] = [2, 3], { x, y, z } = FOOT) {
  for (const row of [y - 1, y + height]) island.fill(at(x, row, z), at(x + width - 1, row, z), 'obsidian')
  for (const post of [x - 1, x + width]) island.fill(at(post, y, z), at(post, y + height - 1, z), 'obsidian')
  island.set(at(x, y - 1, z + 2), 'glass')
}

export function stepOut(who, { x, y, z } = FOOT) {
  who.standAt(at(x + 0.5, y, z + 2.5))
  who.game.tick(21)
}

export function light(who, { x, y, z } = FOOT) {
  who.standAt(at(x + 0.5, y, z + 2.5))
  who.hold('flint_and_steel')
  who.useOn(at(x, y - 1, z))
}

/** Stands in the portal until the world changes, and returns the ticks that took. */
export function travel(who, foot = FOOT) {
  const { world } = who.player
  stepOut(who, foot)
  who.standAt(at(foot.x + 0.5, foot.y, foot.z + 0.5))
  return who.game.tickUntil(() => who.player.world !== world, 200)
}
