import { describe, expect, test, vi } from 'vitest'
import { MAX_WAITING_STACKS } from '../../../survival/inventory/screen.ts'
import { above, at } from '../../../world/index.ts'
import { double, filled, key, left, shift, stage, toss } from './examples.ts'
import { EAST, HERE, room, stack } from './room.ts'

function doubleChest(top = {}, bottom = {}) {
  const made = room()
  made.blocks.set(HERE, 'chest[facing=south]', top)
  made.blocks.set(EAST, 'chest[facing=south,type=left]', bottom)
  return made
}

describe('opening', () => {
  test.each([
    ['chest', 'generic_9x3', 'container.chest', 63],
    ['trapped_chest', 'generic_9x3', 'container.chest', 63],
    ['waxed_oxidized_copper_chest', 'generic_9x3', 'container.chest', 63],
    ['barrel', 'generic_9x3', 'container.barrel', 63],
    ['crafting_table', 'crafting', 'container.crafting', 46],
  ])('%s', (block, menu, translate, size) => {
    const { ola } = room({ block })
    ola.open()
    expect([ola.client.window, ola.client.slots.length]).toEqual([{ menu, title: { translate } }, size])
  })

  test('a double chest shows its right half on top, from either half', () => {
    const { ola } = doubleChest({ items: [stack('dirt 1')] }, { items: [stack('sand 1')] })
    for (const pos of [HERE, EAST]) {
      ola.open(pos)
      expect(ola.client.window).toEqual({ menu: 'generic_9x6', title: { translate: 'container.chestDouble' } })
      expect(ola.view()).toEqual({ 0: 'dirt 1', 27: 'sand 1' })
    }
  })

  test("a chest's name titles the window and outlasts clicks", () => {
    const components = { custom_name: 'Tools' }
    const { ola, blocks } = doubleChest({}, { items: [stack('sand 1')], components })
    ola.open()
    ola.click(left(27))
    expect(ola.client.window.title).toBe('Tools')
    expect(blocks.dataAt(EAST)).toEqual({ items: Array(27).fill(null), components })
  })

  test.each(
    Object.entries({ stone: false, soul_sand: false, glass: true, oak_leaves: true, oak_slab: true, chest: true }),
  )('with %s on the other half: %s', (block, opens) => {
    const { ola, blocks } = doubleChest()
    blocks.set(above(EAST), block)
    ola.open()
    expect(ola.client.window !== undefined).toBe(opens)
  })

  test.each([
    ['chest', 'open'],
    ['crafting_table', 'use'],
  ])('a %s needs the gate to allow %s, throughout', (block, kind) => {
    const { ola, denied, sync } = room({ block })
    ola.open()
    denied.add(kind)
    sync()
    expect(ola.client.window).toBeUndefined()
    ola.open()
    expect([ola.client.window, ola.client.messages.length]).toEqual([undefined, 1])
  })

  test('chests cannot be emptied into the items that wait for room', () => {
    const { ola, blocks, denied } = room({ block: 'chest' })
    denied.add('drop')
    ola.fill(filled(9, 44))
    for (let round = 0; round < MAX_WAITING_STACKS + 5; round++) {
      blocks.set(HERE, 'chest', { items: [stack('dirt 1')] })
      ola.open()
      if (ola.client.window) ola.click(left(0))
      ola.close()
    }
    expect(ola.player.inventory.waitingStacks).toBe(MAX_WAITING_STACKS)
    expect(ola.client.messages[0]).toContain('waiting for room')
  })
})

describe('sharing and refusals', () => {
  test('two players see each other, and only the first gets a stack', () => {
    const { ola, join } = doubleChest({ items: [stack('diamond 3')] })
    const kuba = join('Kuba')
    ola.open()
    kuba.open(EAST)
    ola.player.screen.click(left(0))
    kuba.click(left(0))
    ola.click(left(53))
    expect([ola.view(), kuba.view()]).toEqual([{ 53: 'diamond 3' }, { 53: 'diamond 3' }])
  })

  test.each([
    ['take 1', [left(0), double(5)], { 27: 'dirt 2', cursor: 'dirt 1' }],
    ['take', [left(0), shift(0), key(0, 0), toss(0)], { 0: 'dirt 1', 27: 'dirt 2' }],
    ['drop', [toss(27, true)], { 0: 'dirt 1', 27: 'dirt 2' }],
    ['open', [shift(0)], {}],
  ])('a click does nothing once "%s" is refused', (kind, clicks, shown) => {
    const { ola, denied, ground } = doubleChest({ items: [stack('dirt 1')] }, { items: [stack('dirt 2')] })
    ola.open()
    const { resends } = ola.client
    denied.add(kind)
    ola.click(...clicks)
    expect([ola.view(), ground(), ola.client.resends]).toEqual([shown, [], resends + 1])
  })

  test('a refusal for one half leaves the other half alone', () => {
    const { ola, denied } = doubleChest({ items: [stack('dirt 1')] }, { items: [stack('dirt 2')] })
    ola.open()
    ola.player.inventory.set(41, stack('dirt 1'))
    denied.add('take 1')
    ola.click(double(5))
    expect(ola.view()).toEqual({ 0: 'dirt 1', 27: 'dirt 2', cursor: 'dirt 1' })
  })
})

