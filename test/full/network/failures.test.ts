import { setTimeout as delay } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { Random } from '../../../world/index.ts'
import { Disconnected } from '../../strict/index.ts'
import { LOBBY } from '../../support/server-process.ts'
import { Traveller } from '../../support/traveller.ts'
import { openChest, tally } from '../island.ts'
import { awaitOpen, newOwner, query, startCluster, startNode, usePostgres } from './cluster.ts'

const postgres = usePostgres()
/** A login that waits for longer gives up, so this is also how soon an island must be back. */
const PATIENCE = { timeout: 30_000 }

/** Moves items between chest and pockets, and coins between wallets and banks, until it is stopped or cut off. */
function shuffle({ c }, other, random) {
  let playing = true
  const play = async () => {
    await openChest(c)
    while (playing) {
      const filled = c.window.slots.flatMap((stack, slot) => (stack ? slot : []))
      await c.click(filled[random.int(0, filled.length - 1)], { mode: 'shift' })
      const command = [`/pay ${other}`, '/island deposit', '/island withdraw'][random.int(0, 5)]
      if (command) await c.command(`${command} ${random.int(1, 50)}`)
    }
    await c.closeWindow()
  }
  const ended = play().catch((error) => {
    if (!(error instanceof Disconnected) && !c.socket.destroyed) throw error
  })
  return () => ((playing = false), ended)
}

async function itemsOf({ c }) {
  await openChest(c)
  const items = tally(c.window.slots)
  await c.closeWindow()
  return items
}

async function coinsIn(url) {
  const [{ held, booked }] = await query(
    url,
    `select (select sum(coins) from ledger) as booked,
      (select sum((data::json #>> '{wallet,coins}')::bigint) from documents where id like 'account/%') +
      (select coalesce(sum((data::json #>> '{sections,bank,coins}')::bigint), 0) from islands) as held`,
  )
  return { held: Number(held), booked: Number(booked) }
}

test('nothing is doubled or lost when a server is killed or suspended, the database restarts, or a client vanishes', async () => {
  const url = await postgres.create()
  const [lobby, ...hosts] = await startCluster(url, ['lobby', 'one', 'two'])
  const players = [await newOwner(lobby, 'Ola', PATIENCE), await newOwner(lobby, 'Kuba', PATIENCE)]
  const random = new Random(11, 'play')
  for (const name of ['Ola', 'Kuba']) lobby.type(`eco give ${name} 1000`)
  for (const player of players) await player.hears(/1,000 coins/)
  const items = [await itemsOf(players[0]), await itemsOf(players[1])]
  const hostOf = ({ port }) => hosts.find((host) => host.port === port)

  async function during(mishap) {
    const stops = players.map((player, n) => shuffle(player, ['Kuba', 'Ola'][n], random))
    await delay(2500)
    await mishap(() => Promise.all(stops.map((stop) => stop())))
    for (const [n, player] of players.entries()) expect(await itemsOf(player)).toEqual(items[n])
    expect(await coinsIn(url)).toEqual({ held: 2000, booked: 2000 })
  }
  async function rejoin(what) {
    const since = performance.now()
    players[0] = await Traveller.join({ port: lobby.port, name: 'Ola', ...PATIENCE })
    expect(players[0].c.worldName).not.toBe(LOBBY)
    console.log(`${what}: back on the island after ${((performance.now() - since) / 1000).toFixed(1)} s`)
  }
  async function addHost(name) {
    hosts.push(await startNode(url, name))
    await awaitOpen(lobby, 3)
  }

  await during(async (stop) => {
    await hostOf(players[0]).kill()
    await rejoin('Killed')
    await stop()
  })
  await addHost('three')
  hostOf(players[0]).type('network drain')
  await Promise.all(players.map((each) => each.arrive(() => each.port === hosts.at(-1).port)))
  hosts[1].type('network resume')

  await during(async (stop) => {
    const [sleeper, old] = [hostOf(players[0]), [...players]]
    sleeper.child.kill('SIGSTOP')
    await rejoin('Suspended')
    players[1] = await Traveller.join({ port: lobby.port, name: 'Kuba', ...PATIENCE })
    sleeper.child.kill('SIGCONT')
    expect((await sleeper.waitForExit()).code).toBe(1)
    expect(sleeper.lines.at(-1)).toContain('silent for longer than its lease')
    await stop()
    for (const { c } of old) expect(c.closed || c.disconnectReason).toBeTruthy()
  })

  await during(async (stop) => {
    await postgres.server.stop('immediate')
    for (const player of players) await player.hears(/the game is paused/)
    await delay(7000)
    await postgres.server.start()
    for (const player of players) await player.hears(/Saving works again/)
    await stop()
    expect([lobby.exit, hostOf(players[0]).exit]).toEqual([undefined, undefined])
  })

  await during(async (stop) => {
    await stop()
    const { c } = players[0]
    void c.command('/lobby')
    await c.until(() => c.transferredTo)
    c.destroy()
    await rejoin('Dropped in mid-transfer')
  })
})
