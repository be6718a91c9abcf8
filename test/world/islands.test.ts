import { expect, test } from 'vitest'
import { spillItems } from '../../survival/entities/drops.ts'
import { at, NATURE, stackOf } from '../../world/index.ts'
import { testGame } from '../support/game.ts'

function drop({ player }, pos, count) {
  const swords = Array.from({ length: count }, () => stackOf('iron_sword'))
  player.world.edit(NATURE, (edit) => spillItems(player.game, edit, pos, swords))
}

test('an island over its budget slows its own entities, but neither its player nor another island', async () => {
  const game = await testGame({ settings: { world: { entityWorkPerTick: 200 } } })
  const [ola, kuba] = [await game.owner('Ola'), await game.owner('Kuba')]
  drop(ola, at(20, 200, 20), 300)
  drop(kuba, at(20, 200, 20), 1)
  ola.player.body.addEffect(ola.player.world, 'speed', 100)
  game.tick(40)
  const ages = ({ island }) => island.entities('item').map((item) => item.save().age)
  expect(ages(kuba)).toEqual([40])
  expect(ages(ola)).toHaveLength(300)
  expect([Math.min(...ages(ola)) > 0, Math.max(...ages(ola)) < 10]).toEqual([true, true])
  expect(ola.player.body.effects.shown[0].ticks).toBe(60)
})

test('an idle island is not written, and one with an item adrift only every 10 s', async () => {
  const game = await testGame({ settings: { world: { randomTickSpeed: 0 } } })
  const ola = await game.owner('Ola')
  const checkpointsIn = async (ticks) => {
    await game.run(60)
    const before = await game.storage.lastCheckpoint()
    await game.run(ticks)
    return (await game.storage.lastCheckpoint()) - before
  }
  ola.island.fill(at(19, 63, 19), at(21, 66, 21), 'stone')
  ola.island.fill(at(20, 64, 20), at(20, 66, 20), 'water')
  expect(await checkpointsIn(200)).toBe(0)
  drop(ola, at(20, 64, 20), 1)
  expect(await checkpointsIn(500)).toBe(2)
  const again = await game.crash()
  expect((await again.join('Ola')).island.items()).toEqual({ iron_sword: 1 })
})
