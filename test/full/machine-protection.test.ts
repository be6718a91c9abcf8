import { expect, test } from 'vitest'
import { at, beside } from '../../world/index.ts'
import { holding, potion, pulse, slotsAt, SPOT, workshop } from '../survival/machines/scene.ts'

const IN_RANGE = at(22.5, 100, 23.5)

const dispensing = (item) => (scene) => {
  scene.island.set(SPOT, 'dispenser[facing=east]', holding(item))
  pulse(scene, SPOT)
}

const TRAPS = {
  arrow: dispensing('arrow'),
  splash: dispensing(potion('harming', 'splash_potion')),
  cloud: dispensing(potion('harming', 'lingering_potion')),
  'dispensed TNT': dispensing('tnt'),
  'powered TNT': (scene) => (scene.island.set(SPOT, 'tnt'), pulse(scene, SPOT)),
}

test('a trap hurts players only while PvP is on', async () => {
  const scene = await workshop()
  const { game, ola, island } = scene
  const kuba = await game.visitor('Kuba', ola)
  ola.standAt(at(0.5, 120, 0.5))
  island.set(at(0, 119, 0), 'stone')
  island.fill(at(17, 99, 21), at(26, 99, 26), 'stone')
  const hurts = (spring) => {
    const { body } = kuba.player
    game.tick(20)
    kuba.standAt(IN_RANGE)
    body.health = 20
    let least = 20
    spring(scene)
    for (let tick = 0; tick < 85 && least === 20; tick++) {
      game.tick()
      least = body.health
    }
    return least < 20
  }
  expect(Object.keys(TRAPS).filter((name) => hurts(TRAPS[name]))).toEqual([])
  game.change(ola, { pvp: true })
  expect(Object.keys(TRAPS).filter((name) => !hurts(TRAPS[name]))).toEqual([])
})

test('TNT that power has lit is still a trap after a restart', async () => {
  const scene = await workshop()
  TRAPS['powered TNT'](scene)
  const game = await scene.game.restart()
  const ola = await game.join('Ola')
  expect(ola.island.entities('tnt')).toHaveLength(1)
  game.tickUntil(() => ola.island.entities('tnt').length === 0)
  expect(ola.player.body.health).toBe(20)
})

test('a builder who may not open containers places no dropper, and no power where there is one', async () => {
  const { game, ola, island } = await workshop()
  const ala = await game.member('Ala', ola)
  const NEXT = beside(SPOT, 'east')
  const places = (item) => {
    island.set(NEXT, 'air')
    ala.standAt(at(21.5, 100, 21.5))
    ala.hold(item)
    ala.useOn(beside(NEXT, 'down'))
    game.tick(6)
    return !island.blockAt(NEXT).isAir
  }
  const POWER = ['redstone_block', 'redstone_torch', 'lever', 'oak_button', 'redstone', 'observer', 'repeater']
  game.change(ola, { permissions: { 'member.containers': false } })
  expect(['dropper', 'dispenser', ...POWER].filter(places)).toEqual(POWER)
  island.set(NEXT, 'air')
  island.set(SPOT, 'dropper', holding('diamond 9'))
  expect(['dirt', ...POWER].filter(places)).toEqual(['dirt'])
  expect(ala.warnings.at(-1)).toContain('dropper')
  expect(slotsAt(island, SPOT)).toEqual(['diamond 9'])
  game.change(ola, { permissions: {} })
  expect([places('redstone_block'), slotsAt(island, SPOT)]).toEqual([true, ['diamond 8']])
})

test('a shulker box that burns leaves what it held', async () => {
  const { game, island } = await workshop()
  island.fill(at(19, 100, 22), at(21, 102, 24), 'glass')
  island.set(SPOT, 'lava')
  const container = [{ slot: 3, item: { id: 'netherite_ingot', count: 5 } }]
  const box = { item: 'shulker_box', count: 1, components: { container } }
  island.set(beside(SPOT, 'up'), 'dropper[facing=down]', holding(box))
  pulse({ game, island }, beside(SPOT, 'up'), 'up')
  game.tick(20)
  expect(island.items()).toEqual({ netherite_ingot: 5 })
})
