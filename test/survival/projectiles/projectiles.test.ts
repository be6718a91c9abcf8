import { describe, expect, test } from 'vitest'
import { shootArrow, throwPotion } from '../../../survival/projectiles/index.ts'
import { at } from '../../../world/index.ts'
import { onStoneFloor } from '../../support/scene.ts'
import { dummyAt, potion } from './range.ts'

const WALL = at(20.5, 101.5, 30)
const AHEAD = at(20.5, 100, 26.5)
const CHEST_HIGH = at(20.5, 101, 26.5)

/** Ola faces a wall ten blocks off, with a bow and five arrows. */
async function range(enchantments) {
  const scene = await onStoneFloor()
  scene.island.fill(at(17, 100, 30), at(23, 104, 30), 'stone')
  scene.ola.hold('bow', 1, enchantments && { enchantments })
  scene.ola.give('arrow', 5)
  return scene
}

describe('bows and arrows', () => {
  test('an arrow sticks, falls when its block goes, and is picked up once by one of two players', async () => {
    const { game, ola, island } = await range()
    const kuba = await game.visitor('Kuba', ola)
    kuba.standAt(at(12.5, 100, 12.5))
    ola.useItemFor(20, WALL)
    const [arrow] = island.entities('arrow')
    expect(arrow.traits()).toMatchObject({ critical: true, inGround: false, ownerId: ola.player.body.id })
    expect([ola.count('arrow'), ola.held.components]).toEqual([4, { damage: 1 }])
    game.tick(20)
    expect(arrow.traits()).toMatchObject({ critical: false, inGround: true })
    expect(arrow.position.z).toBeCloseTo(29.95)

    island.fill(at(17, 100, 30), at(23, 104, 30), 'air')
    game.tick(20)
    expect(arrow.position.y).toBeCloseTo(100.05)
    for (const player of [ola, kuba]) player.standAt(at(20.5, 100, 29.5))
    game.tick(2)
    expect([ola.count('arrow') + kuba.count('arrow'), island.entities('arrow')]).toEqual([5, []])
  })

  test('an arrow waits for room in the inventory, and is gone after a minute', async () => {
    const { game, ola, island } = await range()
    ola.useItemFor(20, WALL)
    game.tick(5)
    for (let slot = 0; slot < 36; slot++) ola.player.inventory.set(slot, { item: 'dirt', count: 64 })
    ola.standAt(at(20.5, 100, 29.5))
    const ticks = game.tickUntil(() => island.entities('arrow').length === 0)
    expect(ticks).toBeGreaterThan(1190)
    expect(ticks).toBeLessThanOrEqual(1200)
  })

  test.each([
    ['a half draw', 10, undefined, 3, 3],
    ['a full draw', 20, undefined, 6, 11],
    ['Power V', 20, { power: 5 }, 15, 25],
  ])('%s does its damage, and uses the arrow up', async (_, ticks, enchantments, least, most) => {
    const { game, ola, island } = await range(enchantments)
    const dummy = dummyAt(ola, AHEAD)
    ola.useItemFor(ticks, at(20.5, 101.3, 26.5))
    game.tick(10)
    expect(dummy.blows).toMatchObject([{ type: 'arrow', cause: ola.player.cause }])
    expect(dummy.blows[0].attacker).toBe(ola.player.body)
    expect(100 - dummy.health).toBeGreaterThanOrEqual(least)
    expect(100 - dummy.health).toBeLessThanOrEqual(most)
    expect(island.entities('arrow')).toEqual([])
  })

  test('an arrow that hurts nobody in a crowd falls through it to the ground', async () => {
    const { game, ola, island } = await range()
    for (let i = 0; i < 3; i++) dummyAt(ola, AHEAD).suffer = () => false
    ola.useItemFor(20, CHEST_HIGH)
    game.tick(20)
    expect(island.entities('arrow').map(({ onGround }) => onGround)).toEqual([true])
  })

  test('Flame sets alight, Punch pushes harder, and water puts the arrow out', async () => {
    const { game, ola, island } = await range({ flame: 1, punch: 2 })
    const dummy = dummyAt(ola, AHEAD)
    ola.useItemFor(20, CHEST_HIGH)
    game.tick(5)
    expect([dummy.fireTicks, dummy.blows[0].knockback]).toEqual([100, 1.2])
    island.fill(at(22, 99, 19), at(25, 99, 22), 'water')
    island.fill(at(22, 98, 19), at(25, 98, 22), 'stone')
    ola.useItemFor(20, at(23.5, 99.5, 20.5))
    game.tick(8)
    expect(island.entities('arrow')[0].traits().onFire).toBe(false)
  })

  test('Infinity spares plain arrows only, and what it shoots cannot be gathered', async () => {
    const { game, ola, island } = await range({ infinity: 1 })
    ola.useItemFor(20, WALL)
    ola.player.inventory.setHeld('offhand', { item: 'tipped_arrow', count: 1, components: potion('poison') })
    ola.useItemFor(20, WALL)
    expect([ola.count('arrow'), ola.count('tipped_arrow')]).toEqual([5, 0])
    game.tick(10)
    ola.standAt(at(20.5, 100, 29.5))
    game.tick(20)
    expect([ola.count('arrow'), ola.count('tipped_arrow'), island.entities('arrow').length]).toEqual([5, 1, 1])
  })

  test('a tap shoots nothing, nor does a bow without arrows, except in creative', async () => {
    const { ola, island } = await range()
    ola.useItemFor(0, WALL)
    ola.player.inventory.set(1, null)
    ola.useItemFor(20, WALL)
    expect(island.entities('arrow')).toEqual([])
    ola.player.setGameMode('creative')
    ola.useItemFor(20, WALL)
    expect([island.entities('arrow').length, ola.held.components]).toEqual([1, undefined])
  })

  test('a shot that a crowded world refuses costs nothing', async () => {
    const { ola, island } = await onStoneFloor({ settings: { world: { maxEntities: 100 } } })
    for (let i = 0; i < 100; i++) dummyAt(ola, at(35, 100, 35))
    ola.hold('bow')
    ola.give('arrow', 1)
    ola.useItemFor(20, WALL)
    expect([ola.count('arrow'), ola.held.components]).toEqual([1, undefined])
    ola.hold('snowball', 2)
    ola.useItem(WALL)
    expect([ola.count('snowball'), island.entities('snowball'), ola.messages.length]).toEqual([2, [], 1])
  })

  test('mobs hit what they aim at, and their arrows cannot be gathered', async () => {
    const { game, ola, island } = await range()
    const [archer, target] = [dummyAt(ola, at(30.5, 100, 20.5), 'skeleton'), dummyAt(ola, at(30.5, 100, 25.5))]
    shootArrow(island.world, archer, target)
    game.tick(15)
    throwPotion(island.world, archer, target, 'harming')
    game.tick(20)
    expect(target.blows.map(({ type, cause, attacker }) => [type, cause.kind, attacker === archer])).toEqual([
      ['arrow', 'nature', true],
      ['indirect_magic', 'nature', true],
    ])
    island.fill(at(28, 100, 23), at(32, 103, 23), 'stone')
    shootArrow(island.world, archer, target)
    ola.standAt(at(30.5, 100, 22.5), {})
    game.tick(20)
    expect(ola.count('arrow')).toBe(5)
  })
})

