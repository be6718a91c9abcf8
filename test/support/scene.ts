import { at } from '../../world/index.ts'
import { testGame } from './game.ts'

/** An island owner on a stone floor at y 99, from 10 to 40 in x and z, clear of the starter island. */
export async function onStoneFloor(options) {
  const game = await testGame(options)
  const ola = await game.owner('Ola', options?.client)
  const { island } = ola
  island.fill(at(10, 99, 10), at(40, 99, 40), 'stone')
  ola.standAt(at(20.5, 100, 20.5))
  game.tick()
  ola.client.teleports.length = 0
  return { game, ola, island }
}
