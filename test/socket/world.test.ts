import { describe, expect, test } from 'vitest'
import { at } from '../../world/index.ts'
import { socketGame } from '../support/socket-game.ts'
import { brief, carried, droppedItems, entitiesOf, expectSameBlocks, expectSameEntities } from './seen.ts'

async function island(items = [], options = {}) {
  const server = await socketGame(options)
  const c = await server.owner('Ola')
  for (const item of items) await server.console(`give Ola ${item}`)
  const expectNoGhosts = () => expectSameBlocks(server, c, at(-12, 50, -12), at(12, 75, 12))
  return { server, c, world: server.worldOf(c), expectNoGhosts }
}

describe('entities', () => {
  test('thrown items land, merge and are picked up', async () => {
    const { server, c } = await island(['flint 3'])
    await c.look(180, 30)
    for (let i = 0; i < 3; i++) await c.drop()
    expect([droppedItems(c).length > 0, carried(c)]).toEqual([true, []])
    await server.run(90)
    expect(droppedItems(c)).toEqual(['3 flint'])
    expectSameEntities(server, c, 'item')
    const [{ id, position }] = entitiesOf(c, 'item')
    await c.walkTo([position.x, 65, position.z + 0.5])
    expect([droppedItems(c), carried(c)]).toEqual([[], ['3 flint']])
    expect(c.received('collect')).toEqual([
      { collectedEntityId: id, collectorEntityId: c.entityId, pickupItemCount: 3 },
    ])
  })

  test('sand falls as an entity, and lands or is lost to the void', async () => {
    const { server, c, world, expectNoGhosts } = await island()
    for (const x of [2, 6]) world.set(at(x, 70, 1), 'sand')
    await server.run(5)
    expect(entitiesOf(c, 'falling_block')).toHaveLength(2)
    expect(c.blockAt(2, 70, 1).name).toBe('air')
    await server.run(200)
    expect([entitiesOf(c, 'falling_block'), c.blockAt(2, 65, 1).name]).toEqual([[], 'sand'])
    expectNoGhosts()
  })

  test('leaves decay once the trunk is gone, and give a sapling', async () => {
    const { server, c, world, expectNoGhosts } = await island([], { settings: { world: { randomTickSpeed: 400 } } })
    world.fill(at(0, 65, -1), at(0, 70, -1), 'air')
    await server.run(200)
    expect(world.census(at(-3, 66, -4), at(3, 72, 3))).toEqual({})
    expect([...droppedItems(c), ...carried(c)].join()).toContain('oak_sapling')
    expectSameEntities(server, c, 'item')
    expectNoGhosts()
  })
})

describe('buckets', () => {
  test('one click pours once, and the next fills once', async () => {
    const { c } = await island(['water_bucket'])
    await c.useOn([0, 64, 0])
    expect([c.blockAt(0, 65, 0).name, carried(c)]).toEqual(['water', ['1 bucket']])
    await c.useOn([0, 64, 0])
    expect([c.blockAt(0, 65, 0).name, carried(c)]).toEqual(['air', ['1 water_bucket']])
  })

  test('a click that pours does not also use the other hand', async () => {
    const { c } = await island(['bucket', 'lava_bucket'])
    await c.swapHands()
    await c.selectSlot(1)
    await c.lookAt([0.5, 65, 0.5])
    await Promise.all([c.useOn([0, 64, 0], { hand: 'main_hand' }), c.useOn([0, 64, 0], { hand: 'off_hand' })])
    expect([c.blockAt(0, 65, 0).name, carried(c)]).toEqual(['lava', ['1 bucket', '1 bucket']])
  })

  test('water pours off the island, turns lava to obsidian, and dries up', async () => {
    const { server, c, expectNoGhosts } = await island(['lava_bucket', 'water_bucket'])
    await c.useOn([-2, 64, 3])
    await server.run(61)
    expect(c.blockAt(-2, 64, 4).name).toBe('lava')
    await c.selectSlot(1)
    await c.useOn([-1, 64, 3])
    await server.run(100)
    expect([c.blockAt(-2, 65, 3).name, c.blockAt(-1, 58, 4).name]).toEqual(['obsidian', 'water'])
    expect(c.received('world_event').map(({ effectId }) => effectId)).toContain(1501)
    expectNoGhosts()
    await c.useOn([-1, 64, 3])
    await server.run(200)
    expect([brief(c.heldItem), c.blockAt(-1, 58, 4).name]).toEqual(['1 water_bucket', 'air'])
    expectNoGhosts()
  })
})

