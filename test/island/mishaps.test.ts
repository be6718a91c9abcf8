import { expect, test } from 'vitest'
import { faultyStorage } from '../support/faulty-storage.ts'
import { testGame } from '../support/game.ts'

test.each(['island info', 'lobby'])('a question in the chat ends with /%s, and takes no later line', async (line) => {
  const game = await testGame()
  const ola = await game.owner('Ola')
  await ola.command('island name')
  expect(await ola.command(line)).toContain('Cancelled.')
  expect([await ola.chat('hello'), game.recordOf(ola).name]).toEqual([['chat.type.text Ola hello'], "Ola's Island"])
})

test.each([
  ['name', '\u3164\u2800', 'Home'],
  ['greeting', 'x'.repeat(140), 'Hello'],
])('/island %s asks again after an answer that will not do, and nobody else reads either', async (line, bad, good) => {
  const game = await testGame()
  const [ola, kuba] = [await game.owner('Ola'), await game.join('Kuba')]
  const [before, heard] = [game.recordOf(ola), kuba.messages.length]
  await ola.command(`island ${line}`)
  await ola.chat(bad)
  expect(game.recordOf(ola)).toBe(before)
  await ola.chat(good)
  expect([JSON.stringify(game.recordOf(ola)).includes(good), kuba.messages.length]).toEqual([true, heard])
})

test('a database that fails during a login costs that login, and nothing more', async () => {
  let failing = false
  const islands = (read) => (failing ? Promise.reject(new Error('disk trouble')) : read())
  const game = await testGame({ wrapStorage: faultyStorage({ islands }), expectErrors: true })
  failing = true
  expect((await game.join('Ola')).client.kicked).toBeDefined()
  failing = false
  expect((await game.owner('Ola')).client.world.id).toMatch(/^island/)
})

test("/island leave confirm on a society's island asks first, and a lookalike name is taken", async () => {
  const game = await testGame()
  const [ola, kuba] = [await game.join('Ola'), await game.join('Kuba')]
  for (const name of ['Ola', 'Kuba']) await game.console(`rank ${name} vip`)
  await ola.command('society create Wilki')
  expect(await kuba.command('society create Wıłki')).toEqual(['The name Wıłki is taken.'])
  await ola.command('society invite Kuba')
  for (const line of ['society accept Ola', 'society island', 'island leave confirm']) await kuba.command(line)
  expect(game.recordOf(kuba, 'society').members).toHaveLength(1)
  await kuba.command('island leave confirm')
  expect(game.recordOf(kuba, 'society')).toBe('none')
})

test('someone who is on an island without access to it cannot rate it', async () => {
  const game = await testGame()
  const ola = await game.owner('Ola')
  const kuba = await game.member('Kuba', ola)
  await ola.command('island kick Kuba')
  await kuba.command('island rate 1')
  expect(game.recordOf(ola).rating.votes).toBe(0)
})
