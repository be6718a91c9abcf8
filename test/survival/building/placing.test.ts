import { beforeAll, describe, expect, test } from 'vitest'
import { at, beside } from '../../../world/index.ts'
import { near, openYard, SPOT } from './yard.ts'

let yard, ola, island, kuba
beforeAll(async () => {
  ;({ ola, island } = yard = await openYard())
  kuba = await yard.game.visitor('Kuba', ola)
})

const soundsOf = ({ client }) => client.events.splice(0).flatMap((event) => (event.kind === 'sound' ? event.sound : []))

/** Brings the visitor near, long enough after any refusal to be told of the next. */
function bringVisitor() {
  kuba.standAt(at(21.5, 100, 24.5))
  yard.game.tick(20)
  kuba.messages.length = 0
  for (const player of [ola, kuba]) soundsOf(player)
}

describe('placing', () => {
  test('takes one item, and is heard by the others only', () => {
    yard.arrange({ down: 'stone' })
    bringVisitor()
    ola.hold('oak_planks', 5)
    yard.click(near('down'), 'up')
    expect([ola.held.count, soundsOf(ola), soundsOf(kuba)]).toEqual([4, [], ['block.wood.place']])
  })

  test('is free in creative mode, where only an operator places command blocks', () => {
    yard.arrange({ down: 'stone' })
    ola.player.setGameMode('creative')
    yard.placeOn('down', 'command_block')
    expect(yard.read('')).toBe('air')
    ola.player.operatorLevel = 2
    yard.placeOn('down', 'command_block')
    expect([yard.read(''), ola.held.count]).toEqual(['command_block', 1])
    ola.player.operatorLevel = 0
    ola.player.setGameMode('survival')
  })

  test('leaves the bucket of powder snow', () => {
    yard.arrange({ down: 'stone' })
    yard.placeOn('down', 'powder_snow_bucket')
    expect([yard.read(''), ola.held.item]).toEqual(['powder_snow', 'bucket'])
  })

  test.each([
    ['stone', 0.5, 'air'],
    ['oak_slab', 0.4, 'air'],
    ['oak_slab', 0.5, 'oak_slab'],
    ['torch', 0, 'torch'],
  ])('%s where the player stands %d above the floor gives %s', (item, height, expected) => {
    yard.arrange({ down: 'stone' })
    ola.standAt(at(24.5, 100 + height, 24.5))
    yard.placeOn('down', item)
    expect(yard.read('')).toBe(expected)
  })

  test('keeps components for the loot, and obeys block_state as far as it makes sense', () => {
    yard.arrange({ down: 'stone' })
    ola.hold('furnace', 1, { custom_name: 'Piec', block_state: { lit: 'true', facing: 'up', nothing: '1' } })
    yard.click(near('down'), 'up')
    expect(yard.read('', 'facing=,lit=')).toBe('furnace[facing=south,lit=true]')
    ola.hold('iron_pickaxe')
    ola.dig(SPOT)
    expect(island.entities('item').map(({ stack }) => stack.components)).toEqual([{ custom_name: 'Piec' }])
  })

  test('a bed that would cross the edge of the build area is refused whole', () => {
    const foot = at(63, 100, 0)
    island.set(beside(foot, 'down'), 'stone')
    ola.standAt(at(61.5, 100, 0.5))
    ola.hold('red_bed')
    ola.messages.length = 0
    yard.click(beside(foot, 'down'), 'up', { look: 'east' })
    expect([island.census(foot, beside(foot, 'east')), ola.held.count, ola.messages.length]).toEqual([{}, 1, 1])
    yard.click(beside(foot, 'down'), 'up', { look: 'north' })
    expect(island.nameAt(foot)).toBe('red_bed')
  })
})

describe('one item drops', () => {
  test.each([
    ['oak_door', 'down'],
    ['oak_door', ''],
    ['oak_door', 'up'],
    ['red_bed', ''],
    ['red_bed', 'north'],
    ['sunflower', 'down'],
    ['sunflower', ''],
    ['sunflower', 'up'],
    ...['torch', 'oak_sign', 'rail', 'redstone', 'lever', 'red_carpet', 'oak_sapling', 'scaffolding'].map((item) => [
      item,
      'down',
    ]),
  ])('of %s when the block at "%s" is mined', (item, path) => {
    yard.arrange({ down: 'dirt' })
    yard.placeOn('down', item)
    ola.dig(near(path))
    yard.game.tick(2)
    expect(island.items()[item]).toBe(1)
    expect(island.census(near('north'), near('up'))).toEqual({})
  })

  test('of scaffolding that is pushed out too far and lands where it cannot stand', () => {
    yard.arrange({ 'down down down': 'oak_leaves[persistent=true]', '': 'scaffolding[distance=7]' })
    yard.game.tick(40)
    expect([island.items(), island.entities('falling_block')]).toEqual([{ scaffolding: 1 }, []])
  })
})

describe('a right click', () => {
  test('swings both halves of a door, but not an iron one and not for a visitor', () => {
    yard.arrange({ down: 'stone' })
    yard.placeOn('down', 'oak_door')
    bringVisitor()
    const halves = () => ['', 'up'].map((path) => island.blockAt(near(path)).flag('open'))
    kuba.useOn(SPOT, 'west')
    expect([halves(), kuba.messages.length]).toEqual([[false, false], 1])
    yard.click(near('up'), 'south')
    expect([halves(), soundsOf(kuba)]).toEqual([[true, true], ['block.wooden_door.open']])

    yard.arrange({ down: 'stone' })
    yard.placeOn('down', 'iron_door')
    yard.click(SPOT, 'south')
    expect(halves()).toEqual([false, false])
  })

  test('opens a gate away from the player', () => {
    yard.arrange({ '': 'oak_fence_gate[facing=south]' })
    yard.click(SPOT, 'south', { look: 'north' })
    expect(yard.read('', 'facing=,open=')).toBe('oak_fence_gate[facing=north,open=true]')
  })

  test('on a block that does nothing yet says so, and places only when sneaking', () => {
    yard.arrange({ '': 'crafter' })
    bringVisitor()
    ola.hold('stone')
    yard.click(SPOT, 'up')
    kuba.useOn(SPOT, 'up')
    expect([yard.read('up'), ola.messages.at(-1)]).toEqual(['air', expect.stringContaining('crafter')])
    expect(kuba.messages).toEqual([expect.not.stringContaining('crafter')])
    yard.click(SPOT, 'up', { sneak: true })
    expect(yard.read('up')).toBe('stone')
  })

  test('takes the plant back out of a pot', () => {
    yard.arrange({ '': 'potted_azalea_bush' })
    ola.hold(null)
    yard.click(SPOT, 'up')
    expect([yard.read(''), ola.count('azalea')]).toEqual(['flower_pot', 1])
  })
})
