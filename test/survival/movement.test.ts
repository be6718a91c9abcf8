import { expect, test } from 'vitest'
import { at, NATURE } from '../../world/index.ts'
import { onStoneFloor } from '../support/scene.ts'

const moves = (positions) => positions.map((position) => ({ kind: 'move', position, onGround: false }))
const steps = (count, position) => Array.from({ length: count }, (_, i) => position(i + 1))
const JUMP = [0.42, 0.75, 1, 1.17, 1.25, 1.25, 1.18, 1.02, 0.8, 0.5, 0.12, 0]

test('minutes of sprint-jumping are never put back, even when 10 s of it arrives at once', async () => {
  const { ola } = await onStoneFloor()
  const lap = (i) =>
    at(25 + 4.5 * Math.cos(Math.PI + i / 10), 100 + JUMP[i % 12], 20.5 + 4.5 * Math.sin(Math.PI + i / 10))
  const path = moves(steps(2600, lap))
  for (const move of path.slice(0, 2400)) ola.act(move)
  ola.act(...path.slice(2400))
  expect(ola.client.teleports).toEqual([])
})

test('climbing, swimming on the spot, standing on a fence and sneaking at an edge are honest', async () => {
  const { ola, island } = await onStoneFloor()
  island.fill(at(21, 100, 20), at(21, 120, 20), 'stone')
  island.fill(at(20, 100, 20), at(20, 120, 20), 'ladder[facing=west]')
  for (const move of moves(steps(150, (i) => at(20.5, 100 + i * 0.118, 20.5)))) ola.act(move)
  island.set(at(30, 100, 30), 'oak_fence')
  island.set(at(30, 110, 15), 'water')
  for (const spot of [at(30.5, 101.5, 30.5), at(41.29, 100, 41.29), at(30.5, 110.3, 15.5)]) {
    ola.standAt(spot)
    ola.act(...moves(steps(200, () => spot)))
  }
  expect(ola.client.teleports).toHaveLength(3)
})

test.each([
  ['a leap of 11 blocks', [at(31.5, 100, 20.5)]],
  ['a step into a wall', [at(20.5, 100, 21.5), at(20.5, 100, 22.2)]],
  ['a leap through a wall', [at(20.5, 100, 21.5), at(20.5, 100, 25)]],
  ['sinking through the floor', [at(20.5, 97, 20.5)]],
  ['hanging in the air', steps(100, (i) => at(20.5, Math.min(103, 100 + i / 2), 20.5))],
  ['running at many times the speed', steps(100, (i) => at(20.5 + (i % 2) * 8, 100, 20.5))],
])('%s is put back', async (_, path) => {
  const { ola, island } = await onStoneFloor()
  island.fill(at(10, 100, 22), at(40, 103, 22), 'stone')
  for (const move of moves(path)) if (ola.client.teleports.length === 0) ola.act(move)
  expect(ola.client.teleports).toHaveLength(1)
  expect(ola.position.z).toBeLessThan(22)
  expect(ola.position.y).toBeGreaterThanOrEqual(100)
  expect(ola.position.y).toBeLessThan(101)
})

test.each([
  ['a fall of 200 blocks', 0, 0.08],
  ['the highest bounce off slime', 3.9, 0.08],
  ['slow falling', 0, 0.01],
])('%s is honest', async (name, speed, gravity) => {
  const { game, ola } = await onStoneFloor()
  if (name === 'slow falling') await game.console('effect give Ola slow_falling 100')
  ola.standAt(at(20.5, speed > 0 ? 101 : 300, 20.5))
  for (let { y } = ola.position; y > 100.5; speed = (speed - gravity) * 0.98) {
    ola.move(at(20.5, (y = Math.max(100.5, y + speed)), 20.5), false)
  }
  expect([ola.client.teleports.length, ola.position.y]).toEqual([1, 100.5])
})

test('a move that is put back does not end a fall', async () => {
  const { ola } = await onStoneFloor()
  ola.standAt(at(20.5, 110, 20.5))
  ola.act(...moves([at(20.5, 107, 20.5), at(20.5, 104, 20.5), at(40, 104, 20.5)]))
  expect([ola.client.teleports.length, ola.player.body.fallDistance]).toEqual([2, 6])
})

test('someone whom a block lands on can walk out of it', async () => {
  const { ola, island } = await onStoneFloor()
  island.set(at(20, 100, 20), 'sand')
  for (const move of moves(steps(8, (i) => at(20.5 + i / 5, 100, 20.5)))) ola.act(move)
  expect(ola.client.teleports).toEqual([])
})

test('saying again that the world has loaded does not end a fall', async () => {
  const { ola } = await onStoneFloor()
  ola.standAt(at(20.5, 110, 20.5))
  ola.act(...moves([at(20.5, 107, 20.5), at(20.5, 104, 20.5)]), { kind: 'loaded' })
  expect(ola.player.body.fallDistance).toBe(6)
})

test('swimming starts only with the eyes under water, and goes on at the surface', async () => {
  const { ola, island } = await onStoneFloor()
  island.fill(at(20, 100, 20), at(20, 102, 20), 'water')
  const stanceAt = (y) => (ola.act(...moves([at(20.5, y, 20.5)])), ola.player.body.stance)
  ola.standAt(at(20.5, 102.8, 20.5))
  ola.act({ kind: 'sprint', sprinting: true })
  expect([102.7, 101, 102.8].map(stanceAt)).toEqual(['standing', 'swimming', 'swimming'])
})

test('a blow tells its victim where it came from', async () => {
  const { game, ola } = await onStoneFloor()
  const kuba = await game.visitor('Kuba', ola)
  const { body, world } = ola.player
  ola.look(90, 0)
  kuba.standAt(at(18.5, 100, 20.5))
  body.hurt(world, { type: 'mob_attack', amount: 1, cause: NATURE, attacker: kuba.player.body })
  expect(ola.client.flinches).toEqual([90])
})

test('flight is for creative mode only', async () => {
  const { ola } = await onStoneFloor()
  ola.act({ kind: 'fly', flying: true })
  expect(ola.client.status.flying).toBe(false)
  ola.player.setGameMode('creative')
  ola.act({ kind: 'fly', flying: true }, ...moves(steps(200, (i) => at(20.5, 100 + i / 4, 20.5))))
  expect([ola.client.status.flying, ola.client.teleports]).toEqual([true, []])
})

test('others see moves, sneaking and the held item, and nothing of a spectator', async () => {
  const { game, ola } = await onStoneFloor()
  const kuba = await game.visitor('Kuba', ola)
  const seen = (action) => {
    kuba.client.events.length = 0
    action()
    game.tick(4)
    return kuba.client.events.map(({ kind }) => kind)
  }
  game.tick(4)
  expect(seen(() => ola.move(at(20.7, 100, 20.5)))).toEqual(['entityMoved'])
  expect(seen(() => ola.sneak())).toEqual(['entityTraits'])
  expect(ola.player.body.traits()).toMatchObject({ sneaking: true, pose: 'crouching' })
  expect(seen(() => ola.hold('torch'))).toEqual(['entityEquipment'])
  expect(seen(() => ola.act({ kind: 'swing', hand: 'mainhand' }))).toEqual(['armSwung'])
  expect(seen(() => ola.player.setGameMode('spectator'))).toEqual(['entityGone'])
})