describe('closing', () => {
  test('returns the cursor, then the grid, and throws what does not fit', () => {
    const { ola, ground } = room({ block: 'crafting_table' })
    ola.open()
    ola.fill({ ...filled(10, 44), 9: 'sand 2', cursor: 'dirt 3' })
    ola.close()
    expect([ola.view(), ground()]).toEqual([{ ...filled(9, 43), 44: 'dirt 3' }, ['sand 2']])
  })

  test('quitting throws nothing, and the items come back when there is room', () => {
    const { ola, ground } = room()
    ola.fill({ ...filled(9, 44), 1: 'sand 2' })
    const again = ola.rejoin()
    again.click(toss(20, true))
    expect([again.view()[20], ground()]).toEqual(['sand 2', ['stone 64']])
  })

  test('forgets a drag', () => {
    const { ola } = room()
    ola.fill({ cursor: 'dirt 3' })
    ola.click(stage('start'))
    ola.close()
    ola.click(left(36))
    expect(ola.view()).toEqual({ cursor: 'dirt 3' })
  })

  test('a broken half spills its own items, and its window closes even if a chest replaces it at once', () => {
    const { ola, blocks, ground, sync } = doubleChest({ items: [stack('dirt 1')] }, { items: [null, stack('sand 2')] })
    ola.open()
    blocks.set(EAST, 'air')
    expect(blocks.blockAt(HERE).choice('type')).toBe('single')
    blocks.set(EAST, 'chest[facing=south,type=left]')
    sync()
    expect([ola.client.window, ground(), blocks.dataAt(HERE)]).toEqual([
      undefined,
      ['sand 2'],
      { items: [stack('dirt 1')] },
    ])
  })

  test.each([
    [9.4, true],
    [9.6, false],
  ])('at z %s a window is still open: %s', (z, open) => {
    const { ola, sync } = room({ block: 'barrel' })
    ola.open()
    ola.player.body.moveTo({ ...at(0.5, 63, z), yaw: 0, pitch: 0 })
    sync()
    expect(ola.client.window !== undefined).toBe(open)
  })
})

describe('lids', () => {
  test('a double chest counts its lookers, and sounds for the first and the last', () => {
    const { ola, join } = doubleChest()
    const kuba = join('Kuba')
    ola.open()
    kuba.open()
    kuba.rejoin()
    ola.close()
    expect(ola.saw('blockAction').map(({ value }) => value)).toEqual([1, 1, 2, 2, 1, 1, 0, 0])
    expect(ola.saw('sound').map(({ sound, at }) => [sound, at.x])).toEqual([
      ['block.chest.open', 1],
      ['block.chest.close', 1],
    ])
  })

  test('a barrel is open while someone looks, and shuts by itself if it was saved open', () => {
    const { ola, world, load } = room({ block: 'barrel' })
    ola.open()
    for (let tick = 0; tick < 150; tick++) world.step()
    const loaded = load(world.capture(true))
    expect(loaded.blockAt(HERE).flag('open')).toBe(true)
    for (let tick = 0; tick < 100; tick++) loaded.step()
    ola.close()
    expect([world, loaded].map((each) => each.blockAt(HERE).flag('open'))).toEqual([false, false])
  })
})

test('slots are sent only after a change, a click or a request', () => {
  const { ola, sync } = room({ block: 'chest' })
  ola.open()
  const showSlots = vi.spyOn(ola.client, 'showSlots')
  ola.send({ kind: 'selectSlot', slot: 3 })
  sync()
  ola.click(left(0))
  ola.player.screen.resend()
  sync()
  sync()
  expect(showSlots.mock.calls.map(([, , force]) => force)).toEqual([false, true])
})

test.each([[{ items: [stack('gizmo 1')] }], [{ items: Array(28).fill(null) }]])(
  'damaged contents fail a load',
  (data) => {
    const { world, blocks, load } = room()
    blocks.set(HERE, 'chest', data)
    expect(() => load(world.capture(true))).toThrow(/damaged chest/)
  },
)
