/** What a strict client holds, in forms that are short to compare. */
import { expect } from 'vitest'
import { positionsBetween } from '../support/test-world.ts'

/** A client's or the game's stack as `3 dirt`, or null. */
export const brief = (stack) => (stack ? `${stack.count} ${stack.name ?? stack.item}` : null)

export const entitiesOf = (c, type) => [...c.entities.values()].filter((entity) => entity.type === type)

export const droppedItems = (c) => entitiesOf(c, 'item').map(({ metadata }) => brief(metadata.item))

/** The inventory's slots, with the lobby's three items as empty ones. */
export const ownSlots = (c) =>
  c.inventory.map((stack, slot) => (c.worldName === 'wyspa:lobby' && slot >= 42 && slot < 45 ? null : stack))

export const carried = (c) => ownSlots(c).filter(Boolean).map(brief)

/** The commands that the chat lines so far offer to run. */
export function clickableCommands(c) {
  const within = (text) =>
    typeof text === 'object' && text !== null
      ? [...(text.action === 'run_command' ? [text.command] : []), ...Object.values(text).flatMap(within)]
      : []
  return c.received('system_chat').flatMap(({ content }) => within(content))
}

/** No ghost blocks: within the box, the client has the server's every block state. */
export function expectSameBlocks(server, c, from, to) {
  const world = server.worldOf(c)
  const wrong = positionsBetween(from, to).filter((pos) => c.blockAt(pos).stateId !== world.blockAt(pos).id)
  expect(wrong).toEqual([])
}

export function expectSameEntities(server, c, type) {
  const real = server.worldOf(c).entities(type)
  expect(
    entitiesOf(c, type)
      .map(({ id }) => id)
      .sort(),
  ).toEqual(real.map(({ id }) => id).sort())
  for (const { id, position } of real)
    for (const axis of ['x', 'y', 'z']) expect(c.entities.get(id).position[axis]).toBeCloseTo(position[axis], 1)
}
