import { describe, expect, test } from 'vitest'
import { loadTemplate } from '../../data/index.ts'
import { above, at, below } from '../../world/index.ts'
import { testGame } from '../support/game.ts'

const TYPES = [
  { id: 'classic', biome: 'plains', wood: 'oak', title: 'Klasyczna Wyspa', about: 'wyspa z drzewem i skrzynią' },
  { id: 'desert', biome: 'desert', wood: 'acacia', title: 'Pustynna Wyspa', about: 'wyspa na pustyni z kaktusami' },
  {
    id: 'jungle',
    biome: 'jungle',
    wood: 'jungle',
    title: 'Wyspa Dżungli',
    about: 'tropikalna wyspa z bujną roślinnością',
  },
]

/** A trench from west to east, for which every type has room. */
const [WATER, DRAIN, COBBLESTONE, LAVA] = [-2, -1, 0, 1].map((x) => at(x, 64, 0))
const PIT = at(0, 64, 1)
const TABLE = at(0, 65, 2)

async function ownerOf(type) {
  const game = await testGame({ settings: { world: { randomTickSpeed: 0 } } })
  const ola = await game.join('Ola')
  await ola.command(`island create ${type}`)
  await ola.command('island home')
  return { game, ola, island: ola.island }
}

const blocksOf = (id, name) => loadTemplate(id).blocks.filter(({ block }) => block.is(name))

/** The slot of the open window that shows the player's stack of an item. Its last 36 are the inventory. */
function slotOf(ola, item, firstSlot) {
  const index = ola.player.inventory.save().inventory.findIndex((stack) => stack?.item === item)
  if (index < 0) throw new Error(`Ola has no ${item}`)
  return firstSlot + (index < 9 ? index + 27 : index - 9)
}

function takeInHand(ola, item) {
  ola.click({ type: 'swap', slot: slotOf(ola, item, 9), with: 0 })
}

/** Puts one of each item in its cell of the grid, and takes the result. */
function craft(ola, firstSlot, cells) {
  for (const [cell, item] of Object.entries(cells)) {
    const from = slotOf(ola, item, firstSlot)
    ola.click(from)
    ola.click({ type: 'pick', slot: Number(cell), button: 'right' })
    ola.click(from)
  }
  ola.click({ type: 'shift', slot: 0 })
}

/** In steps that a client could make, with a hop up and down. */
function walk(ola, x, y, z) {
  const from = ola.position
  const level = Math.max(from.y, y)
  const steps = Math.ceil(Math.hypot(x - from.x, z - from.z) * 4)
  ola.move(at(from.x, level, from.z))
  for (let i = 1; i <= steps; i++)
    ola.move(at(from.x + ((x - from.x) * i) / steps, level, from.z + ((z - from.z) * i) / steps))
  ola.move(at(x, y, z))
  expect(ola.position).toEqual(at(x, y, z))
}

test('the types are listed with their texts, the classic one first, and the lobby is not one', async () => {
  const { types } = await testGame()
  const listed = types.list().map(({ id, title, description }) => [id, title.pl, description.pl])
  expect(listed).toEqual(TYPES.map(({ id, title, about }) => [id, title, about]))
  expect(types.template('lobby').blocks.length).toBeGreaterThan(0)
  expect(() => types.template('../../package')).toThrow('there is no template')
})

