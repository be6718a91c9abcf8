import { once } from 'node:events'
import { Vec3 } from 'vec3'
import { expect, onTestFinished, test } from 'vitest'
import { connectBot, countOf, createIsland, until } from '../socket/first-minutes.ts'
import { strictProxy } from '../strict/index.ts'
import { socketGame } from '../support/socket-game.ts'

const FURNACE = new Vec3(1, 65, 1)

test('a bot smelts in a furnace, and writes and signs a book', async () => {
  const server = await socketGame({ realTime: true })
  const proxy = await strictProxy(server.port, { now: () => performance.now() })
  onTestFinished(() => proxy.close())
  const bot = await connectBot({ port: proxy.port, username: 'Robinson' })
  const session = proxy.sessions.at(-1)
  const idOf = (name) => bot.registry.itemsByName[name].id
  await createIsland(bot)
  server.worldOf(session).set(FURNACE, 'furnace')
  for (const item of ['raw_gold', 'coal', 'writable_book']) server.game.parts.runCommand(`give Robinson ${item}`)
  await until(bot, () => countOf(bot, 'writable_book') === 1 && bot.blockAt(FURNACE).name === 'furnace', 'supplies')

  const furnace = await bot.openFurnace(bot.blockAt(FURNACE))
  await furnace.putFuel(idOf('coal'), null, 1)
  await furnace.putInput(idOf('raw_gold'), null, 1)
  await until(bot, () => furnace.progress > 0.5, 'half of the arrow')
  expect([furnace.fuel > 0.8, furnace.fuel < 1, bot.blockAt(FURNACE).getProperties().lit]).toEqual([true, true, true])
  await until(bot, () => furnace.outputItem(), 'the ingot')
  await furnace.takeOutput()
  furnace.close()
  await until(bot, () => bot.experience.points === 1 && countOf(bot, 'gold_ingot') === 1, 'the ingot and its point')

  const { slot } = bot.inventory.items().find(({ name }) => name === 'writable_book')
  const pages = ['Day one', 'Żółw']
  await bot.writeBook(slot, pages)
  expect(session.inventory[slot].components.writable_book_content.pages).toEqual(pages.map((content) => ({ content })))
  await bot.signBook(slot, pages, 'Robinson', 'Diary')
  await until(bot, () => countOf(bot, 'written_book') === 1, 'the signed book')
  expect(session.inventory[slot].components.written_book_content).toMatchObject({
    rawTitle: 'Diary',
    author: 'Robinson',
  })
  bot.quit()
  await once(bot, 'end')
  proxy.check()
}, 120_000)
