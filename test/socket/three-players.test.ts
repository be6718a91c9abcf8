import { expect, test } from 'vitest'
import { openSqlite } from '../../storage/index.ts'
import { scratchFile } from '../storage/samples.ts'
import { socketGame } from '../support/socket-game.ts'

const SPOTS = [-3, -2, -1].map((x) => [x, 64, 2])
const over = ([x, y, z]) => [x, y + 1, z]

/** Ola and Kuba read Polish, and Eve English. `restart` stops the server and brings all three back to a new one. */
async function story() {
  const file = scratchFile()
  const cast = {
    async restart() {
      const { now, options } = cast.server?.game ?? { options: { run: 0 } }
      await cast.server?.close()
      const server = await socketGame({ storage: await openSqlite(file), now, run: options.run + 1 })
      const [ola, kuba] = [
        await server.join('Ola', { locale: 'pl_pl' }),
        await server.join('Kuba', { locale: 'pl_pl' }),
      ]
      Object.assign(cast, { server, ola, kuba, eve: await server.join('Eve') })
    },
    async say(client, line, expected) {
      const from = client.messages.length
      await client.command(line)
      await client.until(() => client.messages.slice(from).some((message) => message.includes(expected)))
      await cast.server.sync()
    },
    /** Whether the block stands, as all who are there see it. A refused one must stay in the hand. */
    async builds(client, spot) {
      await cast.server.run(20)
      cast.server.playerOf(client).inventory.setHeld('mainhand', { item: 'gold_block', count: 1 })
      await client.sync()
      await client.useOn(spot, { face: 'up' })
      await cast.server.sync()
      const there = [cast.ola, cast.kuba, cast.eve].filter(({ worldName }) => worldName === client.worldName)
      const placed = client.heldItem === null
      expect(there.map((each) => each.blockAt(...over(spot)).name)).toEqual(
        there.map(() => (placed ? 'gold_block' : 'air')),
      )
      return placed
    },
    async sentToLobby(client, message) {
      await client.until(() => client.worldName.endsWith('lobby'))
      await client.waitForChunks()
      expect(client.messages).toContain(message)
    },
  }
  await cast.restart()
  return cast
}

test('three players share an island, and it all holds across a restart', { timeout: 120_000 }, async () => {
  const s = await story()
  await s.say(s.ola, '/island create', 'Twoja wyspa jest gotowa!')
  await s.server.travel(s.ola, '/island')
  await s.say(s.ola, '/island invite Kuba', 'Zaproszono')
  expect(s.kuba.messages).toContain('Zaproszenie wygasa za 3 minuty!')
  await s.say(s.kuba, '/island accept Ola', 'Dołączasz')
  await s.server.travel(s.kuba, '/island home')
  expect([await s.builds(s.ola, SPOTS[0]), await s.builds(s.kuba, SPOTS[1])]).toEqual([true, true])

  await s.say(s.eve, '/island visit Ola', 'You have no access to this island!')
  await s.say(s.ola, '/island access public', '')
  await s.server.travel(s.eve, '/island visit Kuba')
  expect(await s.builds(s.eve, SPOTS[2])).toBe(false)
  expect(s.eve.messages.at(-1)).toBe('You cannot build here!')
  await s.say(s.ola, '/island ban Eve 🙂 <b>psuje</b>', 'Zbanowano')
  await s.sentToLobby(s.eve, "You have been banned from Ola's island")

  await s.restart()
  expect([s.kuba.worldName, s.kuba.blockAt(...over(SPOTS[0])).name]).toEqual([s.ola.worldName, 'gold_block'])
  expect(await s.builds(s.kuba, SPOTS[2])).toBe(true)
  await s.say(s.eve, '/island visit Ola', 'You are banned from this island!')
  await s.say(s.ola, '/island bans', '🙂 <b>psuje</b>')
})

test('three players form a society, see it frozen and disband it, across restarts', { timeout: 120_000 }, async () => {
  const s = await story()
  await s.say(s.ola, '/society create Żubry', 'wymaga rangi VIP')
  await s.server.console('rank Ola vip')
  await s.say(s.ola, '/society create Żubry', 'Wyspa society jest gotowa!')
  for (const client of [s.kuba, s.eve]) {
    await s.say(s.ola, `/society invite ${client.name}`, 'Zaproszono')
    await s.say(client, '/soc accept Ola', 'Żubry')
  }
  await s.say(s.ola, '/society promote Kuba', 'Członek')
  const gather = async () => {
    for (const client of [s.ola, s.kuba, s.eve]) await s.server.travel(client, '/society island')
  }
  await gather()
  expect([await s.builds(s.kuba, SPOTS[0]), await s.builds(s.eve, SPOTS[1])]).toEqual([true, false])
  await s.server.console('rank Ola default')

  await s.restart()
  await gather()
  expect(s.eve.blockAt(...over(SPOTS[0])).name).toBe('gold_block')
  expect([await s.builds(s.ola, SPOTS[1]), await s.builds(s.kuba, SPOTS[1])]).toEqual([false, false])
  await s.server.console('rank Ola vip')
  expect(await s.builds(s.kuba, SPOTS[1])).toBe(true)
  await s.say(s.ola, '/society disband', 'nieodwracalna')
  await s.say(s.ola, '/society disband confirm', 'zostało rozwiązane')
  await s.sentToLobby(s.eve, 'The island that you were on has been deleted.')
  for (const client of [s.ola, s.kuba]) await s.sentToLobby(client, 'Wyspa, na której byłeś, została usunięta.')

  await s.restart()
  await s.say(s.kuba, '/society island', 'Nie należysz do society.')
  await s.say(s.ola, '/society list', 'Nie ma jeszcze żadnego society.')
})
