import { afterAll, expect, test } from 'vitest'
import { cleanUp, LOBBY, ServerProcess } from '../support/server-process.ts'
import { settle } from './island.ts'

afterAll(cleanUp)

const storageOf = (c) => c.inventory.slice(9, 45).map((stack) => stack && `${stack.name} ${stack.count}`)

test('kill -9 in the lobby gives a player with 36 full slots all of them back', async () => {
  const first = await ServerProcess.start()
  const ola = await first.join('Ola')
  await settle(ola)
  for (const gift of ['dirt 384', 'diamond 64', 'emerald 64', 'gold_ingot 64', 'stone 1728'])
    first.type(`give Ola ${gift}`)
  await ola.until(() => storageOf(ola).every((stack) => stack?.endsWith(' 64')))
  const before = storageOf(ola)

  const from = ola.worldName
  await ola.command('/lobby')
  await ola.waitForWorld(from)
  await ola.waitForChunks()
  for (const slot of [42, 43, 44]) await ola.click(slot)
  await ola.click(9)
  expect([ola.worldName, ola.cursor.name]).toEqual([LOBBY, 'stone'])
  expect(storageOf(ola).slice(-3)).toEqual(['written_book 1', 'compass 1', 'nether_star 1'])
  first.type('save-all')
  await first.waitForLine(/saved/i)
  expect(await first.signal('SIGKILL')).toEqual({ code: null, signal: 'SIGKILL' })

  const second = await ServerProcess.start({ dir: first.dir })
  const back = await second.join('Ola')
  await back.waitForChunks()
  expect(storageOf(back)).toEqual(before)
  expect([...first.errors, ...second.errors]).toEqual([])
})
