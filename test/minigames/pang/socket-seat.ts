import { expect } from 'vitest'
import { painted } from './cabinet-keys.ts'

/** Takes a strict client into Pang. Each `keys` of the result is exactly one tick, however slow the socket is. */
export async function sit(server, c) {
  await server.travel(c, '/pang')
  const player = server.playerOf(c)
  const { pump } = c.options
  const { inbox } = player.client.session
  async function keys(...held) {
    c.options.pump = () => inbox.entries.length > 0 && pump()
    await c.keys(...held)
    c.options.pump = pump
  }
  return { c, keys, machine: server.game.parts.pang.machineOf(player) }
}

/** Waits, with no tick passing, until the picture rebuilt from the wire is the one that the machine paints. */
export const sees = (c, machine) =>
  expect.poll(() => Buffer.compare(c.screen.pixels, painted(machine)), { interval: 5, timeout: 10_000 }).toBe(0)