describe('thrown things', () => {
  test('a snowball breaks on what it hits, and takes no health', async () => {
    const { game, ola, island } = await range()
    const dummy = dummyAt(ola, AHEAD)
    ola.hold('snowball', 16)
    ola.useItem(CHEST_HIGH)
    game.tick(10)
    expect(dummy.blows).toMatchObject([{ type: 'thrown', amount: 0 }])
    expect([dummy.health, ola.count('snowball'), island.entities('snowball')]).toEqual([100, 15, []])
    expect(ola.client.events).toContainEqual(expect.objectContaining({ cue: 'shatter' }))
    expect(dummy.velocity.norm()).toBeGreaterThan(0)
  })

  test('a snowball does not push a player, even with PvP on', async () => {
    const { game, ola } = await range()
    const kuba = await game.visitor('Kuba', ola)
    game.change(ola, { pvp: true })
    kuba.standAt(AHEAD)
    kuba.player.life.loaded()
    ola.hold('snowball')
    ola.useItem(CHEST_HIGH)
    game.tick(10)
    expect([ola.count('snowball'), kuba.client.pushes]).toEqual([0, []])
  })

  test('a bottle gives 3 to 11 points', async () => {
    const { game, ola } = await range()
    ola.hold('experience_bottle')
    ola.useItem(at(20.5, 99, 20.5))
    game.tick(100)
    expect(ola.player.experience.total).toBeGreaterThanOrEqual(3)
    expect(ola.player.experience.total).toBeLessThanOrEqual(11)
  })

  test('a pearl takes its thrower to the near side of a wall, at most once a second', async () => {
    const { game, ola } = await range()
    ola.hold('ender_pearl', 4)
    ola.useItem(WALL)
    ola.useItem(WALL)
    expect([ola.count('ender_pearl'), ola.client.cooldowns]).toEqual([3, [{ item: 'ender_pearl', ticks: 20 }]])
    game.tick(20)
    expect(ola.position.z).toBeCloseTo(29.69)
    ola.useItem(WALL)
    expect(ola.count('ender_pearl')).toBe(2)
  })

  test.each([
    ['over the void', (island) => island.fill(at(17, 99, 27), at(23, 99, 30), 'air')],
    ['in lava', (island) => island.fill(at(17, 100, 28), at(23, 100, 29), 'lava')],
    [
      'in a gap too low to stand in',
      (island) => [100, 102].forEach((y) => island.fill(at(17, y, 22), at(23, y, 29), 'stone')),
    ],
  ])('a pearl that lands %s moves nobody', async (_, build) => {
    const { game, ola, island } = await range()
    build(island)
    ola.hold('ender_pearl')
    ola.useItem(at(20.5, 102, 30))
    game.tick(15)
    expect([ola.client.teleports, ola.messages.at(-1)]).toEqual([[], 'The pearl found no safe place to land you.'])
  })

  test('a pearl does not fetch a thrower who has gone to another world', async () => {
    const { game, ola, island } = await range()
    ola.hold('ender_pearl')
    ola.useItem(at(20.5, 200, 22))
    await ola.command('lobby')
    const there = ola.position
    game.tickUntil(() => island.entities('ender_pearl').length === 0)
    expect([ola.player.world, ola.position]).toEqual([game.lobby.world, there])
  })

  test('a splash is weaker further off, and harming heals the undead', async () => {
    const { game, ola } = await range()
    const [struck, near, far] = [23.5, 26, 29].map((z) => dummyAt(ola, at(20.5, 100, z)))
    const zombie = dummyAt(ola, at(22, 100, 23.5), 'zombie')
    zombie.health = 50
    ola.hold('splash_potion', 1, potion('strong_harming'))
    ola.useItem(at(20.5, 101, 23.5))
    game.tick(15)
    expect([struck.health, far.health]).toEqual([88, 100])
    expect(near.health).toBeGreaterThan(90)
    expect(near.health).toBeLessThan(100)
    expect(zombie.health).toBeGreaterThan(50)
  })

  test('a splash and a tipped arrow give their effects, and water puts out fires', async () => {
    const { game, ola, island } = await range()
    const dummy = dummyAt(ola, at(20.5, 100, 23.5))
    const target = at(20.5, 101, 23.5)
    ola.player.inventory.setHeld('offhand', { item: 'tipped_arrow', count: 1, components: potion('strong_slowness') })
    ola.useItemFor(20, target)
    ola.hold('splash_potion', 1, potion('weakness'))
    ola.useItem(target)
    game.tick(15)
    expect([dummy.effects.level('slowness'), dummy.effects.level('weakness')]).toEqual([4, 1])

    dummy.ignite(200)
    island.set(at(22, 100, 21), 'fire')
    ola.hold('splash_potion', 1, potion('water'))
    ola.useItem(at(21.5, 99, 21.5))
    game.tick(15)
    expect([dummy.fireTicks, island.nameAt(at(22, 100, 21))]).toEqual([0, 'air'])
  })
})

test('a restart keeps a stuck arrow and what is in flight, with its sender', async () => {
  const { game, ola } = await range()
  ola.useItemFor(20, WALL)
  game.tick(10)
  ola.hold('splash_potion', 1, potion('poison'))
  ola.useItem(at(20.5, 200, 24))
  const savesOf = ({ island }) => ['arrow', 'splash_potion'].map((type) => island.entities(type)[0].save())
  const [arrow, thrown] = savesOf(ola)
  const again = await game.restart()
  const back = await again.join('Ola')
  expect(savesOf(back)).toEqual([{ ...arrow, ticksStuck: expect.any(Number) }, thrown])
  expect(thrown.cause).toEqual(back.player.cause)
  back.standAt(at(20.5, 100, 29.5))
  again.tick(10)
  expect(back.count('arrow')).toBe(5)
})
