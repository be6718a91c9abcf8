import { beforeAll, beforeEach, describe, expect, test } from 'vitest'
import { blockState, blockTypes, registryId } from '../../../data/index.ts'
import { spillItems } from '../../../survival/entities/drops.ts'
import { ADMIN, at, NATURE, Random } from '../../../world/index.ts'
import { cell, clear, openBench } from './bench.ts'

const DUST = 'redstone_wire'
const LEVER = 'lever[face=floor]'
/** Diodes that lead east. */
const REPEATER = 'repeater[facing=west]'
const COMPARATOR = 'comparator[facing=west]'

let bench, game, ola, island, row, read, trace, click
beforeAll(async () => void ({ game, ola, island, row, read, trace, click } = bench = await openBench()))
beforeEach(() => void clear(bench))

const levels = (count, y = 0) => Array.from({ length: count }, (_, x) => read(cell(x + 1, y), 'power'))
const drop = (pos, item, count = 1) =>
  island.world.edit(NATURE, (edit) => spillItems(ola.player.game, edit, pos, [{ item, count }], false))
const sounds = () => bench.saw('sound').map(({ sound }) => sound)

describe('dust', () => {
  test('loses a level a block, at once, and takes the stronger of two sources', () => {
    row([LEVER, ...Array(16).fill(DUST)])
    click(cell(0))
    expect(levels(16)).toEqual([15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0])
    island.set(cell(17), 'redstone_block')
    expect(levels(16)).toEqual([15, 14, 13, 12, 11, 10, 9, 8, 8, 9, 10, 11, 12, 13, 14, 15])
    click(cell(0))
    expect(levels(16)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15])
  })

  test.each([
    ['stone', 'air', [14, 13]],
    ['glass', 'air', [14, 0]],
    ['stone', 'stone', [0, 0]],
    ['stone', 'glass', [14, 13]],
  ])('over a step of %s, with %s overhead', (step, roof, expected) => {
    row(['redstone_block', DUST, step, DUST])
    row([roof, DUST], cell(1, 1))
    expect([read(cell(2, 1), 'power'), read(cell(3), 'power')]).toEqual(expected)
  })

  test('powers what it points at and lies on, and through a block all but dust', () => {
    row(['redstone_block', DUST, DUST, 'stone', DUST])
    const lamps = [cell(2, -1), cell(3, 0, -1), cell(2, 0, 1), cell(2, 1)]
    for (const pos of lamps) island.set(pos, 'redstone_lamp')
    expect(lamps.map((pos) => read(pos, 'lit'))).toEqual([true, true, false, false])
    expect(read(cell(4), 'power')).toBe(0)
  })

  test('agrees with the distance to the nearest source, whatever is changed', () => {
    const random = new Random(3, 'dust')
    const cells = Array.from({ length: 60 }, (_, i) => [i % 20, Math.floor(i / 20)])
    for (let change = 0; change < 250; change++) {
      const [x, z] = cells[random.int(0, 59)]
      island.set(cell(x, 0, z), random.oneIn(25) ? 'redstone_block' : random.oneIn(6) ? 'air' : DUST)
      if (change % 10 > 0) continue
      game.tick()
      for (const [x, z] of cells.filter(([x, z]) => island.nameAt(cell(x, 0, z)) === DUST)) {
        const around = [cell(x - 1, 0, z), cell(x + 1, 0, z), cell(x, 0, z - 1), cell(x, 0, z + 1)]
        const offers = around.map((pos) => (island.nameAt(pos) === 'redstone_block' ? 16 : (read(pos, 'power') ?? 0)))
        expect(read(cell(x, 0, z), 'power')).toBe(Math.max(1, ...offers) - 1)
      }
    }
  })
})

