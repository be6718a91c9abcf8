import { LOBBY } from '../support/server-process.ts'

export const CHEST = [2, 65, 2]
export const CHEST_SLOTS = 27

/** Takes a player to their island, creating it if they have none. */
export async function settle(c) {
  if (c.worldName === LOBBY) await c.command('/island create')
  for (let tries = 0; c.worldName === LOBBY; tries++) {
    if (tries === 50) throw new Error(`${c.name} did not reach an island: ${c.messages.slice(-3)}`)
    await c.command('/island')
    await c.ticks(3)
  }
  await c.waitForChunks()
}

export async function openChest(c) {
  await c.useOn(CHEST, { face: 'west' })
  await c.until(() => c.window, { what: 'the chest to open' })
}

export const chestOf = (c) => c.window.slots.slice(0, CHEST_SLOTS)
const onGround = (c) => [...c.entities.values()].filter(({ type }) => type === 'item').map((e) => e.metadata.item)

/** Every item on a player's own island and on them, as of one tick. Leaves the chest open. */
export async function census(c) {
  if (c.worldName === LOBBY) throw new Error(`${c.name} is not on an island: ${c.messages.slice(-3)}`)
  await c.waitForChunks()
  await openChest(c)
  return [...chestOf(c), ...c.inventory.slice(1), c.cursor, ...onGround(c)]
}

/** Totals by item name. */
export function tally(stacks) {
  const totals = {}
  for (const stack of stacks) if (stack) totals[stack.name] = (totals[stack.name] ?? 0) + stack.count
  return totals
}

/** Leaves a change that only the save at the stop can hold, if the server is stopped at once. */
export async function takeIce(server) {
  const c = await server.join('Ola')
  await settle(c)
  await openChest(c)
  await c.click(0, { mode: 'shift' })
  return c
}

/** Where the starter chest's ice is, by what Ola sees on joining. */
export async function findIce(server) {
  const c = await server.join('Ola')
  await c.waitForChunks()
  await openChest(c)
  const found = { chest: tally(c.window.slots.slice(0, CHEST_SLOTS)).ice ?? 0, carried: tally(c.inventory).ice ?? 0 }
  await c.close()
  return found
}
