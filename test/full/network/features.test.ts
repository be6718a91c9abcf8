import { expect, test } from 'vitest'
import { dimensionOf, raiseLevel } from '../../island/dimensions-scene.ts'
import { roundOf, winnings } from '../../minigames/arena/party.ts'
import { solver } from '../../minigames/arena/scripts.ts'
import { testNetwork } from '../../support/network.ts'

const heard = (player) => player.messages.join('\n')

/** Kuba, whose island is on the other server, is in a round on Ola's as play begins. */
async function puzzle() {
  const net = await testNetwork()
  const [ola, kuba] = [await net.owner('Ola'), await net.owner('Kuba', { locale: 'pl_pl' })]
  await ola.command('island access public')
  await net.spread()
  await net.travel(kuba, 'island visit Ola')
  for (const each of [ola, kuba]) each.give('diamond', 3)
  await ola.command('island minigame puzzle-solver')
  await kuba.command('island minigame join')
  const round = roundOf(ola)
  await net.until(() => round.phase === 'play')
  return { net, ola, kuba, round }
}

test('someone who has finished a round and gone to another server still gets the prize', async () => {
  const { net, ola, kuba, round } = await puzzle()
  const [first, second] = [solver(kuba, 0), solver(ola, 0)]
  await net.until(() => (first.next(), round.entrants[1].state === 'done'))
  await kuba.command('island minigame leave')
  await net.travel(kuba, 'island home')
  await net.until(() => (second.next(), round.phase === 'results'))
  await net.spread()
  expect([kuba.game.name, winnings(kuba), winnings(ola)]).toEqual(['two', [300, 3], [200, 2]])
  expect(heard(kuba)).toMatch(/300 monet/)
})

test('a drain ends a round, and its players arrive with their own items only', async () => {
  const { net, ola, kuba } = await puzzle()
  const carried = () => [ola, kuba].map(({ player }) => player.save(0).inventory)
  const before = carried()
  await net.one.console('network drain')
  await net.until(() => [ola, kuba].every((each) => each.game === net.two && each.player))
  expect([carried(), kuba.player.world === ola.player.world, ola.player.gameMode]).toEqual([before, true, 'survival'])
  // Once before the transfer, which clears the chat, and once after it.
  expect(heard(ola).match(/closing for maintenance/g)).toHaveLength(2)
})

test('/island end below its level is refused in the lobby, with no transfer', async () => {
  const net = await testNetwork()
  const ola = await net.owner('Ola')
  await net.travel(ola, 'lobby')
  const { game, client } = ola
  await ola.command('island end')
  await net.until(() => /level 20/.test(heard(ola)))
  expect([ola.game === game, client.transferredTo, ola.player.gameMode]).toEqual([true, undefined, 'adventure'])
})

test('/island end leads there from the lobby, and a drain keeps the player in it', async () => {
  const net = await testNetwork()
  const ola = await net.owner('Ola')
  raiseLevel(ola.island)
  await net.run(25)
  await net.travel(ola, 'lobby')
  await net.travel(ola, 'island end')
  expect([ola.game.name, dimensionOf(ola), ola.player.gameMode]).toEqual(['one', 'the_end', 'survival'])
  await net.one.console('network drain')
  await net.until(() => ola.game === net.two && ola.player)
  expect(dimensionOf(ola)).toBe('the_end')
})

test('a booster that is extended on one server as it runs out on another goes on', async () => {
  const net = await testNetwork({ islands: 1 })
  const [ola, kuba] = [await net.owner('Ola'), await net.join('Kuba')]
  await ola.command('island invite Kuba')
  await kuba.command('island accept Ola')
  for (let steps = 0; steps < 2; steps++) await ola.command('island promote Kuba')
  net.lobby.fund(kuba, { coins: 1_000_000, crystals: 1000 })
  await kuba.command('island boosters flight buy')
  const flight = () => net.one.recordOf(ola).sections.boosters?.spans.flight
  await net.spread()
  const { until } = flight()
  net.one.parts.skyblock.directory.update(net.one.recordOf(ola), ({ sections }) => ({
    sections: {
      ...sections,
      boosters: { ...sections.boosters, spans: { flight: { from: 0, until: net.now + 4000 } } },
    },
  }))
  const ends = flight().until
  await net.until(() => net.now >= ends - 100)
  await kuba.command('island boosters flight buy')
  await net.spread()
  expect(flight()?.until).toBeGreaterThan(until)
  expect(ola.player.mayFly).toBe(true)
})
