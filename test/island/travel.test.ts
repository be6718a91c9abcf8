import { describe, expect, test } from 'vitest'
import { at } from '../../world/index.ts'
import { expectConserved } from '../support/conservation.ts'
import { testGame } from '../support/game.ts'

const SPAWN = at(0.5, 65, 2.5)
const clear = (island) => island.fill(at(-3, 56, -3), at(3, 71, 3), 'air')

function fall(player) {
  player.standAt(at(20, -60, 20))
  for (const y of [-63.9, -67.8, -71.7, -75.6]) player.move(at(20, y, 20), false)
}

describe('void rescue', () => {
  test('keeps items, and brings a guest to the spawn of the island that they are on', async () => {
    const game = await testGame()
    const ola = await game.owner('Ola')
    await (await game.owner('Kuba')).quit()
    const kuba = await game.visitor('Kuba', ola, { locale: 'pl_pl' })
    kuba.give('diamond', 3)
    fall(kuba)
    expect([kuba.player.world, kuba.position, kuba.count('diamond')]).toEqual([ola.player.world, SPAWN, 3])
    expect(kuba.messages).toEqual(['Spadłeś poza wyspę - wracasz na spawn wyspy.'])
  })

  test('works in the lobby', async () => {
    const ola = await (await testGame()).join('Ola')
    fall(ola)
    expect(ola.position).toEqual(at(0.5, 65, 0.5))
  })

  test.each([
    ['walled in', (island) => island.fill(at(0, 65, 2), at(0, 67, 2), 'stone'), at(0.5, 68, 2.5)],
    ['without its floor', (island) => island.set(at(0, 64, 2), 'air'), at(0.5, 64, 2.5)],
    ['dug right through', (island) => island.fill(at(0, 56, 2), at(0, 64, 2), 'air'), at(0.5, 65, 1.5)],
    ['under lava', (island) => island.set(at(0, 65, 2), 'lava'), at(0.5, 65, 1.5)],
    [
      'gone, but for one far block',
      (island) => (clear(island), island.set(at(-60, 10, 50), 'oak_slab')),
      at(-59.5, 10.5, 50.5),
    ],
  ])('finds footing when the spawn is %s', async (_, damage, spot) => {
    const ola = await (await testGame()).owner('Ola')
    damage(ola.island)
    fall(ola)
    expect(ola.position).toEqual(spot)
  })

  test('with nothing left, puts one block underfoot, which drops nothing', async () => {
    const game = await testGame()
    const ola = await game.owner('Ola')
    clear(ola.island)
    fall(ola)
    game.tick(6100)
    expect([ola.position, ola.island.census(at(-3, 56, -3), at(3, 71, 3))]).toEqual([SPAWN, { glass: 1 }])
    ola.hold('iron_pickaxe', 1, { enchantments: { silk_touch: 1 } })
    ola.dig(at(0, 64, 2))
    expect(ola.island.items()).toEqual({})
  })
})

describe('logging in', () => {
  test.each([
    ['on the island', at(-1.25, 65, 2.75), at(-1.25, 65, 2.75)],
    ['in mid-jump', at(-1.25, 66.2, 2.75), at(-1.25, 66.2, 2.75)],
    ['over the void', at(10, 60, 10), SPAWN],
    ['inside a block', at(0.5, 64, 0.5), SPAWN],
  ])('after leaving %s', async (_, left, back) => {
    const game = await testGame()
    ;(await game.owner('Ola')).standAt(left, { yaw: 33 })
    const ola = await (await game.restart()).join('Ola')
    expect([ola.position, ola.client.status.gameMode, ola.warnings]).toEqual([back, 'survival', []])
  })

  test('an owner who left from the lobby logs in on the island', async () => {
    const game = await testGame()
    await (await game.owner('Ola')).command('lobby')
    const ola = await (await game.restart()).join('Ola')
    expect([ola.position, ola.client.status.gameMode]).toEqual([SPAWN, 'survival'])
  })

  test('the island follows the account, and the name finds whoever has it now', async () => {
    const game = await testGame()
    const [first, second] = ['00000000-0000-4000-8000-000000000001', '00000000-0000-4000-8000-000000000002']
    await (await game.owner('Ola', { id: first })).quit()
    const [renamed, newcomer] = [await game.join('Aleksandra', { id: first }), await game.join('Ola', { id: second })]
    await game.run(25)
    expect([renamed.client.world.id, newcomer.client.world.id]).toEqual([expect.stringMatching(/^island/), 'lobby'])
    expect((await game.storage.playerNamed('ola')).id).toBe(second)
    await expectConserved(game)
  })
})
