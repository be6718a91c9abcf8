import { describe, expect, test } from 'vitest'
import { at } from '../../world/index.ts'
import { parseCommand } from '../strict/index.ts'
import { varint } from '../strict/wire/bytes.ts'
import { game } from '../strict/facts/game.ts'
import { socketGame } from '../support/socket-game.ts'
import { brief, carried, droppedItems, entitiesOf, expectSameBlocks } from './seen.ts'

async function operator(options) {
  const server = await socketGame()
  const c = await server.owner('Ola', options)
  await server.console('op Ola')
  /** The client must be able to parse the line too, or it would show it in red. */
  async function run(line) {
    expect(parseCommand(c.commandTree, line.slice(1)), line).toBeDefined()
    return (await c.command(line)).join('\n')
  }
  return { server, c, run }
}

describe.each([
  { locale: 'en_us', op: 'You are now an operator.', mode: 'Creative', set: 'Changed the block', sprint: /finished/ },
  { locale: 'pl_pl', op: 'Jesteś teraz operatorem.', mode: 'kreatywny', set: 'Zmieniono blok', sprint: / 200 .* ms/ },
])('in $locale', ({ locale, ...said }) => {
  test('op and deop change the commands that a client knows', async () => {
    const { server, c, run } = await operator()
    const kuba = await server.join('Kuba', { locale })
    const knowsGive = () => parseCommand(kuba.commandTree, 'give @s dirt') !== undefined
    await kuba.command('/give @s dirt')
    expect([knowsGive(), kuba.opLevel, carried(kuba)]).toEqual([false, 0, []])
    await run('/op Kuba')
    await kuba.waitForMessage(said.op)
    await kuba.sync()
    expect([knowsGive(), kuba.opLevel]).toEqual([true, 4])
    await server.travel(c, '/lobby')
    expect(c.opLevel).toBe(4)
    await run('/deop Kuba')
    await server.sync()
    expect([knowsGive(), kuba.opLevel]).toEqual([false, 0])
  })

  test('gamemode, setblock, fill and tick sprint', async () => {
    const { server, c, run } = await operator({ locale })
    expect(await run('/gamemode creative')).toContain(said.mode)
    expect([c.gameMode, c.abilities.mayFly, c.abilities.instantBuild]).toEqual(['creative', true, true])
    expect(await run('/setblock ~ ~3 ~ oak_stairs[half=top]')).toContain(said.set)
    expect(c.blockAt(0, 68, 2)).toMatchObject({ name: 'oak_stairs', properties: { half: 'top' } })
    expect(await run('/fill -20 40 -20 19 49 19 stone')).toMatch(/16\D?000/)
    await run('/fill -18 50 5 -14 50 5 chest')
    await run('/setblock 10 50 10 water')
    const { age } = c.time
    await run('/tick sprint 200')
    await c.waitForMessage(said.sprint)
    await c.waitForChunks()
    expect([c.blockAt(17, 50, 10).name, c.blockEntityAt(-17, 50, 5).type]).toEqual(['water', 'chest'])
    await server.run(20)
    expect(Number(c.time.age - age)).toBeGreaterThan(200)
    expectSameBlocks(server, c, at(-21, 48, -21), at(20, 51, 20))
  })
})

test('Tab completes subcommands and the names of players', async () => {
  const { server, c } = await operator()
  await server.join('Kuba')
  const matches = async (text) => (await c.complete(text)).matches
  expect(await matches('/is cr')).toEqual(['create'])
  expect(await matches('/tp K')).toEqual(['Kuba'])
  expect(await c.complete('/give Ola oak_sap')).toMatchObject({ start: 10, length: 7 })
})

test('an item given with components keeps them through clicks, a drop and a rejoin', async () => {
  const { server, c, run } = await operator()
  await run('/give @s diamond_pickaxe[damage=5,custom_name="Kilof ⛏️😀",enchantments={efficiency:3},lore=["a","b"]]')
  const stack = c.heldItem
  const id = c.registry('enchantment').indexOf('efficiency')
  const enchantments = { enchantments: [{ id, level: 3 }] }
  expect(stack.components).toEqual({ damage: 5, custom_name: 'Kilof ⛏️😀', enchantments, lore: ['a', 'b'] })
  await c.click(36)
  await c.click(36)
  await c.look(0, 90)
  await c.drop()
  expect(entitiesOf(c, 'item')[0].metadata.item).toEqual(stack)
  await server.run(60)
  await c.close()
  expect((await server.join('Ola')).heldItem).toEqual(stack)
})

test('tp crosses worlds, and a spectator is out of sight', async () => {
  const { server, c, run } = await operator()
  const kuba = await server.owner('Kuba')
  const own = c.worldName
  await run('/gamemode spectator')
  await server.travel(c, () => run('/tp Kuba'))
  await server.sync()
  expect([c.worldName, c.gameMode, c.position]).toEqual([kuba.worldName, 'spectator', kuba.position])
  expect([entitiesOf(c, 'player').length, entitiesOf(kuba, 'player').length]).toEqual([1, 0])
  await run('/gamemode survival')
  await server.sync()
  expect(entitiesOf(kuba, 'player')).toHaveLength(1)
  await server.travel(c, '/is')
  await server.travel(kuba, () => run('/tp Kuba @s'))
  expect([kuba.worldName, entitiesOf(kuba, 'player').length]).toEqual([own, 1])
})

describe('the creative inventory', () => {
  /** Like the game, fills the slot at once. Slot -1 throws the stack. `damage` goes as the component's raw bytes. */
  function take(c, slot, name, count, damage) {
    const components = damage === undefined ? [] : [{ type: 'damage', data: varint(damage) }]
    const counts = { addedComponentCount: components.length, removedComponentCount: 0 }
    const item = { itemCount: count, itemId: game().itemsByName[name].id, ...counts, components, removeComponents: [] }
    c.send('set_creative_slot', { slot, item })
    if (slot > 0) c.inventory[slot] = { name, count, components: damage === undefined ? {} : { damage }, removed: [] }
    return c.sync()
  }

  test('gives endless blocks, and breaks at once without drops', async () => {
    const { server, c, run } = await operator()
    await run('/gamemode creative')
    await take(c, 36, 'bricks', 1)
    await take(c, 9, 'bow', 1, 7)
    expect(server.playerOf(c).inventory.get(9)).toMatchObject({ item: 'bow', components: { damage: 7 } })
    for (const x of [0, 1]) await c.useOn([x, 64, 0])
    await c.dig([0, 65, 0])
    expect([c.blockAt(0, 65, 0).name, c.blockAt(1, 65, 0).name]).toEqual(['air', 'bricks'])
    expect([brief(c.heldItem), droppedItems(c)]).toEqual(['1 bricks', []])
    await take(c, -1, 'tnt', 2)
    expect(droppedItems(c)).toEqual(['2 tnt'])
    await c.useOn([2, 65, 2])
    await c.click(0, { mode: 'clone', button: 2 })
    expect([brief(c.window.get(0)), brief(c.cursor)]).toEqual(['2 ice', '64 ice'])
  })

  test('gives nothing in survival', async () => {
    const { c } = await operator()
    await take(c, 36, 'diamond', 64)
    await take(c, -1, 'diamond', 64)
    expect([carried(c), droppedItems(c)]).toEqual([[], []])
  })
})
