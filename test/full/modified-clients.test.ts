/** What a client that has been tampered with may send over a real socket, and that it gains nothing by it. */
import { describe, expect, test } from 'vitest'
import { Writer } from '../../protocol/wire/writer.ts'
import { summonMob } from '../../survival/index.ts'
import { at } from '../../world/index.ts'
import { withId } from '../fuzz/packets.ts'
import { coinsOf, linesOf } from '../island/money-books.ts'
import { creativeBytes } from '../protocol/stacks.ts'
import { carried } from '../socket/seen.ts'
import { socketGame } from '../support/socket-game.ts'

const START = at(20.5, 100, 20.5)
const CHEST = at(22, 100, 20)
const SIGN = at(20, 100, 22)
const diamonds = (count) => ({ items: [{ item: 'diamond', count }] })

/** Ola in survival mode on a stone floor, beside a chest of 5 diamonds, with those items. */
async function scene(...items) {
  const server = await socketGame({ settings: { world: { randomTickSpeed: 0 } } })
  const c = await server.owner('Ola')
  const [world, player] = [server.worldOf(c), server.playerOf(c)]
  world.fill(at(10, 99, 10), at(40, 99, 30), 'stone')
  world.set(CHEST, 'chest', diamonds(5))
  player.teleport({ ...START, yaw: 0, pitch: 0 })
  for (const item of items) await server.console(`give Ola ${item}`)
  await c.waitForChunks()
  await c.moveTo(START)
  return { server, c, world, player }
}

const send = (c, name, writer) => c.sendRaw(withId('play', name, writer.finish()))
const inChest = (world) => world.dataAt(CHEST).items[0]?.count ?? 0

describe('reach', () => {
  test('nothing is dug, placed, poured, opened or picked from 8 blocks away', async () => {
    const { c, world } = await scene('dirt', 'water_bucket', 'poppy')
    const [flower, chest, floor] = [at(29, 101, 20), at(29, 100, 21), at(29, 99, 19)]
    world.set(at(29, 100, 20), 'dirt')
    world.set(flower, 'poppy')
    world.set(chest, 'chest', diamonds(5))
    const before = world.census(at(10, 99, 10), at(40, 103, 30))
    await c.dig(flower)
    await c.dig(at(29, 100, 20), { ticks: 40 })
    await c.useOn(floor)
    await c.useOn(chest)
    await c.selectSlot(1)
    await c.useOn(floor)
    c.send('pick_item_from_block', { position: flower, includeData: false })
    await c.ticks(5)
    expect(world.census(at(10, 99, 10), at(40, 103, 30))).toEqual(before)
    expect([c.window, c.selectedSlot, carried(c)]).toEqual([undefined, 1, ['1 dirt', '1 water_bucket', '1 poppy']])
  })

  test('a cow is hit and milked from near by, and not from 9 blocks away', async () => {
    const { server, c, world, player } = await scene('bucket')
    summonMob(player.game, world.world, 'cow', at(30.5, 100, 20.5))
    const [cow] = world.entities('cow')
    const attempt = async () => (
      await c.useEntity(cow.id),
      await c.attack(cow.id),
      [cow.health < cow.maxHealth, carried(c)]
    )
    await server.run(1)
    expect(await attempt()).toEqual([false, ['1 bucket']])
    cow.position.set(20.5, 100, 22.5)
    expect(await attempt()).toEqual([true, ['1 milk_bucket']])
  })

  test('a chest that is left open closes behind whoever walks off', async () => {
    const { c, world } = await scene()
    await c.useOn(CHEST)
    const windowId = c.window.id
    for (const x of [15.5, 11]) await c.moveTo([x, 100, 20.5])
    await c.click(0, { mode: 'shift', windowId })
    expect([c.window, inChest(world), carried(c)]).toEqual([undefined, 5, []])
  })
})

describe('digging', () => {
  const WALL = [19, 20, 21].flatMap((x) => [100, 101, 102].map((y) => at(x, y, 18)))
  const dig = (c, status, location) => c.send('block_dig', { status, location, face: 3, sequence: c.nextSequence() })
  const [BEGIN, FINISH] = [0, 2]

  test.each([
    ['finishing as it starts', (c, pos) => [BEGIN, FINISH].forEach((status) => dig(c, status, pos))],
    ['finishing what was never started', (c, pos) => dig(c, FINISH, pos)],
  ])('%s, on nine blocks every tick, breaks none before its time', async (_, cheat) => {
    const { c, world, player } = await scene('wooden_pickaxe')
    for (const pos of WALL) world.set(pos, 'stone')
    const from = player.ticks
    const stoneTicks = 23
    while (player.ticks - from < 3 * stoneTicks) {
      for (const pos of WALL) cheat(c, pos)
      await c.sync()
      const broken = WALL.filter((pos) => world.nameAt(pos) === 'air').length
      expect(broken).toBeLessThanOrEqual((player.ticks - from + 1) / (stoneTicks - 1))
    }
  })

  test('bedrock stays, however long it is dug', async () => {
    const { server, c, world } = await scene('netherite_pickaxe')
    world.set(WALL[0], 'bedrock')
    await c.startDig(WALL[0])
    await server.run(400)
    await c.finishDig(WALL[0])
    expect([world.nameAt(WALL[0]), c.blockAt(WALL[0]).name]).toEqual(['bedrock', 'bedrock'])
  })
})

