import { describe, expect, test } from 'vitest'
import { ADMIN, place } from '../../../world/index.ts'
import { stateOf } from '../../support/test-world.ts'
import { cell, openBench, STILL } from './bench.ts'

/** Runs `check` on the machine as built, after an unload, and after a restart. */
async function throughSaves(bench, check) {
  check(bench)
  check((bench = await bench.unload()))
  check(await bench.restart())
}

describe('built block by block, and working after an unload and a restart', () => {
  test('a repeater clock', async () => {
    const bench = await openBench()
    const { build, click, ola } = bench
    for (const pos of [cell(0), cell(0, 0, 1), cell(2), cell(2, 0, 1)]) build('redstone', pos)
    build('repeater', cell(1), { look: 'east' })
    build('repeater', cell(1, 0, 1), { look: 'west' })
    for (let notch = 0; notch < 3; notch++) for (const z of [0, 1]) click(cell(1, 0, z))
    build('redstone_torch', cell(-1))
    ola.dig(cell(-1))
    await throughSaves(bench, ({ trace }) =>
      expect(trace(cell(1), 'powered', 64)).toMatch(/^#*\.+(#{8}\.{8}){2,3}#+\.*$/),
    )
  })

  test('a 2 x 2 piston door', async () => {
    const bench = await openBench()
    const { build } = bench
    for (const y of [0, 1]) {
      build('sticky_piston', cell(0, y), { look: 'west' })
      build('sticky_piston', cell(5, y), { look: 'east' })
      for (const x of [1, 4]) build('oak_planks', cell(x, y))
    }
    build('stone', cell(0, 2))
    for (let x = 1; x < 6; x++) build('stone', cell(x, 2), { on: 'west' })
    for (let x = 0; x < 6; x++) build('redstone', cell(x, 3))
    build('lever', cell(2, 2, 1), { on: 'north' })
    await throughSaves(bench, ({ click, game, names }) => {
      const pull = () => (click(cell(2, 2, 1)), game.tick(3), [0, 1].map((y) => names(4, cell(1, y)).join(' ')))
      expect(pull()).toEqual(Array(2).fill('piston_head oak_planks oak_planks piston_head'))
      expect(pull()).toEqual(Array(2).fill('oak_planks air air oak_planks'))
    })
  })

  test('an observer-and-piston cane farm', async () => {
    const bench = await openBench({ world: { randomTickSpeed: 1000 } })
    const { build, island } = bench
    island.fill(cell(-2, -2, -1), cell(1, -2, 1), 'stone')
    island.set(cell(0, -1), 'sand')
    island.set(cell(1, -1), 'water')
    build('stone', cell(2))
    build('stone', cell(1), { on: 'east' })
    build('stone', cell(2, 1))
    build('piston', cell(1, 1), { look: 'east' })
    build('observer', cell(1, 2), { look: 'west' })
    build('redstone', cell(2, 2))
    build('sugar_cane', cell(0))
    bench.ola.standAt(cell(10.5, 0, 5.5))
    await throughSaves(bench, ({ game, island }) => {
      const cut = () => island.items().sugar_cane ?? 0
      const before = cut()
      game.tickUntil(() => cut() >= before + 4 && island.nameAt(cell(1, 1)) === 'piston', 1000)
      expect(island.nameAt(cell(0))).toBe('sugar_cane')
    })
  })
})

describe('over the budget', () => {
  const TIGHT = { world: { ...STILL.world, redstoneWorkPerTick: 1000 } }

  /** Pairs of observers, each a clock that flashes a lamp, and a repeater clock that is read. */
  function fillWithClocks({ island, row }, pairs) {
    const changes = Array.from({ length: pairs }, (_, i) =>
      ['observer[facing=east]', 'observer[facing=west]', 'redstone_lamp'].map((block, x) =>
        place(cell(4 * (i % 5) + x, 2 * Math.floor(i / 5) + 2), stateOf(block)),
      ),
    )
    for (const change of changes.flat()) island.world.edit(ADMIN, (edit) => edit.apply([change]))
    row(['redstone_wire', 'repeater[facing=west,delay=2]', 'redstone_wire'])
    row(['redstone_wire', 'repeater[facing=east,delay=2]', 'redstone_wire'], cell(0, 0, 1))
  }

  function start({ island, game }) {
    game.tickUntil(() => island.world.waiting.updates === 0)
    island.set(cell(-1), 'redstone_block')
    const { beat } = island.world
    game.tickUntil(() => island.world.beat >= beat + 2)
    island.set(cell(-1), 'air')
  }

  /** The lengths, in beats, of the clock's next phases. */
  function phasesOf({ island, game, read }, count) {
    const edges = Array.from({ length: count + 1 }, () => {
      const was = read(cell(1), 'powered')
      game.tickUntil(() => read(cell(1), 'powered') !== was, 500)
      return island.world.beat
    })
    return edges.slice(1).map((beat, i) => beat - edges[i])
  }

  test('all its clocks slow down together and lose nothing, and another island keeps its pace', async () => {
    const bench = await openBench(TIGHT)
    const { game, island } = bench
    const kuba = await game.owner('Kuba')
    for (const [x, block] of ['observer[facing=east]', 'observer[facing=west]'].entries())
      kuba.island.set(cell(x), block)
    fillWithClocks(bench, 30)
    start(bench)
    const clocks = () => [island.world.age, island.world.beat, kuba.island.world.beat]
    const before = clocks()
    expect(phasesOf(bench, 4)).toEqual([4, 4, 4, 4])
    const [ticks, beats, others] = clocks().map((now, i) => now - before[i])
    expect(beats).toBeLessThan(ticks / 1.5)
    expect(others).toBe(ticks)

    const after = await bench.restart()
    expect(phasesOf(after, 4)).toEqual([4, 4, 4, 4])
  })
})