describe('timing', () => {
  test('a torch inverts after 2 ticks and charges the block above', () => {
    row(['stone', 'redstone_wall_torch[facing=east]'])
    island.set(cell(1, 1), 'stone')
    island.set(cell(2), 'glass')
    island.set(cell(2, 1), DUST)
    expect(read(cell(2, 1), 'power')).toBe(15)
    island.set(cell(0, 1), 'lever[face=floor,powered=true]')
    expect(trace(cell(1), 'lit', 3)).toBe('#..')
  })

  test('a torch that feeds itself burns out after eight flashes, and recovers', () => {
    game.tick(60)
    row(['stone', 'redstone_wall_torch[facing=east]'])
    row([DUST, 'stone'], cell(0, 1))
    expect(trace(cell(1), 'lit', 60)).toBe(`#..${'##..'.repeat(7)}`.padEnd(60, '.'))
    expect(bench.saw('blockCue').map(({ cue }) => cue)).toEqual(['torchBurnout'])
    expect(trace(cell(1), 'lit', 140)).toContain('#')
  })

  test.each([1, 2, 3, 4])('a repeater at %i delays a short pulse and stretches it', (delay) => {
    row(['', `repeater[facing=west,delay=${delay}]`])
    island.set(cell(0), 'redstone_block')
    island.set(cell(0), 'air')
    expect(trace(cell(1), 'powered', 17)).toBe(('.'.repeat(2 * delay - 1) + '#'.repeat(2 * delay)).padEnd(17, '.'))
  })

  test('a repeater is locked from the side', () => {
    row([LEVER, REPEATER])
    island.set(cell(1, 0, 1), 'repeater[facing=south]')
    island.set(cell(1, 0, 2), 'redstone_block')
    game.tick(2)
    click(cell(0))
    expect([read(cell(1), 'locked'), trace(cell(1), 'powered', 4)]).toEqual([true, '....'])
    island.set(cell(1, 0, 2), 'air')
    expect(trace(cell(1), 'powered', 5)).toBe('...##')
  })

  test('of two repeaters due together, the one that locks the other goes first', () => {
    row(['', REPEATER])
    island.set(cell(1, 0, 1), 'repeater[facing=south]')
    island.set(cell(0), 'redstone_block')
    island.set(cell(1, 0, 2), 'redstone_block')
    expect(trace(cell(1), 'powered', 4)).toBe('....')
  })

  test('an observer gives 2 ticks, 2 ticks after a change, which a comparator misses', () => {
    row(['', 'observer[facing=west]', COMPARATOR])
    island.set(cell(0), 'dirt')
    expect(trace(cell(1), 'powered', 6)).toBe('.##...')
    island.set(cell(0), 'air')
    expect(trace(cell(2), 'powered', 8)).toBe('........')
  })

  test('two observers face to face are a clock of 6 ticks', () => {
    row(['observer[facing=east]', 'observer[facing=west]'])
    expect(trace(cell(0), 'powered', 14)).toBe('.##....##....#')
  })

  test.each([
    ['stone_button', 20],
    ['cherry_button', 30],
  ])('a %s stays in for %i ticks, and its lamp 4 more', (button, ticks) => {
    row([`${button}[face=floor]`, 'redstone_lamp'])
    click(cell(0))
    expect(game.tickUntil(() => !read(cell(0), 'powered')) + 1).toBe(ticks)
    expect(game.tickUntil(() => !read(cell(1), 'lit'))).toBe(4)
  })
})

describe('a comparator', () => {
  test('compares and subtracts', () => {
    row(['redstone_block', DUST, DUST, COMPARATOR, DUST])
    row([DUST, DUST, DUST, DUST, 'redstone_block'], cell(3, 0, 2))
    island.set(cell(3, 0, 1), DUST)
    game.tick(2)
    expect(read(cell(4), 'power')).toBe(14)
    click(cell(3))
    expect(read(cell(4), 'power')).toBe(3)
    click(cell(3))
    island.set(cell(3, 0, 1), 'redstone_block')
    game.tick(2)
    expect(read(cell(4), 'power')).toBe(0)
  })

  test.each([[['', 'barrel']], [['barrel', 'stone']]])('follows a container in %j', (blocks) => {
    row([...blocks, COMPARATOR, DUST])
    const items = Array.from({ length: 27 }, (_, slot) => (slot < 14 ? { item: 'dirt', count: 64 } : null))
    island.world.edit(ADMIN, (edit) => edit.setContents(cell(blocks.indexOf('barrel')), { items }))
    game.tick(2)
    expect(read(cell(3), 'power')).toBe(8)
    island.set(cell(blocks.indexOf('barrel')), 'air')
    game.tick(2)
    expect(read(cell(3), 'power')).toBe(0)
  })

  test('reads the turn of a frame through its wall', () => {
    row(['', 'stone', COMPARATOR, DUST])
    bench.build('item_frame', cell(0), { on: 'east' })
    ola.hold('stick')
    for (let clicks = 0; clicks < 3; clicks++) ola.useEntity(island.entities('item_frame')[0])
    game.tick(2)
    expect(read(cell(3), 'power')).toBe(3)
  })
})