describe.each(TYPES)('the $id island', ({ id, biome, wood }) => {
  test('stands as it was drawn, in its biome, also after a restart', async () => {
    const { game, ola, island } = await ownerOf(id)
    const { blocks, spawn } = loadTemplate(id)
    game.tick(30)
    const changed = (world) =>
      blocks
        .filter(({ pos, block }) => world.blockAt(pos) !== block)
        .map(({ pos, block }) => `${block} ${JSON.stringify(pos)}`)
    expect(changed(island)).toEqual([])
    const standing = Object.values(island.census(at(-9, 48, -9), at(9, 80, 9)))
    expect(standing.reduce((a, b) => a + b)).toBe(blocks.length)
    expect([...island.world.entities].map(({ type }) => type)).toEqual(['player'])
    expect(blocksOf(id, `${wood}_leaves`).filter(({ block }) => block.number('distance') === 7)).toEqual([])
    expect(ola.position).toEqual(at(spawn.x, spawn.y, spawn.z))
    expect(ola.client.world.biome).toBe(biome)

    const again = await (await game.restart()).join('Ola')
    await again.game.settle()
    expect(again.island.world.biome).toBe(biome)
    expect(changed(again.island)).toEqual([])
  })

  test('has seeds and soil, and a sapling that lands on it', async () => {
    const { game, ola, island } = await ownerOf(id)
    const stacks = blocksOf(id, 'chest')[0].data.items.map((stack) => stack?.item)
    expect(stacks).toEqual(expect.arrayContaining(['pumpkin_seeds', 'sugar_cane', 'cactus', 'dirt', 'grass_block']))
    const { pos } = loadTemplate(id).blocks.find(({ mark }) => mark === 'sure_sapling')
    ola.standAt(at(pos.x + 1.5, 65, pos.z + 1.5))
    ola.dig(pos)
    game.tick(40)
    expect(ola.count(`${wood}_sapling`) + (island.items()[`${wood}_sapling`] ?? 0)).toBe(1)
    expect(island.entities('item').every(({ position }) => position.y >= 65)).toBe(true)
  })

  test('takes a player from its chest to a cobblestone generator', async () => {
    const { game, ola, island } = await ownerOf(id)
    const [chest] = blocksOf(id, 'chest')
    ola.useOn(chest.pos)
    for (const item of ['ice', 'lava_bucket']) {
      ola.click({ type: 'shift', slot: chest.data.items.findIndex((stack) => stack.item === item) })
    }
    ola.closeWindow()

    const trunk = blocksOf(id, `${wood}_log`).find(({ pos }) => pos.y === 67).pos
    walk(ola, 0.5, 65, 0.5)
    walk(ola, trunk.x + 0.5, 65, trunk.z + 1.5)
    for (const y of [65, 66]) ola.dig({ ...trunk, y })
    walk(ola, trunk.x + 0.5, 65, trunk.z + 0.5)
    ola.dig(trunk)
    game.tickUntil(() => ola.count(`${wood}_log`) === 3, 60)
    walk(ola, trunk.x + 0.5, 65, trunk.z + 1.5)
    walk(ola, 0.5, 65, 0.5)

    const planks = `${wood}_planks`
    for (let i = 0; i < 3; i++) craft(ola, 9, { 1: `${wood}_log` })
    craft(ola, 9, { 1: planks, 2: planks, 3: planks, 4: planks })
    craft(ola, 9, { 1: planks, 3: planks })
    takeInHand(ola, 'crafting_table')
    ola.useOn(below(TABLE))
    ola.useOn(TABLE)
    craft(ola, 10, { 1: planks, 2: planks, 3: planks, 5: 'stick', 8: 'stick' })
    ola.closeWindow()

    walk(ola, 0.5, 65, 1.5)
    ola.dig(WATER)
    takeInHand(ola, 'ice')
    ola.useOn(below(WATER))
    for (const pos of [DRAIN, below(DRAIN), WATER, COBBLESTONE, LAVA, PIT]) ola.dig(pos)
    walk(ola, 0.5, 64, 1.5)
    walk(ola, 1.5, 65, 1.3)
    takeInHand(ola, 'lava_bucket')
    ola.useItem(at(1.5, 64, 0.3))
    walk(ola, 0.5, 64, 1.5)

    takeInHand(ola, 'wooden_pickaxe')
    for (let mined = 0; ola.count('cobblestone') < 3; mined++) {
      expect(mined).toBeLessThan(12)
      game.tickUntil(() => island.nameAt(COBBLESTONE) === 'cobblestone', 100)
      ola.dig(COBBLESTONE)
      game.tick(15)
    }
    expect([WATER, LAVA].map((pos) => String(island.blockAt(pos)))).toEqual(['water[level=0]', 'lava[level=0]'])
  })
})

test.each(['desert', 'jungle'])(
  'no monster can spawn on the %s island, and no sand hangs over the void',
  async (id) => {
    const { game, island } = await ownerOf(id)
    game.tick(5)
    const { blocks } = loadTemplate(id)
    const ground = blocks.filter(
      ({ pos }) => pos.y === 64 && island.blockAt(above(pos)).isAir && island.blockAt(pos).boxes.length > 0,
    )
    expect(ground.filter(({ pos }) => island.world.blockLightAt(above(pos)) === 0)).toEqual([])
    expect(blocksOf(id, 'sand').filter(({ pos }) => island.blockAt(below(pos)).boxes.length === 0)).toEqual([])
  },
)