describe('flight', () => {
  /** Each gives the next position, from the present one and the number of the move. */
  test.each([
    ['hanging in the air', ({ y }) => ({ y: Math.min(104, y + 0.5) })],
    ['rising with a dip now and then', ({ y }, move) => ({ y: y + (move % 10 === 9 ? -0.5 : 0.3) })],
    ['gliding', ({ y }, move) => ({ y: move < 20 ? y + 1 : y - 0.04 })],
    ['having a bad move put back now and then', ({ y }, move) => ({ y: y + (move % 30 === 29 ? 50 : 0.3) })],
  ])('%s ends on the ground', async (_, next) => {
    const { c, player } = await scene()
    c.send('abilities', { flags: 2 })
    const heights = []
    for (let move = 0; move < 100; move++) {
      await c.moveTo({ ...c.position, ...next(c.position, move) }, { onGround: true })
      heights.push(player.body.position.y)
    }
    expect([player.flying, c.abilities.flying]).toEqual([false, false])
    expect(Math.min(...heights.slice(50))).toBeLessThan(101)
  })

  test('a boat that rises with a dip now and then puts its helmsman out', async () => {
    const { server, c, world, player } = await scene('oak_boat')
    await c.useOn(at(20, 99, 23))
    await server.run(5)
    const [boat] = world.entities('oak_boat')
    await c.useEntity(boat.id)
    expect(player.body.vehicle).toBe(boat)
    for (let move = 0; move < 100 && c.vehicle; move++)
      await c.rowTo({ ...boat.position, y: boat.position.y + (move % 20 === 19 ? -0.5 : 0.3) })
    expect(player.body.vehicle).toBeFalsy()
  })
})

test("in survival mode, creative mode's packets make nothing", async () => {
  const { c, world, player } = await scene('dirt')
  const stack = creativeBytes({ item: 'diamond', count: 64 })
  c.send('change_gamemode', { mode: 'creative' })
  for (const slot of [-1, 1, 5, 36, 37]) send(c, 'set_creative_slot', new Writer().i16(slot).bytes(stack))
  c.send('pick_item_from_block', { position: CHEST, includeData: true })
  await c.click(36, { mode: 'clone', button: 2 })
  await c.click(36)
  for (const [slot, button] of [
    [-999, 8],
    [37, 9],
    [38, 9],
    [-999, 10],
  ])
    await c.click(slot, { mode: 'drag', button })
  await c.click(36)
  await c.click(20, { claim: { slots: { 20: { name: 'diamond', count: 64 } } } })
  await c.startDig(CHEST)
  const { inventory, loose } = player.inventory.save()
  expect([...inventory, ...loose].filter(Boolean)).toEqual([{ item: 'dirt', count: 1 }])
  expect([player.gameMode, carried(c), world.items(), inChest(world)]).toEqual(['survival', ['1 dirt'], {}, 5])
})

describe('closed windows', () => {
  const MODES = ['pickup', 'shift', 'swap', 'throw', 'collect']

  test.each([
    ['closed by the client', ({ c }) => c.closeWindow()],
    ['replaced by a menu', ({ c }) => c.command('/island menu')],
    ['left behind in another world', ({ server, c }) => server.travel(c, '/lobby')],
  ])('clicks in a chest that was %s take nothing', async (_, leave) => {
    const made = await scene()
    const { c, world } = made
    await c.useOn(CHEST)
    const { id: windowId, stateId } = c.window
    await leave(made)
    for (const mode of MODES) await c.click(0, { mode, windowId, stateId })
    expect([inChest(world), carried(c), c.cursor, world.items()]).toEqual([5, [], null, {}])
  })

  test('a chest that is broken with its window open gives its contents once', async () => {
    const { server, c, world } = await scene('netherite_axe')
    await c.useOn(CHEST)
    const { id: windowId } = c.window
    await c.startDig(CHEST)
    await server.run(20)
    c.finishDig(CHEST)
    for (const mode of MODES) c.click(0, { mode, windowId, claim: {} })
    await c.ticks(2)
    const held = c.inventory.reduce((sum, stack) => sum + (stack?.name === 'diamond' ? stack.count : 0), 0)
    expect([world.nameAt(CHEST), held + (world.items().diamond ?? 0), c.cursor]).toEqual(['air', 5, null])
  })

  test('the buttons of a closed shop buy nothing', async () => {
    const { server, c } = await scene()
    await server.console('eco give Ola 10000')
    await c.command('/shop')
    await c.click(10)
    await c.click(c.window.slots.findIndex((stack) => stack?.name === 'sand'))
    const { id: windowId } = c.window
    await c.click(1)
    const bought = carried(c)
    await c.closeWindow()
    for (let slot = 0; slot < 9; slot++) await c.click(slot, { windowId })
    expect([bought.length, carried(c)]).toEqual([1, bought])
  })
})