describe('sensors', () => {
  test.each([
    ['stone', 0, 15],
    ['oak', 15, 15],
    ['light_weighted', 3, 1],
    ['heavy_weighted', 1, 1],
  ])('a %s plate gives %i for three items and %i for a player', (kind, forItems, forPlayer) => {
    row([`${kind}_pressure_plate`, DUST])
    ola.standAt(cell(0.5, 0, 0.5))
    game.tick()
    expect(levels(1)).toEqual([forPlayer])
    ola.standAt(cell(0.5, 0, 5.5))
    game.tick(20)
    expect(levels(1)).toEqual([0])
    for (const item of ['dirt', 'stick', 'bone']) drop(cell(0), item)
    game.tick(30)
    expect(levels(1)).toEqual([forItems])
  })

  function shoot(target, archer = ola) {
    archer.standAt(cell(0.5, 0, 3.5))
    archer.hold('bow')
    archer.give('arrow')
    archer.useItemFor(20, target)
    game.tick(3)
  }

  test.each([
    ['oak_button', true],
    ['stone_button', false],
  ])('an arrow in a %s holds it in: %s', (button, held) => {
    island.set(cell(0, 1, -1), 'stone')
    island.set(cell(0, 1), `${button}[face=wall,facing=south]`)
    shoot(cell(0.5, 1.5, 0))
    expect(trace(cell(0, 1), 'powered', 70)).toBe((held ? '#' : '.').repeat(70))
  })

  test('a target gives more near its middle, for a second', () => {
    island.set(cell(0, 1), 'target')
    shoot(cell(0.5, 1.5, 1))
    expect(read(cell(0, 1), 'power')).toBeGreaterThan(11)
    game.tick(20)
    expect(read(cell(0, 1), 'power')).toBe(0)
    shoot(cell(0.9, 1.5, 1))
    expect(read(cell(0, 1), 'power')).toBeOneOf([1, 2, 3, 4, 5, 6])
  })

  test('string between two hooks powers both', () => {
    row(['redstone_lamp', 'tripwire_hook[facing=east]', '', '', '', 'stone'])
    island.set(cell(4), 'tripwire_hook[facing=west]')
    for (const x of [2, 3]) bench.build('string', cell(x))
    expect([1, 2, 3, 4].map((x) => read(cell(x), 'attached'))).toEqual([true, true, true, true])
    ola.standAt(cell(2.5, 0, 0.5))
    game.tick()
    expect([read(cell(0), 'lit'), read(cell(4), 'powered')]).toEqual([true, true])
    ola.standAt(cell(2.5, 0, 3.5))
    game.tick(10)
    ola.dig(cell(3))
    expect([read(cell(1), 'powered'), read(cell(1), 'attached'), read(cell(2), 'attached')]).toEqual([
      false,
      false,
      false,
    ])
  })

  test('a daylight sensor follows the sun, or the night', () => {
    row(['daylight_detector', DUST])
    const levelAt = (dayTime) => {
      island.world.edit(ADMIN, (edit) => edit.setSky({ dayTime, weather: { kind: 'clear', until: 1e9 } }))
      game.tick(21)
      return levels(1)[0]
    }
    expect([6000, 1000, 18_000].map(levelAt)).toEqual([15, 10, 0])
    click(cell(0))
    expect([18_000, 6000].map(levelAt)).toEqual([11, 0])
  })

  test('a trapped chest gives a level for each who looks in', () => {
    row(['trapped_chest', DUST])
    click(cell(0))
    expect(levels(1)).toEqual([1])
    ola.closeWindow()
    expect(levels(1)).toEqual([0])
  })

  test('a visitor works nothing, by hand, foot, item or arrow; a member does', async () => {
    const parts = [LEVER, 'oak_button[face=floor]', REPEATER, COMPARATOR, 'note_block', 'daylight_detector']
    row([...parts, 'oak_pressure_plate', 'tripwire'], cell(3, 0, 1))
    island.set(cell(0, 1), 'target')
    game.tick(21)
    const states = () =>
      [cell(0, 1), ...Array.from({ length: 8 }, (_, x) => cell(3 + x, 0, 1))].map((pos) => island.blockAt(pos))
    const changedBy = (player) => {
      const [before, changed] = [states(), new Set()]
      const note = () => states().forEach((state, index) => state !== before[index] && changed.add(index))
      parts.forEach((_, x) => (click(cell(3 + x, 0, 1), player), note()))
      for (const x of [9.5, 10.5]) {
        player.standAt(cell(x, 0, 1.5), { pitch: 90 })
        player.hold('dirt')
        player.act({ kind: 'dropHeld', all: true })
        game.tick(12)
        note()
      }
      shoot(cell(0.5, 1.5, 1), player)
      note()
      return [...changed].sort()
    }
    const [kuba, ala] = [await game.visitor('Kuba', ola), await game.member('Ala', ola)]
    ola.standAt(cell(18.5, 0, 5.5))
    expect(changedBy(kuba)).toEqual([])
    await kuba.quit()
    expect(changedBy(ala)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8])
    await ala.quit()
  })
})

