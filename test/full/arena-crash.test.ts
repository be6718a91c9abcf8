import { afterAll, expect, test } from 'vitest'
import { cleanUp, ServerProcess } from '../support/server-process.ts'
import { settle, tally } from './island.ts'

afterAll(cleanUp)

test("kill -9 in mid-round gives back the player's own things and place, and none of the kit", async () => {
  const first = await ServerProcess.start()
  const ola = await first.join('Ola')
  await settle(ola)
  for (const line of ['give Ola diamond 5', 'xp add Ola 30']) first.type(line)
  await ola.until(() => tally(ola.inventory).diamond && ola.experience.level > 0)
  const state = (c) => structuredClone([c.worldName, c.position, tally(c.inventory), c.experience, c.health])
  const before = state(ola)

  await ola.command('/island minigame mob-arena')
  await ola.waitForWorld(before[0])
  await ola.until(() => tally(ola.inventory).iron_sword)
  first.type('save-all')
  await first.waitForLine(/saved/i)
  expect(await first.signal('SIGKILL')).toEqual({ code: null, signal: 'SIGKILL' })

  const second = await ServerProcess.start({ dir: first.dir })
  const back = await second.join('Ola')
  await back.waitForChunks()
  expect(state(back)).toEqual(before)
  expect([...first.errors, ...second.errors]).toEqual([])
})
