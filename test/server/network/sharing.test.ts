import { expect, test } from 'vitest'
import { Random } from '../../../world/index.ts'
import { testNetwork } from '../../support/network.ts'

const heard = (player) => player.messages.join('\n')
const together = async (net, ...orders) => {
  for (const [player, line] of orders) player.send({ kind: 'command', line })
  await net.spread()
}

/** Ola is on her island, and Kuba, who is on her team, in the lobby. */
async function splitTeam(options) {
  const net = await testNetwork(options)
  const ola = await net.owner('Ola')
  const kuba = await net.join('Kuba', { locale: 'pl_pl' })
  await ola.command('island invite Kuba')
  await kuba.command('island accept Ola')
  await ola.command('island promote Kuba')
  await ola.command('island promote Kuba')
  await net.spread()
  return { net, ola, kuba }
}

test('invitations, chat, whispers and payments reach the other servers, each reader in their language', async () => {
  const { net, ola, kuba } = await splitTeam()
  expect(heard(kuba)).toMatch(/Ola.*zaprasza|zaproszenie.*Ola/i)
  expect(heard(ola)).toMatch(/Kuba.*joined/)
  expect(net.lobby.recordOf(kuba)).toEqual(net.one.recordOf(ola))
  const ela = await net.owner('Ela')
  await ola.chat('hello all')
  await kuba.command('island chat only us')
  await ela.command('msg Kuba psst')
  await kuba.command('r heard')
  expect(
    [ola, kuba, ela].map((each) =>
      ['hello all', 'only us', 'psst', 'heard'].filter((line) => heard(each).includes(line)),
    ),
  ).toEqual([
    ['hello all', 'only us'],
    ['hello all', 'only us', 'psst', 'heard'],
    ['hello all', 'psst', 'heard'],
  ])

  await net.lobby.console('eco give Ela 100')
  await ela.command('pay Ola 30')
  expect(heard(ola)).toContain('Ela paid you 30 coins')
  expect(await ola.command('balance')).toEqual(['You have 30 coins.'])
  await net.lobby.console('eco take Ela 70')
  expect(await ela.command('balance')).toEqual(['You have 0 coins.'])
})

