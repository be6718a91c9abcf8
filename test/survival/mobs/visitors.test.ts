import { describe, expect, test } from 'vitest'
import { LITTER } from '../../../island/protection/litter.ts'
import { shootArrow, throwPotion } from '../../../survival/projectiles/index.ts'
import { at } from '../../../world/index.ts'
import { arena, dummy, spawn } from './scene.ts'

const SPOT = at(20.5, 65, 21.5)
const AWAY = at(39.5, 65, 39.5)

/** `bait` stands at SPOT, and the other of the two out of every mob's range. */
async function lure(who, changes = {}) {
  const scene = await arena()
  const { game, ola } = scene
  const kuba = await game.visitor('Kuba', ola)
  game.change(ola, changes)
  const [bait, other] = who === 'owner' ? [ola, kuba] : [kuba, ola]
  bait.standAt(SPOT)
  other.standAt(AWAY)
  for (const { player } of [ola, kuba]) player.life.loaded()
  return { ...scene, kuba, bait, other }
}

/** A mob that stands still, and is after that player or mob. */
function after(who, target, position, type = 'skeleton') {
  const mob = spawn(who, dummy({ type }), position)
  mob.target = target
  who.game.tick()
  return mob
}

const idleCow = (who, position) => spawn(who, dummy({ type: 'cow', category: 'animal' }), position)

function blowUp({ game, island, bait }) {
  const creeper = spawn(bait, 'creeper', at(20.5, 65, 24.3))
  game.tickUntil(() => !island.world.entities.has(creeper), 400)
}

const NO_HITTING = { permissions: { 'visitor.hit': false } }
const BY_ROLE = [
  ['visitor', false],
  ['owner', true],
]

describe('a mob that is after a player harms the island only as far as they may', () => {
  test.each(BY_ROLE)('a creeper after the %s', async (who, harms) => {
    const scene = await lure(who, { ...NO_HITTING, explosions: true })
    const { island, bait } = scene
    const cow = idleCow(bait, at(22.5, 65, 23.5))
    island.set(at(19, 65, 24), 'chest')
    blowUp(scene)
    expect(bait.player.body.health).toBeLessThan(20)
    expect([cow.health < 20, island.nameAt(at(19, 65, 24)) !== 'chest']).toEqual([harms, harms])
  })

  test('but it hurts other players with PvP off', async () => {
    const scene = await lure('owner', { pvp: false })
    scene.other.standAt(at(20.5, 65, 20))
    blowUp(scene)
    expect(scene.other.player.body.health).toBeLessThan(20)
  })

  test.each(BY_ROLE)('arrows and potions of one after the %s', async (who, harms) => {
    const { game, island, bait } = await lure(who, NO_HITTING)
    const archer = after(bait, bait.player.body, at(20.5, 65, 28.5))
    const [shot, splashed] = [idleCow(bait, at(23.5, 65, 28.5)), idleCow(bait, at(16.5, 65, 28.5))]
    const verdicts = [shootArrow(island.world, archer, shot), throwPotion(island.world, archer, splashed, 'harming')]
    game.tick(20)
    expect(verdicts).toEqual([{ ok: true }, { ok: true }])
    expect([shot.health < 20, splashed.health < 20]).toEqual([harms, harms])
  })

  test.each(BY_ROLE)('the landing of one that has just lost the %s', async (who, harms) => {
    const { game, island, bait } = await lure(who)
    island.set(at(15, 64, 15), 'farmland[moisture=7]')
    after(bait, bait.player.body, at(15.5, 68, 15.5)).target = undefined
    game.tick(20)
    expect(island.nameAt(at(15, 64, 15))).toBe(harms ? 'dirt' : 'farmland')
  })

  test.each(BY_ROLE)('the shoving of one after the %s', async (who, harms) => {
    const { game, bait } = await lure(who)
    after(bait, bait.player.body, at(15.5, 65, 15.5))
    const cow = idleCow(bait, at(15.75, 65, 15.5))
    game.tick(10)
    expect(cow.position.x !== 15.75).toBe(harms)
  })

  test.each(BY_ROLE)('the hands of an enderman after the %s', async (who, harms) => {
    const { game, island, bait } = await lure(who, { explosions: true })
    island.fill(at(13, 65, 13), at(17, 68, 17), 'dirt')
    island.fill(at(15, 65, 15), at(15, 67, 15), 'air')
    const enderman = spawn(bait, 'enderman', at(15.5, 65, 15.5))
    for (let i = 0; i < 300 && !enderman.state.load; i++) {
      enderman.lure.follow(island.world, bait.player.cause)
      game.tick()
    }
    expect(enderman.state.load !== null).toBe(harms)
  })

  test('a stray arrow passes the blame on for as long as the feud lasts, and it ends 5 s later', async () => {
    const { game, island, bait } = await lure('visitor')
    const archer = after(bait, bait.player.body, at(20.5, 65, 28.5))
    const struck = after(bait, archer, at(23.5, 65, 28.5), 'zombie')
    shootArrow(island.world, archer, struck)
    game.tick(150)
    expect(struck.ownCause).toEqual({ kind: 'nature', luredBy: bait.player.id })
    struck.target = undefined
    game.tick(101)
    expect(struck.ownCause).toEqual({ kind: 'nature' })
  })

  test('an arrow keeps the blame over a restart', async () => {
    const { game, island, bait } = await lure('visitor')
    const { id } = bait.player
    shootArrow(island.world, after(bait, bait.player.body, at(20.5, 65, 28.5), 'zombie'), idleCow(bait, AWAY))
    for (const mob of [...island.entities('zombie'), ...island.entities('cow')]) island.world.dismiss(mob)
    const ola = await (await game.restart()).join('Ola')
    expect(ola.island.entities('arrow').map(({ cause }) => cause)).toEqual([{ kind: 'nature', luredBy: id }])
  })
})

