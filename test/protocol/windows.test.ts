import { expect, test } from 'vitest'
import { clickOf } from '../../protocol/play/clicks.ts'
import { packetNames } from '../../protocol/wire/layouts.ts'
import { fakeGame } from './fake-game.ts'
import { creativeBytes, EVERY_COMPONENT } from './stacks.ts'

const dirt = { item: 'dirt', count: 5 }

/** A player with these slots filled. `sent()` names the slot packets since it was last called. */
async function holding(stacks) {
  const joined = await (await fakeGame()).join()
  const { c, client, player } = joined
  client.showSlots(Object.assign(player.slots, stacks), null)
  let seen = 0
  const sent = async () => {
    await c.sync()
    const names = c.packets.slice(seen).map(({ name }) => name)
    seen = c.packets.length
    return names.filter((name) => /^(set_slot|set_cursor_item|window_items)$/.test(name))
  }
  await sent()
  return { ...joined, slots: player.slots, sent }
}

/** The strict client's next tick is the one in which the game answers. */
function answer(client, slots, cursor) {
  const nextIntent = client.nextIntent.bind(client)
  client.nextIntent = () => {
    const intent = nextIntent()
    if (intent?.kind === 'click') client.showSlots(slots, cursor)
    return intent
  }
}

test('a click that the client predicted rightly needs no answer', async () => {
  const { c, client, slots, sent, intents } = await holding({ 9: dirt })
  answer(client, slots.with(9, null), dirt)
  await c.click(9)
  expect(intents).toEqual([{ kind: 'click', click: { type: 'pick', slot: 9, button: 'left' } }])
  expect(await sent()).toEqual([])
  await c.close()
})

test('a refused click is undone, even if the game says nothing', async () => {
  const { c, sent } = await holding({ 9: dirt })
  await c.click(9)
  expect(await sent()).toEqual(['set_slot', 'set_cursor_item'])
  expect([c.inventory[9].count, c.cursor]).toEqual([5, null])
  await c.close()
})

test('a claim with hashed components is resent, and a stale state id resends everything', async () => {
  const worn = { item: 'iron_sword', count: 1, components: { damage: 3 } }
  const { c, client, slots, sent } = await holding({ 9: worn })
  answer(client, slots.with(9, null), worn)
  await c.click(9)
  expect(await sent()).toEqual(['set_cursor_item'])
  await c.click(10, { stateId: 999 })
  expect(await sent()).toEqual(['window_items'])
  await c.close()
})

test('a drop that the game does not make is undone', async () => {
  const { c, intents } = await holding({ 38: dirt })
  await c.selectSlot(2)
  await c.drop({ stack: true })
  expect([intents.at(-1), c.heldItem.count]).toEqual([{ kind: 'dropHeld', all: true }, 5])
  await c.close()
})

test('windows open and close, and clicks in a closed one are passed over', async () => {
  const { c, client, slots, sent, intents } = await holding({})
  const open = () => {
    client.openWindow('generic_9x3', { translate: 'container.chest' })
    client.showSlots(Array(63).fill(null).with(0, dirt), null)
  }
  open()
  expect([await sent(), c.window.type, c.window.slots[0].name]).toEqual([['window_items'], 'generic_9x3', 'dirt'])
  c.click(0)
  client.closeWindow()
  client.showSlots(slots, null)
  expect([await sent(), intents]).toEqual([['window_items'], []])
  open()
  await sent()
  await c.click(63, { mode: 'shift' })
  await c.closeWindow()
  expect([await sent(), intents]).toEqual([['window_items'], [{ kind: 'closeWindow' }]])
  await c.close()
})

test('a client can read every component that we send', async () => {
  const stacks = Object.entries(EVERY_COMPONENT).map(([name, value]) => ({ ...dirt, components: { [name]: value } }))
  const { c, client } = await holding({})
  for (const stack of stacks) client.showSlots(Array(46).fill(null).with(9, stack), null)
  await c.sync()
  expect(c.received('set_slot')).toHaveLength(stacks.length)
  await c.close()
})

test('the creative inventory moves a stack unchanged', async () => {
  const potion = { item: 'potion', count: 1, components: { potion_contents: 'minecraft:luck' } }
  const { c, intents } = await holding({ 9: potion })
  const id = packetNames('play', 'toServer').indexOf('set_creative_slot')
  c.sendRaw(Buffer.of(id, 0, 9, 0))
  c.sendRaw(Buffer.concat([Buffer.of(id, 0, 10), creativeBytes(potion)]))
  c.sendRaw(Buffer.of(id, 0xff, 0xff, 1, 1, 1, 0, 28, 1, 0))
  await c.sync()
  expect(intents).toEqual([
    { kind: 'creativeSlot', slot: 9, stack: null },
    { kind: 'creativeSlot', slot: 10, stack: potion },
    { kind: 'unsupportedItem', component: 'tool' },
  ])
  await c.close()
})

test.each([
  [0, 1, 5, { type: 'pick', slot: 5, button: 'right' }],
  [0, 0, -999, { type: 'dropCursor', button: 'left' }],
  [0, 0, -1, undefined],
  [1, 1, 5, { type: 'shift', slot: 5 }],
  [2, 8, 5, { type: 'swap', slot: 5, with: 8 }],
  [2, 40, 5, { type: 'swap', slot: 5, with: 'offhand' }],
  [2, 9, 5, undefined],
  [3, 2, 5, { type: 'clone', slot: 5 }],
  [4, 1, 5, { type: 'throw', slot: 5, all: true }],
  [4, 0, -999, undefined],
  [5, 0, -999, { type: 'drag', stage: 'start', slot: -999, button: 'left' }],
  [5, 5, 5, { type: 'drag', stage: 'add', slot: 5, button: 'right' }],
  [5, 10, -999, { type: 'drag', stage: 'end', slot: -999, button: 'middle' }],
  [5, 3, 5, undefined],
  [6, 0, 5, { type: 'collect', slot: 5, reverse: false }],
])('mode %i with button %i on slot %i', (mode, mouseButton, slot, click) => {
  expect(clickOf({ mode, mouseButton, slot })).toEqual(click)
})
