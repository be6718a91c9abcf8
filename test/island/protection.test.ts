import { expect, test } from 'vitest'
import { blockTypes, stateById } from '../../data/index.ts'
import { act } from '../../survival/index.ts'
import { ADMIN, at, centreOf, place } from '../../world/index.ts'
import { expectConserved } from '../support/conservation.ts'
import { testGame } from '../support/game.ts'
import { onStoneFloor } from '../support/scene.ts'

test('a visitor cannot build, break, use or fight, and is told so at most once a second', async () => {
  const game = await testGame()
  const ola = await game.owner('Ola')
  const kuba = await game.visitor('Kuba', ola, { locale: 'pl_pl' })
  kuba.hold('dirt', 5)
  const attempts = [
    () => kuba.useOn(at(-2, 64, 2)),
    () => kuba.dig(at(-2, 64, 2), 1),
    () => kuba.useOn(at(2, 65, 2)),
    () => kuba.act({ kind: 'attack', entityId: ola.player.body.id }),
  ]
  for (const attempt of attempts) {
    for (let i = 0; i < 5; i++) attempt()
    game.tick(20)
  }
  expect(kuba.messages).toEqual([
    'Nie możesz budować w tym miejscu!',
    'Nie możesz niszczyć bloków w tym miejscu!',
    'Nie możesz używać tego w tym miejscu!',
    'PvP jest wyłączone na tej wyspie!',
  ])
  expect([kuba.count('dirt'), kuba.client.window, kuba.island.nameAt(at(-2, 65, 2))]).toEqual([5, undefined, 'air'])
})

test('a visitor may drop and pick up items', async () => {
  const { game, ola } = await onStoneFloor()
  const kuba = await game.visitor('Kuba', ola)
  ola.standAt(at(30, 100, 30))
  kuba.hold('dirt', 5)
  kuba.look(0, 90)
  kuba.act({ kind: 'dropHeld', all: true })
  expect(kuba.island.items()).toEqual({ dirt: 5 })
  game.tick(50)
  expect(kuba.count('dirt')).toBe(5)
})

const TOOLS = [
  null,
  ...['pickaxe', 'axe', 'shovel', 'hoe', 'sword'].map((tool) => `diamond_${tool}`),
  ...`bucket water_bucket lava_bucket powder_snow_bucket shears flint_and_steel fire_charge bone_meal honeycomb dirt red_dye
      wheat_seeds glass_bottle item_frame painting armor_stand zombie_spawn_egg lead`.split(/\s+/),
]

test('a visitor who uses and hits every block, with each hand and each kind of tool, changes nothing', async () => {
  const { game, ola, island } = await onStoneFloor()
  const kuba = await game.visitor('Kuba', ola)
  const { world, rightClicks, inventory } = kuba.player
  const pos = at(22, 100, 20)
  kuba.lookAt(centreOf(pos))
  const { yaw, pitch } = kuba.player.body
  // The captures below are thrown away, so the floor must be saved first.
  await game.console('save-all')
  for (const type of blockTypes) {
    world.edit(ADMIN, (edit) => {
      // All within one edit, so that the block is not yet broken by its own rules when the visitor tries it.
      edit.apply([place(pos, stateById(type.defaultStateId))])
      world.capture()
      for (const item of TOOLS) {
        for (const hand of ['mainhand', 'offhand']) {
          const stack = item && { item, count: 1 }
          inventory.setHeld(hand, stack)
          rightClicks.interrupt()
          act(kuba.player, { kind: 'useOn', hand, pos, face: 'west', cursor: at(0, 0.5, 0.5) })
          rightClicks.interrupt()
          act(kuba.player, { kind: 'useItem', hand, yaw, pitch })
          for (const stage of ['start', 'finish']) act(kuba.player, { kind: 'dig', stage, pos })
          if (inventory.held(hand) !== stack || kuba.client.window) throw new Error(`${item} worked on ${type.name}`)
          inventory.setHeld(hand, null)
        }
      }
      expect(world.capture(), type.name).toBeUndefined()
      edit.apply([place(pos, stateById(0))])
    })
    kuba.client.events.length = 0
  }
  expect([kuba.client.signEditors, island.items()]).toEqual([[], {}])
  await expectConserved(game)
})

test.each([
  [63, true],
  [64, false],
  [-64, true],
  [-65, false],
])('the owner placing at x %i: %s', async (x, allowed) => {
  const { ola, island } = await onStoneFloor()
  island.fill(at(x, 99, 0), at(x, 99, 2), 'stone')
  ola.standAt(at(x + 0.5, 100, 2.5))
  ola.hold('dirt', 2)
  ola.useOn(at(x, 99, 0))
  expect([island.nameAt(at(x, 100, 0)), ola.count('dirt'), ola.messages.length]).toEqual(
    allowed ? ['dirt', 1, 0] : ['air', 2, 1],
  )
})

test.each(['adventure', 'survival', 'creative'])('nobody builds in the lobby in %s mode', async (mode) => {
  const game = await testGame()
  const ola = await game.join('Ola')
  ola.player.setGameMode(mode)
  ola.hold('dirt')
  ola.useOn(at(2, 64, 0))
  expect([ola.dig(at(2, 64, 0), 200), game.lobby.nameAt(at(2, 65, 0))]).toEqual([undefined, 'air'])
})