describe('numbers that are not numbers', () => {
  const bytes = (write, size) => (value) => {
    const buffer = Buffer.alloc(size)
    buffer[write](value)
    return buffer
  }
  const [f32, f64] = [bytes('writeFloatBE', 4), bytes('writeDoubleBE', 8)]
  const PACKETS = {
    position: (bad) => [f64(20.5), f64(bad), f64(20.5), Buffer.of(1)],
    look: (bad) => [f32(bad), f32(0), Buffer.of(1)],
    position_look: (bad) => [f64(20.5), f64(100), f64(20.5), f32(0), f32(bad), Buffer.of(1)],
    vehicle_move: (bad) => [f64(bad), f64(100), f64(20.5), f32(0), f32(0), Buffer.of(1)],
    use_item: (bad) => [Buffer.of(0, 1), f32(bad), f32(0)],
    block_place: (bad) => [Buffer.alloc(10), f32(bad), f32(0), f32(0), Buffer.of(0, 0, 1)],
  }

  test.each([NaN, Infinity, -Infinity])('%d in any packet ends the connection, and is not saved', async (bad) => {
    const { server } = await scene()
    for (const [name, fields] of Object.entries(PACKETS)) {
      const c = await server.join('Ola')
      expect(c.position, name).toEqual(START)
      c.sendRaw(withId('play', name, Buffer.concat(fields(bad))))
      expect(await c.waitForDisconnect(), name).toMatch(/not finite/)
    }
  })

  test('a position at the end of the number line is put back', async () => {
    const { c, player } = await scene()
    for (const far of [1e308, -1e308, 2.9e7]) await c.moveTo([far, far, far])
    expect([c.position, { ...player.body.position }]).toEqual([START, START])
  })
})

describe('oversized writing', () => {
  test.each([
    ['101 pages', Array(101).fill('a')],
    ['a page of 1,025 characters', ['a'.repeat(1025)]],
    ['a title of 33 characters', ['a'], 'a'.repeat(33)],
  ])('a book of %s ends the connection, and stays blank', async (_, pages, title) => {
    const { server, c } = await scene('writable_book')
    c.editBook(pages, { title })
    expect(await c.waitForDisconnect()).toMatch(/invalid data/)
    expect(server.playerOf(await server.join('Ola')).inventory.held()).toEqual({ item: 'writable_book', count: 1 })
  })

  test('a book of 100 pages of three-byte letters is refused for its weight', async () => {
    const { c, player } = await scene('writable_book')
    await c.editBook(Array(100).fill('€'.repeat(1024)), { title: 'Heavy' })
    expect(c.messages.at(-1)).toBe(player.translate('refusal-book-too-long'))
    expect(player.inventory.held()).toEqual({ item: 'writable_book', count: 1 })
  })

  test('a sign takes 90 plain characters a line, once, from whoever has its editor', async () => {
    const { c, world } = await scene()
    world.set(SIGN, 'oak_sign[rotation=8]')
    const lines = () => world.dataAt(SIGN)?.front?.lines
    await c.editSign(['unasked'], { position: SIGN })
    expect(lines()).toBeUndefined()
    await c.useOn(SIGN)
    await c.editSign([`§k${'a'.repeat(382)}`])
    await c.editSign(['again'], { position: SIGN })
    await c.useOn(SIGN)
    c.editSign(['b'.repeat(385)])
    expect(await c.waitForDisconnect()).toMatch(/invalid data/)
    expect(lines()).toEqual(['a'.repeat(90), '', '', ''])
  })
})

test('of 1,500 commands at once most are skipped, each of the rest counts once, and others play on', async () => {
  const { server, c, player } = await scene()
  const kuba = await server.join('Kuba')
  await server.console('eco give Ola 10000')
  for (let i = 0; i < 1500; i++) c.send('chat_command', { command: 'pay Kuba 1' })
  await c.sync()
  await server.game.settle()
  const paid = (await linesOf(server.game, `player/${player.id}`)).filter(({ reason }) => reason === 'pay').length
  const skipped = c.messages.filter((line) => /too fast/.test(line)).length
  const coins = ({ uuid: id }) => coinsOf({ game: server.game, client: { profile: { id } } })
  expect(skipped).toBeGreaterThan(750)
  expect([paid + skipped, coins(c), coins(kuba)]).toEqual([1500, 10_000 - paid, paid])
  await kuba.chat('still here')
  await c.waitForMessage('still here')
})

test('a second login under one name ends the first, and what both grab at exists once', async () => {
  const { server, c: first, world } = await scene('emerald 7')
  await first.useOn(CHEST)
  await first.click(0)
  const grabbing = (async () => {
    for (;;) await first.click(54, { mode: 'throw' })
  })().catch((error) => error.reason)
  const second = await server.join('Ola')
  expect(await grabbing).toBe('You logged in from another place.')
  const { inventory, loose } = server.playerOf(second).inventory.save()
  const total = (item) =>
    [...inventory, ...loose].reduce(
      (sum, stack) => sum + (stack?.item === item ? stack.count : 0),
      world.items()[item] ?? 0,
    )
  expect([total('diamond') + inChest(world), total('emerald'), server.game.parts.roster.size]).toEqual([5, 7, 1])
})
