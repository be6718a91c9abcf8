import { expect, test } from 'vitest'
import { at } from '../../../world/index.ts'
import { testNetwork } from '../../support/network.ts'

const heard = (player) => player.messages.join('\n')

test('islands go to the least loaded server, and home, visit and lobby carry the whole inventory', async () => {
  const net = await testNetwork()
  const ola = await net.owner('Ola', { locale: 'pl_pl' })
  const kuba = await net.owner('Kuba')
  expect([ola.game.name, kuba.game.name]).toEqual(['one', 'two'])
  expect([ola, kuba].map((each) => net.hostsOf(each.game.recordOf(each)))).toEqual([['one'], ['two']])

  await kuba.command('island access public')
  await net.spread()
  ola.hold('diamond_pickaxe', 1, { damage: 7 })
  ola.give('diamond', 100)
  const carried = ola.player.save(0).inventory
  await net.travel(ola, 'island visit Kuba')
  expect(ola.game).toBe(net.two)
  expect(ola.player.world).toBe(kuba.player.world)
  expect(ola.player.save(0).inventory).toEqual(carried)
  expect(heard(ola)).toMatch(/Witaj na wyspie/)
  expect(net.one.parts.roster.size).toBe(0)
  expect(heard(kuba)).not.toMatch(/player\.(joined|left) Ola/)

  await net.travel(ola, 'lobby')
  expect([ola.game.name, ola.player.gameMode, ola.count('diamond')]).toEqual(['lobby', 'adventure', 100])
  await net.travel(ola, 'island home')
  expect([ola.game.name, ola.player.gameMode]).toEqual(['one', 'survival'])
  expect((await net.lobby.console('network')).slice(1)).toEqual([
    'lobby (this one): lobby, open, players: 0',
    'one: islands, open, players: 1',
    'two: islands, open, players: 1',
  ])
  expect((await net.lobby.console('list')).join()).toContain('Kuba, Ola')

  await ola.quit()
  await net.settle()
  expect(heard(kuba)).toMatch(/player\.left Ola/)
  for (const game of [net.lobby, net.two]) {
    const back = await net.join('Ola', { at: game })
    expect([back.game.name, back.count('diamond')]).toEqual(['one', 100])
  }
  expect((await net.join('Ela', { at: net.two })).game).toBe(net.lobby)
})

test('a warp, the border, the bypass and team chat follow a player to the other server', async () => {
  const net = await testNetwork({ islands: 1 })
  const ola = await net.owner('Ola')
  ola.island.set(at(9, 70, 9), 'stone')
  ola.standAt(at(9.5, 71, 9.5))
  await ola.command('island setwarp tower')
  await ola.command('island chat')
  await net.travel(ola, 'lobby')
  await net.travel(ola, 'island warp tower')
  expect(ola.position).toMatchObject({ x: 9.5, y: 71, z: 9.5 })
  expect(net.one.parts.skyblock.teams.chat.isOn(ola.player, net.one.recordOf(ola))).toBe(true)
  await net.travel(ola, 'lobby')
  await net.travel(ola, 'island border info')
  expect(heard(ola)).toMatch(/128/)

  const admin = await net.join('Admin')
  expect((await admin.command('network drain')).join()).not.toMatch(/moved/)
  for (const game of net.games) await game.console('op Admin')
  await admin.command('isadmin bypass on')
  await net.travel(admin, 'isadmin tp Ola')
  expect(admin.player.world).toBe(ola.player.world)
  expect(net.one.parts.skyblock.bypass.isOn(admin.player)).toBe(true)
})

test('a second login ends the first, wherever that is, and gets what it had', async () => {
  const net = await testNetwork({ islands: 1 })
  const first = await net.owner('Ola')
  first.give('emerald', 5)
  const second = net.connect('Ola')
  await net.until(() => {
    expect(net.games.filter(({ parts }) => parts.roster.size > 0).length).toBeLessThan(2)
    return second.player
  })
  expect(first.client.kicked).toBe('You logged in from another place.')
  expect(second.count('emerald')).toBe(5)
})

test('a forged, expired, reused or borrowed ticket is refused, and a trip that is given up loses nothing', async () => {
  const net = await testNetwork({ islands: 1 })
  const owner = await net.owner('Ola')
  owner.give('emerald', 5)
  await owner.quit()
  const ticketOf = async () => {
    const { client } = net.connect('Ola', { stays: true })
    await net.until(() => client.transferredTo)
    return client.transferredTo.ticket
  }
  const show = async (ticket, { name = 'Ola', at = net.one } = {}) => {
    const player = await net.join(name, { at, ticket })
    return player.client.kicked ?? player.count('emerald')
  }
  const REFUSED = 'That transfer is no longer valid. Join the server again.'
  const ticket = await ticketOf()
  expect(await show(`${ticket}x`)).toBe(REFUSED)
  expect(await show(ticket, { name: 'Kuba' })).toBe(REFUSED)
  expect(await show(ticket, { at: net.lobby })).toBe(REFUSED)
  expect(await show(ticket)).toBe(5)
  expect(await show(ticket)).toBe(REFUSED)
  const late = await ticketOf()
  await net.run(31 * 20)
  expect(await show(late)).toBe(REFUSED)
  expect((await net.join('Ola')).count('emerald')).toBe(5)
})

test('a hop waits out the pause after the last one', async () => {
  const net = await testNetwork({ islands: 1, settings: { cluster: { hopSeconds: 5 } } })
  const ola = await net.owner('Ola')
  expect((await ola.command('lobby')).join()).toMatch(/You will be moved in \d s/)
  expect(await net.until(() => ola.game === net.lobby)).toBeGreaterThan(60)
})

test('a drained server hands over its islands with those on them, and they play on', async () => {
  const net = await testNetwork()
  const ola = await net.owner('Ola')
  await ola.command('island access public')
  const kuba = await net.join('Kuba')
  await net.spread()
  await net.travel(kuba, 'island visit Ola')
  ola.island.set(at(9, 70, 9), 'gold_block')
  ola.standAt(at(9.5, 71, 9.5))
  await net.one.console('network drain')
  await net.until(() => [ola, kuba].every((each) => each.game === net.two && each.player))
  await net.run(25)
  expect(kuba.player.world).toBe(ola.player.world)
  expect([ola.island.nameAt(at(9, 70, 9)), ola.position.y]).toEqual(['gold_block', 71])
  expect(heard(ola)).toContain('closing for maintenance')
  expect(net.one.logs.at(-1).msg).toMatch(/^Drained/)
  expect((await net.owner('Ela')).game).toBe(net.two)

  const iga = await net.join('Iga')
  await net.lobby.console('network drain')
  await net.until(() => iga.game === net.two && iga.player)
  iga.hold('diamond')
  iga.act({ kind: 'dropHeld', all: true })
  expect([iga.count('diamond'), iga.messages.at(-1)]).toEqual([1, 'Nothing can be dropped in this lobby.'])
  expect(await net.two.console('network drain')).toContain('No other server could take the players.')
  await net.lobby.console('network resume')
  await net.until(() => iga.game === net.lobby && iga.player)
})
