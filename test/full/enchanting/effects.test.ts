import { expect, onTestFinished, test, vi } from 'vitest'
import { awardExperience } from '../../../survival/entities/experience-orb.ts'
import { at } from '../../../world/index.ts'
import { spawn } from '../../survival/mobs/scene.ts'
import { dummyAt } from '../../survival/projectiles/range.ts'
import { book, gear, item, lay, restarted, setLevel, SPOT, using } from '../../survival/enchanting/scene.ts'

const NEAR = at(22, 100, 20)
const AHEAD = at(22.5, 100, 20.5)
const FEET = 36

/** Ola puts a book on the item at an anvil, and holds it after a restart. */
async function holding(name, levels) {
  const scene = await using('anvil')
  setLevel(scene.ola, 39)
  lay(scene.ola, 0, item(name))
  lay(scene.ola, 1, book(levels))
  scene.ola.click({ type: 'swap', slot: 2, with: 0 })
  setLevel(scene.ola, 0)
  scene.island.set(SPOT, 'air')
  const after = await restarted(scene)
  expect(after.ola.held.components.enchantments).toEqual(levels)
  return after
}

function mine({ ola, island }, block, times) {
  for (let i = 0; i < times; i++) {
    island.set(NEAR, block)
    ola.dig(NEAR)
  }
  return (name) => (island.items()[name] ?? 0) + ola.count(name)
}

test('Efficiency quickens digging, and the client is told by how much', async () => {
  const { ola, island } = await holding('iron_pickaxe', { efficiency: 3 })
  expect(ola.client.status.attributes.mining_efficiency).toBe(10)
  const ticks = () => (island.set(NEAR, 'obsidian'), ola.dig(NEAR, 1000))
  const quick = ticks()
  ola.hold('iron_pickaxe')
  expect(ticks() / quick).toBeCloseTo(16 / 6, 1)
  expect(ola.client.status.attributes.mining_efficiency).toBe(0)
})

test('Fortune III gives 2.2 diamonds an ore, and Unbreaking III spares three points in four', async () => {
  const scene = await holding('diamond_pickaxe', { fortune: 3, unbreaking: 3, efficiency: 5 })
  expect(Math.abs(mine(scene, 'diamond_ore', 100)('diamond') - 220)).toBeLessThan(35)
  expect(Math.abs(scene.ola.held.components.damage - 25)).toBeLessThan(13)
})

test('Silk Touch takes the ore itself, and no experience', async () => {
  const scene = await holding('iron_pickaxe', { silk_touch: 1 })
  const got = mine(scene, 'diamond_ore', 3)
  expect([got('diamond_ore'), got('diamond'), scene.island.entities('experience_orb')]).toEqual([3, 0, []])
})

test('Mending spends a point on two of wear, on what is held or worn, and leaves the rest', async () => {
  const scene = await holding('iron_pickaxe', { mending: 1 })
  const { game, ola, island } = scene
  const { inventory } = ola.player
  mine(scene, 'stone', 10)
  inventory.set(20, gear('iron_axe', { mending: 1 }, { damage: 50 }))
  const collect = (points) => {
    awardExperience(ola.player.game, island.world, ola.position, points)
    game.tick(40)
    return [ola.held.components.damage, ola.player.experience.total]
  }
  expect(collect(3)).toEqual([4, 0])
  inventory.set(FEET, gear('iron_boots', { mending: 1 }, { damage: 6 }))
  expect(collect(7)).toEqual([undefined, 2])
  expect([FEET, 20].map((slot) => inventory.get(slot).components.damage)).toEqual([undefined, 50])
})

test('Sharpness V adds 3 to a blow, and Looting III adds 1.5 beef to a cow', async () => {
  const { game, ola, island } = await holding('diamond_sword', { sharpness: 5, looting: 3 })
  for (let kills = 0; kills < 40; kills++) {
    game.tick(13)
    const cow = spawn(ola, 'cow', AHEAD, { age: 0 })
    ola.attack(cow)
    expect(cow.alive).toBe(false)
  }
  game.tick(25)
  expect(Math.abs(((island.items().beef ?? 0) + ola.count('beef')) / 40 - 3.5)).toBeLessThan(0.6)
  const dummy = dummyAt(ola, AHEAD)
  ola.attack(dummy)
  expect(dummy.health).toBeCloseTo(90, 0)
})

test('Protection IV takes 16% off what armour lets through', async () => {
  const { game, ola, island } = await holding('iron_chestplate', { protection: 4 })
  ola.useItem()
  game.tick()
  ola.player.body.hurtByNature(island.world, 'magic', 10)
  expect(ola.player.body.health).toBeCloseTo(11.6)
})

