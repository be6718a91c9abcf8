import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pino } from 'pino'
import { Vec3 } from 'vec3'
import { expect, onTestFinished, test } from 'vitest'
import { defaultSettings } from '../../server/settings/index.ts'
import { startServer } from '../../server/start.ts'
import * as play from '../socket/first-minutes.ts'
import { strictProxy } from '../strict/index.ts'
import { positionsBetween } from '../support/test-world.ts'

/** The real server in `dir`, and a bot that reaches it through the strict rules. */
async function sitting(dir) {
  const errors = []
  const log = pino({ level: 'error' }, { write: (line) => errors.push(line) })
  // Without random ticks no leaf decays between one look at the island and the next.
  const server = { host: '127.0.0.1', port: 0, onlineMode: false, viewDistance: 3 }
  const running = await startServer({ log, settings: defaultSettings({ dir, server, world: { randomTickSpeed: 0 } }) })
  onTestFinished(() => running.stop())
  const proxy = await strictProxy(running.address.port, { now: () => performance.now() })
  onTestFinished(() => proxy.close())
  const bot = await play.connectBot({ port: proxy.port, username: 'Robinson' })
  async function end() {
    await Promise.all([running.stop(), once(bot, 'end')])
    proxy.check()
    expect(errors).toEqual([])
  }
  return { bot, session: proxy.sessions.at(-1), end }
}

async function survey(bot) {
  const stacks = (items) => items.map(({ slot, name, count, components }) => ({ slot, name, count, components }))
  const chest = await bot.openContainer(bot.blockAt(play.CHEST))
  const contents = stacks(chest.containerItems())
  chest.close()
  await bot.waitForTicks(5)
  const island = positionsBetween({ x: -4, y: 55, z: -4 }, { x: 4, y: 72, z: 4 })
  return {
    blocks: island.map(({ x, y, z }) => bot.blockAt(new Vec3(x, y, z)).stateId),
    chest: contents,
    inventory: stacks(bot.inventory.items()),
    heldSlot: bot.quickBarSlot,
    position: bot.entity.position.toArray().map((axis) => axis.toFixed(2)),
  }
}

test('a bot gets from the lobby to cobblestone unaided, and finds it all again after a restart', async () => {
  const dir = mkdtempSync(join(tmpdir(), 'wyspa-bot-'))
  onTestFinished(() => rmSync(dir, { recursive: true }))
  const { bot, session, end } = await sitting(dir)
  await play.createIsland(bot)
  const teleports = session.teleports

  await play.takeSupplies(bot)
  await play.fellTree(bot)
  expect(play.countOf(bot, 'oak_log')).toBeGreaterThanOrEqual(3)
  await play.craftPickaxe(bot)
  await play.buildGenerator(bot)
  const mined = await play.mineCobblestone(bot, 2)
  await play.romp(bot)
  expect(session.teleports).toBe(teleports)

  // The proxy holds only what the server said, without the bot's own predictions of blocks.
  const { water, cobblestone, lava } = play.GENERATOR
  const names = [water, cobblestone, lava, play.TABLE].map((pos) => session.blockAt(pos).name)
  expect(names).toEqual(['water', 'cobblestone', 'lava', 'crafting_table'])
  // The chest's ice is used up; these two are a tutorial step's reward.
  expect(['bucket', 'ice'].map((name) => play.countOf(bot, name))).toEqual([1, 2])
  const cobblestones = play.countOf(bot, 'cobblestone')
  expect(cobblestones).toBeGreaterThanOrEqual(2)
  expect(session.heldItem).toMatchObject({ name: 'wooden_pickaxe', components: { damage: mined } })
  const before = await survey(bot)
  expect(before.chest).toHaveLength(21)
  await end()

  const second = await sitting(dir)
  await second.bot.waitForChunksToLoad()
  expect(await survey(second.bot)).toEqual(before)
  await play.mineCobblestone(second.bot, cobblestones + 1)
  await second.end()
}, 240_000)
