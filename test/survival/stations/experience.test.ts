import { describe, expect, test } from 'vitest'
import { awardExperience } from '../../../survival/entities/experience-orb.ts'
import { tickPlayer } from '../../../survival/index.ts'
import { breakBlock } from '../../../survival/player/break-block.ts'
import { at } from '../../../world/index.ts'
import { room } from '../inventory/room.ts'
import { atStation, pointsLying, SPOT } from './scene.ts'

const FAR = at(35.5, 100, 35.5)
const award = ({ player }, where, points) => awardExperience(player.game, player.world, where, points)

describe('orbs', () => {
  test("come in vanilla's sizes, and a huge award in few entities", async () => {
    const { ola, island } = await atStation('air')
    award(ola, FAR, 100)
    expect(island.entities('experience_orb').map((orb) => orb.traits().experience)).toEqual([73, 17, 7, 3])
    award(ola, FAR, 1e9)
    expect(pointsLying(island)).toBe(1e9 + 100)
    expect(island.entities('experience_orb').length).toBeLessThan(20)
  })

  test('drift to a player within eight blocks, and no further', async () => {
    const { game, ola, island } = await atStation('air')
    award(ola, at(20.5, 100, 24.5), 20)
    award(ola, FAR, 7)
    game.tick(200)
    expect([ola.client.status.experience.total, pointsLying(island)]).toEqual([20, 7])
    expect(ola.client.events.filter(({ kind }) => kind === 'itemCollected')).toHaveLength(2)
  })

  test('merge without losing a point, are saved, and vanish after five minutes', async () => {
    const { game, ola, island } = await atStation('air')
    for (let i = 0; i < 120; i++) award(ola, FAR, 3)
    game.tick(100)
    expect(island.entities('experience_orb').length).toBeLessThanOrEqual(40)
    const again = await game.restart()
    const back = await again.join('Ola')
    expect(pointsLying(back.island)).toBe(360)
    back.standAt(FAR)
    again.tick(40)
    back.standAt(at(12.5, 100, 12.5))
    expect(back.player.experience.total).toBe(20 * 3)
    expect(pointsLying(back.island)).toBe(300)
    expect(again.tickUntil(() => pointsLying(back.island) === 0)).toBeGreaterThan(5800)
  })

  test('are taken only if the gate allows it', () => {
    const { ola, world, denied } = room()
    const run = () => [0, 1].forEach(() => (world.step(), tickPlayer(ola.player)))
    award(ola, ola.player.body.position, 3)
    denied.add('pickUp')
    run()
    expect([ola.player.experience.total, world.entities.size]).toEqual([0, 2])
    denied.clear()
    run()
    expect([ola.player.experience.total, world.entities.size]).toEqual([3, 1])
  })
})

test.each([
  ['deepslate_diamond_ore', 'iron_pickaxe', undefined, 3, 7],
  ['lapis_ore', 'iron_pickaxe', undefined, 2, 5],
  ['iron_ore', 'iron_pickaxe', undefined, 0, 0],
  ['diamond_ore', 'stone_pickaxe', undefined, 0, 0],
  ['diamond_ore', 'iron_pickaxe', { enchantments: { silk_touch: 1 } }, 0, 0],
])('%s mined with %s %j gives %d to %d points', async (ore, tool, components, least, most) => {
  const { ola, island } = await atStation('air')
  const total = () => pointsLying(island) + ola.player.experience.total
  const gains = []
  for (let i = 0; i < 25; i++) {
    const before = total()
    island.set(SPOT, ore)
    ola.hold(tool, 1, components)
    breakBlock(ola.player, SPOT)
    gains.push(total() - before)
  }
  expect([Math.min(...gains), Math.max(...gains)]).toEqual([least, most])
})

test('/xp adds, sets and shows points and levels', async () => {
  const { game, ola } = await atStation('air')
  const run = async (line) => [(await game.console(line)).at(-1), ola.player.experience.total]
  expect(await run('xp add Ola 30 levels')).toEqual(['Gave 30 experience levels to Ola.', 1395])
  expect(await run('experience add Ola 56')).toEqual(['Gave 56 experience points to Ola.', 1451])
  expect(await run('xp query Ola points')).toEqual(['Ola has 56 experience points towards the next level.', 1451])
  expect(await run('xp set Ola 16 levels')).toEqual(['Set the experience level of Ola to 16.', 352 + 21])
  expect(await run('xp set Ola 42')).toEqual([expect.stringContaining('do not fit'), 373])
  expect(await run('xp set Ola 41')).toEqual(['Set the experience points of Ola to 41.', 393])
  expect(await run('xp query Ola levels')).toEqual(['Ola is at experience level 16.', 393])
  expect((await run('xp set Ola 2147483647 levels')).at(-1)).toBe(2 ** 31 - 1)
  expect((await run('xp add Ola -99999 levels')).at(-1)).toBe(0)
  for (const level of [1, 15, 17, 31, 32, 500]) {
    await run(`xp set Ola ${level} levels`)
    expect(ola.client.status.experience).toMatchObject({ level, progress: 0 })
  }
})
