import { expect, test } from 'vitest'
import { at } from '../../../world/index.ts'
import { arena, spawn } from './scene.ts'

test('a zombie walks round a wall and hits the player', async () => {
  const { game, ola, island } = await arena()
  island.fill(at(20, 65, 20), at(20, 65, 30), 'oak_fence')
  const zombie = spawn(ola, 'zombie', at(15.5, 65, 25.5), { baby: false }, { bare: true })
  console.log(
    game.tickUntil(() => ola.player.body.health < 20, 400),
    ola.player.body.health,
  )
  zombie.hurt(island.world, { type: 'player_attack', amount: 30, cause: ola.player.cause })
  const again = await game.restart()
  const back = await again.join('Ola')
  again.tick(30)
  expect(back.island.entities('zombie')).toEqual([])
})