test.each(['visitor', 'owner', 'nobody'])('no arrow of a mob after %s empties a stand or a frame', async (who) => {
  const { game, ola, island, bait } = await lure(who, { explosions: true })
  island.set(at(18, 66, 23), 'stone')
  ola.standAt(at(19.5, 65, 25.5))
  ola.hold('armor_stand')
  ola.useOn(at(21, 64, 24))
  ola.hold('item_frame')
  ola.useOn(at(18, 66, 23), 'south')
  ola.standAt(at(19.5, 65, 22.5))
  const shown = [...island.entities('armor_stand'), ...island.entities('item_frame')]
  for (const decoration of shown) {
    ola.hold('diamond_chestplate')
    ola.useEntity(decoration)
    const archer = after(ola, who === 'nobody' ? undefined : bait.player.body, at(decoration.position.x, 65, 26.5))
    for (let i = 0; i < 5; i++) shootArrow(island.world, archer, decoration)
  }
  game.tick(20)
  expect([shown.filter((each) => island.world.entities.has(each)).length, island.items()]).toEqual([2, {}])
  expect(ola.count('diamond_chestplate')).toBe(0)
})

describe('litter', () => {
  /** Drops that many swords, which do not merge, over the floor at `z`. Returns how many left the hand. */
  function scatter(who, count, z, components = undefined) {
    const { x, y } = who.position
    if (z) who.standAt({ x, y, z }, { yaw: 90, pitch: 0 })
    let dropped = 0
    for (let i = 0; i < count; i++) {
      who.hold('wooden_sword', 1, components)
      who.act({ kind: 'dropHeld', all: false })
      if (!who.held) dropped++
    }
    return dropped
  }

  test('a visitor has a quota, also after a restart, and the team has none', async () => {
    const { game, ola, kuba } = await lure('visitor')
    expect([scatter(kuba, 66, 15), scatter(ola, 66, 30)]).toEqual([LITTER.entities, 66])
    expect(kuba.messages.at(-1)).toMatch(/Guests have left too much/)
    kuba.hold('snowball')
    kuba.useItem()
    expect(kuba.count('snowball')).toBe(1)
    const again = await game.restart()
    const host = await again.join('Ola')
    expect(scatter(await again.visitor('Kuba', host), 1)).toBe(0)
  })

  test('all visitors share a larger one', async () => {
    const { game, ola } = await arena()
    const dropped = []
    for (let i = 0; i < 5; i++) dropped.push(scatter(await game.visitor(`Guest${i}`, ola), 60, 12 + 3 * i))
    expect(dropped).toEqual([60, 60, 60, 60, 16])
  })

  test('it counts heavy items by their data, and orbs from bottles', async () => {
    const { game, island, kuba } = await lure('visitor')
    expect(scatter(kuba, 4, 15, { custom_data: { filler: 'x'.repeat(100_000) } })).toBe(2)
    kuba.hold('experience_bottle', 64)
    for (let i = 0; i < 64; i++) {
      kuba.standAt(at(20.5, 90, 25.5), { pitch: 90 })
      kuba.useItem()
      game.tick(3)
    }
    expect(island.entities('experience_orb').length).toBeGreaterThan(0)
    expect(kuba.count('experience_bottle')).toBeGreaterThan(0)
  })

  test('everyone has one in the lobby', async () => {
    const { game } = await arena()
    const ania = await game.join('Ania')
    ania.player.inventory.select(3)
    expect(scatter(ania, 66)).toBe(LITTER.entities)
  })

  test('a world stops taking drops and shots while its owner can still mine', async () => {
    const { ola, island } = await arena({ settings: { world: { maxEntities: 20 } } })
    expect(scatter(ola, 20, 25.5)).toBe(14)
    expect(shootArrow(island.world, spawn(ola, dummy(), AWAY), ola.player.body).ok).toBe(false)
    ola.hold('iron_pickaxe')
    ola.dig(at(27, 64, 25))
    expect(island.nameAt(at(27, 64, 25))).toBe('air')
  })
})