test('Power V makes an arrow hit 2.5 times as hard, and Infinity keeps it', async () => {
  const { game, ola } = await holding('bow', { power: 5, infinity: 1 })
  ola.give('arrow', 2)
  const shoot = () => {
    const dummy = dummyAt(ola, at(24.5, 100, 20.5))
    ola.useItemFor(12, at(24.5, 101, 20.5))
    game.tick(8)
    dummy.position.x = 38
    return [dummy.blows[0].amount, ola.count('arrow')]
  }
  const strong = shoot()
  ola.hold('bow')
  expect([strong, shoot()]).toEqual([
    [9, 2],
    [4, 1],
  ])
})

test('Lure III halves the wait for a bite, and Luck of the Sea III doubles the treasure', async () => {
  const { game, ola, island } = await holding('fishing_rod', { lure: 3, luck_of_the_sea: 3 })
  island.fill(at(13, 96, 21), at(27, 99, 35), 'stone')
  island.fill(at(14, 97, 22), at(26, 99, 34), 'water')
  const roll = game.data.loot.roll.bind(game.data.loot)
  const rolls = vi.spyOn(game.data.loot, 'roll')
  onTestFinished(() => rolls.mockRestore())
  let waited = 0
  for (let casts = 0; casts < 8; casts++) {
    ola.useItem(at(20.5, 99.9, 27.5))
    waited += game.tickUntil(() => island.entities('fishing_bobber')[0].traits().biting)
    ola.useItem()
    game.tick(30)
  }
  // A plain rod waits 350 ticks on average.
  expect(waited / 8).toBeLessThan(260)
  const [table, context] = rolls.mock.calls.findLast(([name]) => name === 'gameplay/fishing')
  const catches = Array.from({ length: 1500 }, () => roll(table, { ...context, inOpenWater: true })[0].item)
  const treasure = catches.filter((name) => /name_tag|saddle|^bow$|enchanted_book|nautilus/.test(name))
  expect(treasure.length / 1500).toBeGreaterThan(0.07)
})

test('Bane of Arthropods slows a spider', async () => {
  const { game, ola } = await holding('wooden_sword', { bane_of_arthropods: 1 })
  game.tick(15)
  const spider = dummyAt(ola, AHEAD, 'spider')
  ola.attack(spider)
  expect([spider.health, spider.effects.level('slowness')]).toEqual([93.5, 4])
})

test('Frost Walker freezes water for a builder alone and guards against magma, and the ice thaws after a restart', async () => {
  const scene = await holding('iron_boots', { frost_walker: 1 })
  const { game, ola, island } = scene
  const pond = [at(21, 99, 16), at(26, 99, 24)]
  const kuba = await game.visitor('Kuba', ola)
  island.fill(at(21, 98, 16), at(26, 98, 24), 'stone')
  island.fill(...pond, 'water')
  kuba.player.inventory.set(FEET, ola.held)
  game.tick(2)
  expect(island.census(...pond)).toEqual({ water: 54 })
  await kuba.quit()
  ola.useItem()
  ola.move(ola.position)
  game.tick(20)
  expect(island.census(...pond)).toEqual({ water: 44, frosted_ice: 10 })
  const zombie = spawn(ola, 'zombie', at(30.5, 100, 30.5), undefined, { bare: true })
  zombie.equip({ feet: ola.player.inventory.get(FEET) })
  expect(['hot_floor', 'in_fire'].map((type) => zombie.hurtByNature(island.world, type, 1))).toEqual([false, true])
  ola.player.inventory.set(FEET, null)
  const after = await restarted(scene)
  after.game.tickUntil(() => after.island.census(...pond).water === 54, 1000)
})

test('Soul Speed quickens on soul sand, through a jump, and not on stone', async () => {
  const { ola, island } = await holding('iron_boots', { soul_speed: 3 })
  island.set(at(21, 99, 20), 'soul_soil')
  ola.useItem()
  const after = (position, onGround) => {
    ola.move(position, onGround)
    const { movement_speed: speed, movement_efficiency: ease } = ola.client.status.attributes
    return [Number(speed.toFixed(4)), ease]
  }
  expect(after(at(21.5, 100, 20.5), true)).toEqual([0.1615, 1])
  expect(after(at(22.2, 100.4, 20.5), false)).toEqual([0.1615, 1])
  expect(after(at(22.5, 100, 20.5), true)).toEqual([0.1, 0])
})