test('a ban takes someone off an island on another server, and a server ban off the network', async () => {
  const { net, ola, kuba } = await splitTeam({ islands: 1 })
  await ola.command('island access public')
  const guest = await net.join('Guest')
  await net.spread()
  await net.travel(guest, 'island visit Ola')
  await kuba.command('island ban Guest rude')
  await net.until(() => guest.game === net.lobby && guest.player)
  expect(heard(guest)).toMatch(/banned from Ola's island[^]*rude/)

  await net.lobby.console('ban Ola griefing')
  await net.until(() => ola.client.kicked)
  expect(ola.client.kicked).toContain('griefing')
  expect(net.one.parts.host.admit(ola.client.profile)).toBeDefined()
  await net.one.console('pardon Ola')
  await net.one.console('gamerule limited_crafting true')
  await net.spread()
  expect(net.lobby.parts.host.admit(ola.client.profile)).toBeUndefined()
  expect(net.lobby.parts.realm.game.rules.limitedCrafting).toBe(true)
})

test('two servers cannot both spend the bank, fill the last place on a team, or take one name', async () => {
  const { net, ola, kuba } = await splitTeam({ settings: { teams: { size: 3 } } })
  net.one.fund(ola, { coins: 100 })
  await net.spread()
  await together(net, [ola, 'island withdraw 100'], [kuba, 'island withdraw 100'])
  const wallets = [ola, kuba].map(({ player }) => net.purse(`player/${player.id}`).balance)
  expect(wallets.toSorted()).toEqual([0, 100])
  expect(net.purse(`island/${net.one.recordOf(ola).id}`)).toEqual({ balance: 0, ledger: 0 })

  await ola.command('island access public')
  const [ela, iga] = [await net.join('Ela'), await net.join('Iga')]
  await net.spread()
  await net.travel(iga, 'island visit Ola')
  for (const name of ['Ela', 'Iga']) await ola.command(`island invite ${name}`)
  await together(net, [ela, 'island accept Ola'], [iga, 'island accept Ola'])
  expect(net.one.recordOf(ola).members).toHaveLength(2)
  expect(net.lobby.recordOf(kuba)).toEqual(net.one.recordOf(ola))

  for (const name of ['Ola', 'Kuba']) await net.two.console(`rank ${name} vip`)
  await net.spread()
  await together(net, [ola, 'society create Orzel'], [kuba, 'society create orzel'])
  expect([ola, kuba].filter((each) => each.game.recordOf(each, 'society') !== 'none')).toHaveLength(1)
})

test('what is bought or changed from the lobby takes effect where the island runs', async () => {
  const { net, ola, kuba } = await splitTeam({ islands: 1 })
  net.lobby.fund(kuba, { coins: 1_000_000, crystals: 1000 })
  await kuba.command('island boosters flight buy')
  await kuba.command('island upgrades size 2')
  await ola.command('island name Ours')
  await net.spread()
  expect(ola.player.mayFly).toBe(true)
  expect(net.one.recordOf(ola)).toMatchObject({ name: 'Ours', size: net.lobby.recordOf(kuba).size })
  expect(net.one.recordOf(ola).size).toBeGreaterThan(128)
  await net.lobby.console('isadmin delete Ola')
  await net.lobby.console(`isadmin delete Ola confirm`)
  await net.until(() => ola.game === net.lobby && ola.player)
  expect(net.lobby.recordOf(ola)).toBe('none')
  await net.one.console('isadmin undelete Ola')
  await net.spread()
  expect(net.lobby.recordOf(ola).name).toBe('Ours')
})

test('maps made on two servers have different ids, and show on the other', async () => {
  const net = await testNetwork()
  const [ola, ela] = [await net.owner('Ola'), await net.owner('Ela')]
  for (const each of [ola, ela]) {
    each.hold('map')
    each.useItem()
  }
  const [first, second] = [ola, ela].map(({ held }) => held.components.map_id)
  expect(first).not.toBe(second)
  await net.travel(ola, 'lobby')
  expect(net.lobby.parts.realm.game.maps.scaleOf(first)).toBe(0)
})

test.each([1, 2])(
  'coins are conserved under random play on three servers, with answers lost (seed %i)',
  async (seed) => {
    const { net, ola, kuba } = await splitTeam({ seed, expectErrors: true })
    const players = [ola, kuba, await net.owner('Ela')]
    const random = new Random(seed, 'play')
    const pick = (list) => list[random.int(0, list.length - 1)]
    for (const each of players) each.game.fund(each, { wallet: 1000 })
    const purses = players.flatMap((each) => [`player/${each.player.id}`, `island/${each.game.recordOf(each).id}`])
    net.losesAnswer = ({ method }) => method !== 'beat' && method !== 'redeemTicket' && random.int(0, 19) === 0
    for (let round = 0; round < 150; round++) {
      const amount = random.int(1, 700)
      const lines = [
        `pay ${pick(['Ola', 'Kuba', 'Ela'])} ${amount}`,
        `island deposit ${amount}`,
        `island withdraw ${amount}`,
      ]
      for (const each of players)
        each.send({ kind: 'command', line: random.int(0, 14) ? pick(lines) : pick(['lobby', 'island home']) })
      await net.run(random.int(1, 6))
    }
    net.losesAnswer = () => false
    await net.run(100)
    await net.spread()
    const found = [...new Set(purses)].map((key) => net.purse(key))
    expect(found.map(({ balance }) => balance)).toEqual(found.map(({ ledger }) => ledger))
    expect(found.reduce((sum, { balance }) => sum + balance, 0)).toBe(3000)
    expect(net.sqlite.prepare('select count(*) from ledger').pluck().get()).toBeGreaterThan(40)
    for (const { game, player } of players.filter((each) => each.player)) {
      expect(game.parts.skyblock.money.balance({ playerId: player.id }).coins).toBe(
        net.purse(`player/${player.id}`).balance,
      )
    }
  },
)
