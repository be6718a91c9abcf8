import { expect, test } from 'vitest'
import { CURSOR_SLOT, GRID_SLOT } from '../../survival/inventory/inventory.ts'
import { at, Random } from '../../world/index.ts'
import { OUTSIDE } from '../strict/index.ts'
import { socketGame } from '../support/socket-game.ts'
import { brief, carried, droppedItems } from './seen.ts'

const CHEST = at(2, 65, 2)
const TABLE = at(1, 65, 1)
const range = (from, count) => Array.from({ length: count }, (_, i) => from + i)
const STORAGE = [...range(9, 27), ...range(0, 9)]

/** `free` is four empty slots of the window's own. `held` lists the game's slots in the window's order, after any result. */
const WINDOWS = {
  inventory: {
    ...{ free: [1, 2, 3, 4], hotbar: 36, first: 1 },
    held: (get) => [...range(GRID_SLOT, 4), 39, 38, 37, 36, ...STORAGE, 40].map(get),
  },
  chest: {
    ...{ opener: CHEST, free: [23, 24, 25, 26], hotbar: 54, first: 0 },
    held: (get, world) => [...range(0, 27).map((slot) => world.dataAt(CHEST).items[slot]), ...STORAGE.map(get)],
  },
  table: {
    ...{ opener: TABLE, free: [1, 2, 4, 5], hotbar: 37, first: 1 },
    held: (get) => [...range(GRID_SLOT, 9), ...STORAGE].map(get),
  },
}

async function opened(kind, ...items) {
  const server = await socketGame()
  const c = await server.owner('Ola')
  const window = WINDOWS[kind]
  server.worldOf(c).set(TABLE, 'crafting_table')
  for (const item of items) await server.console(`give Ola ${item}`)
  if (window.opener) await c.useOn(window.opener)
  function expectAgreement() {
    const { inventory } = server.playerOf(c)
    const real = [...window.held((slot) => inventory.get(slot), server.worldOf(c)), inventory.get(CURSOR_SLOT)]
    expect([...c.activeWindow.slots.slice(window.first), c.cursor].map(brief)).toEqual(real.map(brief))
  }
  const click = async (slot, options) => (await c.click(slot, options), expectAgreement())
  async function drag(button, slots) {
    await click(OUTSIDE, { mode: 'drag', button: button * 4 })
    for (const slot of slots) await click(slot, { mode: 'drag', button: button * 4 + 1 })
    await click(OUTSIDE, { mode: 'drag', button: button * 4 + 2 })
  }
  const counts = (slots) => [...slots.map((slot) => c.activeWindow.get(slot)), c.cursor].map((item) => item?.count ?? 0)
  return { server, c, click, drag, counts, expectAgreement, ...window }
}

test.each(Object.keys(WINDOWS))('every kind of click in the %s', async (kind) => {
  const { server, c, click, drag, counts, free, hotbar } = await opened(kind, 'flint 40')
  const [a, b, d] = free
  await click(hotbar, { button: 1 })
  await click(a, { button: 1 })
  expect(counts([hotbar, a])).toEqual([20, 1, 19])
  await drag(0, [b, d])
  expect(counts(free)).toEqual([1, 9, 9, 0, 1])
  await click(hotbar)
  await click(hotbar)
  await drag(1, free)
  expect(counts(free)).toEqual([2, 10, 10, 1, 17])
  await click(OUTSIDE, { button: 1 })
  await click(hotbar, { mode: 'collect' })
  expect(counts(free)).toEqual([0, 0, 0, 0, 39])
  await click(a)
  await click(a, { mode: 'throw' })
  await click(a, { mode: 'swap', button: 3 })
  expect(counts([a, hotbar + 3])).toEqual([0, 38, 0])
  await click(hotbar + 3, { mode: 'swap', button: 40 })
  await click(a, { mode: 'swap', button: 40 })
  await click(a, { mode: 'clone', button: 2 })
  expect(counts([a])).toEqual([38, 0])
  await click(a, { mode: 'shift' })
  await c.closeWindow()
  expect(carried(c)).toEqual(['38 flint'])
  expect(server.worldOf(c).items()).toEqual({ flint: 2 })
})

test.each(Object.keys(WINDOWS))('random clicks with false claims in the %s are all put right', async (kind) => {
  const items = ['oak_planks 64', 'oak_log 9', 'iron_boots', 'ender_pearl 20', 'stick[custom_name="Kij"] 7']
  const { c, click, free, hotbar, expectAgreement } = await opened(kind, ...items)
  const random = new Random(1, kind)
  const pick = (choices) => choices[random.int(0, choices.length - 1)]
  const slots = [0, 8, ...free, ...range(hotbar, 6)]
  for (let i = 0; i < 120; i++) {
    const [mode, button] = [pick(['pickup', 'pickup', 'pickup', 'shift', 'swap', 'collect', 'drag']), random.int(0, 1)]
    const claim = i % 3 === 0 ? { slots: { [pick(slots)]: { name: 'diamond' } }, cursor: { name: 'tnt' } } : undefined
    const options = { mode, button, claim, stateId: i % 10 === 0 ? 9999 : undefined }
    // Some clicks share a tick with the next.
    if (i % 7 === 0) void c.click(pick(slots), options)
    else await click(pick(slots), options)
  }
  await c.sync()
  expectAgreement()
})

test('a table crafts a pickaxe, and gives back what is left in the grid', async () => {
  const { c, click, drag } = await opened('table', 'oak_planks 4', 'stick 4')
  expect([c.window.type, c.window.title]).toEqual(['crafting', 'Crafting'])
  await click(37)
  await drag(1, [1, 2, 3])
  await click(37)
  await click(38)
  await drag(0, [5, 8])
  expect(brief(c.window.get(0))).toBe('1 wooden_pickaxe')
  await click(0)
  expect([brief(c.window.get(0)), brief(c.cursor)]).toEqual([null, '1 wooden_pickaxe'])
  await c.closeWindow()
  expect(carried(c).sort()).toEqual(['1 oak_planks', '1 wooden_pickaxe', '2 stick'])
})

test.each(['inventory', 'table'])(
  'the %s answers every change of its grid with the result, as bots expect',
  async (kind) => {
    const { c, click, hotbar } = await opened(kind, 'flint 2')
    await click(hotbar)
    const before = c.received('set_slot').length
    await click(1, { button: 1 })
    await click(hotbar)
    expect(c.received('set_slot').slice(before)).toMatchObject([{ slot: 0, item: { itemCount: 0 } }])
  },
)

test('others see a chest open and shut, and it closes when it is destroyed', async () => {
  const { server, c, click } = await opened('chest')
  const kuba = await server.visitor('Kuba', c)
  await c.closeWindow()
  await c.useOn(CHEST)
  await server.sync()
  expect(
    kuba
      .received('block_action')
      .slice(-2)
      .map(({ byte2 }) => byte2),
  ).toEqual([0, 1])
  expect(kuba.sounds).toEqual(['block.chest.close', 'block.chest.open'])
  await click(0)
  server.worldOf(c).set(CHEST, 'air')
  await server.sync()
  expect([c.window, c.cursor, carried(c)]).toEqual([undefined, null, ['2 ice']])
  expect(droppedItems(kuba)).toContain('1 bow')
})

test('a change of world closes the window and keeps the cursor and the grid', async () => {
  const { server, c, click } = await opened('table', 'oak_log 3')
  await click(37)
  await click(5, { button: 1 })
  await server.travel(c, '/lobby')
  expect([c.window, c.cursor, carried(c)]).toEqual([undefined, null, ['3 oak_log']])
})
