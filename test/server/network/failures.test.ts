import { expect, test } from 'vitest'
import { at } from '../../../world/index.ts'
import { testNetwork } from '../../support/network.ts'

const SPOT = at(9, 70, 9)

test('a silent server loses its island after its lease, and saves nothing when it wakes', async () => {
  const net = await testNetwork({ expectErrors: true })
  const ola = await net.owner('Ola')
  const { island } = ola
  ola.give('diamond', 3)
  await net.spread()
  island.set(SPOT, 'diamond_block')
  net.one.halted = true

  const again = net.connect('Ola')
  const ticks = await net.until(() => again.player)
  expect(ticks).toBeGreaterThan(9 * 20)
  expect(ticks).toBeLessThan(13 * 20)
  expect([again.game.name, again.count('diamond'), again.island.nameAt(SPOT)]).toEqual(['two', 3, 'air'])

  const age = ola.player.world.age
  net.one.halted = false
  await net.until(() => net.one.ended)
  expect(ola.player.world.age).toBe(age)
  await expect(net.one.parts.shutDown()).rejects.toThrow('lost its lease')
  await net.two.parts.shutDown()
  expect(
    (await net.lobby.storage.world(island.world.id)).chunks.some((chunk) =>
      JSON.stringify(chunk).includes('diamond_block'),
    ),
  ).toBe(false)
})

test('while the database is away play pauses and nobody is ended; afterwards nothing is lost', async () => {
  const net = await testNetwork({ islands: 1, expectErrors: true })
  const ola = await net.owner('Ola')
  const kuba = await net.join('Kuba')
  net.one.fund(ola, { wallet: 50 })
  await ola.command('balance')
  net.away = true
  await ola.command('pay Kuba 20')
  ola.give('diamond', 3)
  await net.run(20 * 20)
  for (const { messages } of [ola, kuba])
    expect(messages).toContain('Saving is delayed, so the game is paused until it catches up.')
  net.away = false
  await net.run(3 * 20)
  for (const { messages } of [ola, kuba]) expect(messages).toContain('Saving works again, and the game goes on.')
  expect(net.games.some(({ ended }) => ended)).toBe(false)
  await net.travel(ola, 'lobby')
  const coins = [ola, kuba].map(({ player }) => net.purse(`player/${player.id}`).balance)
  expect([ola.count('diamond'), coins[0] + coins[1]]).toEqual([3, 50])
})

test('a lobby server that starts again takes its lobby back, and a second one gets a copy without the litter', async () => {
  const net = await testNetwork({ islands: 0 })
  const ola = await net.join('Ola')
  ola.hold('diamond')
  ola.act({ kind: 'dropHeld', all: true })
  await ola.quit()
  await net.spread()
  const copy = await net.add('copy', 'lobby')
  expect([copy.parts.node.savesLobby, copy.lobby.items()]).toEqual([false, {}])
  net.lobby.halted = true
  const heir = await net.add('lobby', 'lobby')
  expect([heir.parts.node.savesLobby, heir.lobby.items()]).toEqual([true, { diamond: 1 }])
})

test('with no island server, an island is made and its owner is told that it cannot be reached', async () => {
  const net = await testNetwork({ islands: 0 })
  const ola = await net.join('Ola')
  await ola.command('island create')
  await net.spread()
  expect(await ola.command('island home')).toContain('The island could not be prepared - try again.')
  expect(ola.player.gameMode).toBe('adventure')
})

test('an island is restored only by the server that runs it', async () => {
  const net = await testNetwork({ islands: 1 })
  const ola = await net.owner('Ola')
  ola.island.set(SPOT, 'gold_block')
  const restore = async (game) => {
    await game.console('isadmin restore Ola 1')
    return (await game.console('isadmin restore Ola 1 confirm')).join()
  }
  expect(await restore(net.lobby)).toContain('Another server is running that island')
  expect(ola.island.nameAt(SPOT)).toBe('gold_block')
  await restore(net.one)
  expect(ola.island.nameAt(SPOT)).toBe('air')
})
