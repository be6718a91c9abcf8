import { expect } from 'vitest'
import { at, beside, NORMALS, opposite } from '../../../world/index.ts'
import { onStoneFloor } from '../../support/scene.ts'

export const STILL = { settings: { world: { randomTickSpeed: 0 }, islands: { catchUpDays: 0 } } }

/** On the floor, three blocks south of Ola. */
export const SPOT = at(20, 100, 23)

export const workshop = (options) => onStoneFloor({ ...STILL, ...options })

/** `coal 3`, `coal` for one, or null; any other value is a stack already. */
export function stack(text) {
  if (typeof text !== 'string') return text
  const [item, count = 1] = text.split(' ')
  return { item, count: Number(count) }
}

export const holding = (...stacks) => ({ items: stacks.map(stack) })

export const potion = (id, item = 'potion') => ({ item, count: 1, components: { potion_contents: { potion: id } } })

/** A container's slots as `coal 3` or null, without the empty ones at the end. */
export function slotsAt(island, pos) {
  const slots = (island.dataAt(pos).items ?? []).map((each) => each && `${each.item} ${each.count}`)
  return slots.slice(0, slots.findLastIndex(Boolean) + 1)
}

/** Powers the block for a tick, from that side, and waits until a dispenser has acted. */
export function pulse({ game, island }, pos, side = 'down') {
  const before = String(island.blockAt(beside(pos, side)))
  island.set(beside(pos, side), 'redstone_block')
  game.tick()
  island.set(beside(pos, side), before)
  game.tick(3)
}

const YAWS = { south: 0, west: 90, north: 180, east: 270 }

/** Places an item at `pos` as a sneaking player does: against the block on that side, looking that way. */
export function build(who, item, pos, { against = 'down', looking = 'south' } = {}) {
  const { x, z } = NORMALS[looking]
  who.standAt(at(pos.x + 0.5 - x, pos.y + 2.5, pos.z + 0.5 - z), { yaw: YAWS[looking], pitch: 0 })
  who.hold(item)
  who.sneak()
  who.useOn(beside(pos, against), opposite(against))
  who.sneak(false)
  expect(who.held, `${item} at ${JSON.stringify(pos)}: ${who.warnings.join()}`).toBe(null)
}

/** Opens a container, and puts stacks into its first slots by hand. */
export function load(who, pos, ...stacks) {
  who.standAt(at(pos.x + 0.5, pos.y + 3, pos.z + 0.5))
  who.useOn(pos)
  stacks.forEach((each, slot) => {
    if (!each) return
    who.player.inventory.set(41, stack(each))
    who.click(slot)
  })
  who.closeWindow()
}

/** Sends a player to the lobby until the island has unloaded, and back. */
export async function unloadAndReturn(who) {
  const { game } = who
  const { loaded } = game.parts.skyblock
  await who.command('lobby')
  loaded.get(game.recordOf(who)).emptyTicks = Infinity
  await game.settle()
  await game.run(2)
  expect(loaded.get(game.recordOf(who))).toBeUndefined()
  await who.command('island home')
}