describe('what power works', () => {
  test.each(['iron_door', 'oak_door', 'iron_trapdoor', 'oak_fence_gate'])('%s opens and shuts', (item) => {
    row([LEVER])
    bench.build(item, cell(1))
    const top = item.endsWith('_door') ? cell(1, 1) : cell(1)
    click(cell(0))
    expect([read(cell(1), 'open'), read(top, 'open')]).toEqual([true, true])
    click(cell(0))
    expect([read(cell(1), 'open'), read(top, 'open'), ola.warnings]).toEqual([false, false, []])
  })

  test('TNT is lit, once', () => {
    row([LEVER, 'tnt'])
    click(cell(0))
    expect([island.nameAt(cell(1)), island.entities('tnt').length]).toEqual(['air', 1])
  })

  test('a copper bulb turns over at each pulse', () => {
    row([LEVER, 'copper_bulb'])
    expect([1, 2, 3, 4].map(() => (click(cell(0)), read(cell(1), 'lit')))).toEqual([true, true, false, false])
  })

  test('a note block is tuned, struck and powered, and is silent under a block', () => {
    island.set(cell(1, -1), 'gold_block')
    row([LEVER])
    bench.build('note_block', cell(1))
    for (let clicks = 0; clicks < 12; clicks++) click(cell(1))
    ola.client.events.length = 0
    ola.act({ kind: 'dig', stage: 'start', pos: cell(1) })
    click(cell(0))
    island.set(cell(1, 1), 'stone')
    click(cell(1))
    const notes = bench.saw('sound').filter(({ category }) => category === 'record')
    expect(notes.map(({ sound, pitch }) => `${sound} ${pitch}`)).toEqual(Array(2).fill('block.note_block.bell 1'))
    expect(read(cell(1), 'instrument')).toBe('bell')
  })

  test('every switch has a sound that clients know', () => {
    for (const { name } of blockTypes.filter(({ name }) => /_(button|pressure_plate)$/.test(name))) {
      const button = blockState(name).has('face')
      island.set(cell(0), button ? `${name}[face=floor,powered=true]` : name)
      if (button) island.world.edit(ADMIN, (edit) => edit.cue(cell(0), 1))
      else ola.standAt(at(20.5, 100, 20.5))
      game.tick()
    }
    expect(sounds().length).toBeGreaterThan(25)
    expect(sounds().filter((sound) => registryId('sound_event', sound) === undefined)).toEqual([])
  })
})
