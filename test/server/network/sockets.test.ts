import { describe, expect, test } from 'vitest'
import { StrictClient } from '../../strict/index.ts'
import { testNetwork } from '../../support/network.ts'
import { socketGame } from '../../support/socket-game.ts'
import { forwarding, Proxied } from '../../support/stand-in-proxy.ts'
import { Traveller } from '../../support/traveller.ts'

const reach = ({ pump }, { port }) => ({ port, pump, packetsPerSecond: 100_000 })

test('a client follows transfers from a world and from none, and is shown again what it was last told', async () => {
  const net = await testNetwork({ islands: 1, sockets: true })
  const ola = await Traveller.join({ ...reach(net, net.one), name: 'Ola', locale: 'pl_pl' })
  await ola.ask('/island create', /gotowa/)
  await ola.travel('/island home')
  expect(ola.route).toEqual([net.one.port, net.lobby.port, net.one.port])
  expect(ola.c.messages.join()).toMatch(/Przenosz/)
  expect(ola.c.blockAt(0, 64, 0).name).toBe('grass_block')
  await ola.c.close()
})

describe('behind a proxy', () => {
  const [secret, uuid] = ['s3cret', '069a79f4-44e9-4726-a5be-fca90e38aaf5']
  const settings = { network: { velocitySecret: secret } }

  test('a login without the right signature is refused', async () => {
    const { port, pump, game } = await socketGame({ settings })
    const refusal = (data) =>
      StrictClient.connect({ port, pump, name: 'Ola', answerPlugin: () => data }).waitForDisconnect()
    const genuine = forwarding({ secret, name: 'Ola' })
    expect(await refusal(undefined)).toContain("only through its network's proxy")
    for (const data of [
      forwarding({ secret: 'guess', name: 'Ola' }),
      Buffer.concat([genuine, Buffer.of(0)]),
      genuine.subarray(0, 9),
    ]) {
      expect(await refusal(data)).toContain('signature is wrong')
    }
    expect(game.parts.roster.size).toBe(0)
  })

  test('the player is who the proxy says, and moves by its Connect message', async () => {
    const net = await testNetwork({ islands: 1, sockets: true, settings })
    const servers = { lobby: net.lobby.port, one: net.one.port }
    const ola = await Proxied.join({ ...reach(net, net.one), name: 'Ola', uuid, secret, servers })
    expect(net.lobby.parts.roster.byId(uuid).client.address).toBe('203.0.113.7')
    await net.lobby.console('give Ola diamond 9')
    await ola.ask('/island create', /is ready/)
    await ola.travel('/island home')
    expect([ola.route, ola.count('diamond')]).toEqual([[servers.one, servers.lobby, servers.one], 9])
    await ola.c.close()
  })
})