describe('building', () => {
  test('a sign is written, read by others, edited, and still there after a rejoin', async () => {
    const { server, c } = await island(['oak_sign'])
    const kuba = await server.visitor('Kuba', c)
    await c.useOn([0, 64, 0])
    await c.editSign(['Łąka 🌴', '§cred', '{"text":"x"}'])
    await server.sync()
    expect(kuba.blockEntityAt(0, 65, 0).front).toEqual(['Łąka 🌴', 'red', '{"text":"x"}', ''])
    await c.useOn([0, 65, 0], { face: 'south' })
    await c.editSign(['', 'again'])
    await c.close()
    expect((await server.join('Ola')).blockEntityAt(0, 65, 0).front).toEqual(['', 'again', '', ''])
  })

  test('torches, slabs and stairs take their state from the click, and a torch falls with its wall', async () => {
    const { server, c, world, expectNoGhosts } = await island(['torch', 'oak_slab 2', 'oak_stairs'])
    await c.useOn([0, 66, -1], { face: 'south' })
    expect(c.blockAt(0, 66, 0)).toMatchObject({ name: 'wall_torch', properties: { facing: 'south' } })
    await c.selectSlot(1)
    await c.useOn([0, 65, -1], { face: 'south', cursor: [0.5, 0.8, 1] })
    expect(c.blockAt(0, 65, 0).properties.type).toBe('top')
    await c.useOn([0, 65, -1], { face: 'south', cursor: [0.5, 0.2, 1] })
    expect(c.blockAt(0, 65, 0).properties.type).toBe('double')
    await c.selectSlot(2)
    await c.useOn([-1, 64, 2])
    expect(c.blockAt(-1, 65, 2).properties).toMatchObject({ facing: 'west', half: 'bottom' })
    world.set(at(0, 66, -1), 'air')
    await server.run(2)
    expect([droppedItems(c), carried(c)]).toEqual([['1 torch'], []])
    expectNoGhosts()
  })
})

describe('light, by the strict rules', () => {
  /** A hall across the corner where four chunks meet, with every kind of roof. */
  function buildHall(world, x, y, z) {
    const fill = (from, to, block) =>
      world.fill(at(x + from[0], y + from[1], z + from[2]), at(x + to[0], y + to[1], z + to[2]), block)
    fill([-6, 0, -6], [5, 5, 5], 'stone')
    fill([-5, 1, -5], [4, 4, 4], 'air')
    const roofs = ['oak_slab[type=top]', 'oak_slab', 'glass', 'oak_stairs', 'oak_leaves[persistent=true]', 'ice']
    roofs.forEach((roof, i) => fill([i * 2 - 6, 5, -5], [i * 2 - 6, 5, -4], roof))
    fill([-1, 1, 0], [-1, 1, 0], 'torch')
    fill([0, 1, 3], [0, 1, 3], 'soul_torch')
    fill([5, 1, -1], [5, 2, -1], 'air')
  }

  test('an island built up while its owner watched is lit right at a rejoin, and after a reload', async () => {
    const settings = { server: { viewDistance: 3 }, world: { randomTickSpeed: 0 }, islands: { unloadMinutes: 0.1 } }
    const { server, c, world } = await island([], { settings })
    buildHall(world, 16, 60, 16)
    world.fill(at(-20, 96, -20), at(-10, 96, 3), 'stone')
    await server.run(2)
    world.set(at(-16, 96, -16), 'air')
    world.set(at(-17, 95, -1), 'glowstone')
    world.set(at(16, 61, 19), 'air')
    await server.run(2)
    await c.close()
    for (const reloaded of [false, true]) {
      await server.game.run(reloaded ? 200 : 5)
      const again = await server.join('Ola')
      expect([again.lightAt(15, 61, 16).block, again.lightAt(16, 61, 15).block]).toEqual([14, 12])
      expect([again.lightAt(-16, 90, -16).sky, again.lightAt(-15, 90, -16).sky]).toEqual([15, 14])
      expect(server.playerOf(again).world === world.world).toBe(!reloaded)
      await again.close()
    }
  })

  test.each([
    ['the top of its north-western corner', -128, 319],
    ['the bottom of its south-eastern corner', 143, -64],
  ])("light spills over the world's edge at %s", async (_, edge, y) => {
    const { server, c, world } = await island()
    const outward = Math.sign(edge)
    world.set(at(edge, y, edge), 'glowstone')
    world.set(at(edge, 100, edge), 'stone')
    await server.console('op Ola')
    await c.command(`/tp ${edge} 101 ${edge}`)
    await c.waitForChunks()
    await c.close()
    const again = await server.join('Ola')
    expect(again.lightAt(edge + outward, y, edge + outward).block).toBe(13)
    expect(again.lightAt(edge, 99, edge).sky).toBe(14)
  })
})

test('with the button held, a block is mined after a glance away, and again when it has formed anew', async () => {
  const { c, world, expectNoGhosts } = await island()
  const pos = at(-1, 65, 2)
  world.set(pos, 'dirt')
  await c.startDig(pos)
  await c.cancelDig(pos)
  for (let round = 0; round < 2; round++) {
    await c.ticks(15)
    await c.finishDig(pos)
    expect(c.blockAt(-1, 65, 2).name).toBe('air')
    expectNoGhosts()
    world.set(pos, 'dirt')
  }
})
