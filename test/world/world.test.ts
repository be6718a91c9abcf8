import { describe, expect, test } from 'vitest'
import { blockState } from '../../data/index.ts'
import { ADMIN, ALLOWED, at, NATURE, place, Random, refuse } from '../../world/index.ts'
import { bareWorld } from './bare-world.ts'

const stone = blockState('stone')
const put = (w, pos) => w.world.edit(ADMIN, (edit) => edit.setBlock(pos, stone))

describe('the gate', () => {
  test('blocks exist from -128 to 143 and within the height of the dimension', () => {
    const w = bareWorld()
    for (const pos of [at(-128, -64, -128), at(143, 319, 143)]) expect(put(w, pos)).toEqual(ALLOWED)
    for (const pos of [at(-129, 0, 0), at(0, 0, 144), at(0, -65, 0), at(0, 320, 0), at(2 ** 32, 0, 0)]) {
      expect(put(w, pos)).toEqual(refuse('outside-world'))
      expect(w.nameAt(pos)).toBe('air')
    }
    expect(put(bareWorld({ dimension: 'the_end' }), at(0, -1, 0)).ok).toBe(false)
  })

  test('a batch passes or fails whole', () => {
    const w = bareWorld({ policy: { check: (_, { pos }) => (pos.x === 1 ? refuse('no') : ALLOWED) } })
    const verdict = w.world.edit(NATURE, (edit) => edit.apply([place(at(0, 0, 0), stone), place(at(1, 0, 0), stone)]))
    expect([verdict, w.nameAt(at(0, 0, 0)), w.world.capture()]).toEqual([refuse('no'), 'air', undefined])
  })

  test('a handle cannot be kept', () => {
    const kept = bareWorld().world.edit(NATURE, (edit) => edit)
    expect(() => kept.setBlock(at(0, 0, 0), stone)).toThrow(/after its callback/)
    expect(() => kept.schedule(at(0, 0, 0), 1)).toThrow(/after its callback/)
  })
})

describe('ticks', () => {
  test('updates beyond the budget wait for the next tick, and are saved meanwhile', () => {
    let changed = 0
    const options = { limits: { updatesPerTick: 10 }, rules: { changed: () => changed++ } }
    const w = bareWorld(options)
    w.fill(at(0, 0, 0), at(24, 0, 0), 'stone')
    expect(changed).toBe(10)
    const { world } = bareWorld({ ...options, saved: w.world.capture() })
    expect([1, 2, 3].map(() => (world.step(), changed))).toEqual([20, 25, 25])
  })

  test('scheduled ticks run in order, once each, within the budget, and only for the block that asked', () => {
    const ran = []
    const rules = { scheduledTick: ({ world }, { pos }) => void ran.push([world.age, pos.x]) }
    const w = bareWorld({ rules, limits: { scheduledTicksPerTick: 2 } })
    w.fill(at(0, 0, 0), at(4, 0, 0), 'stone')
    const asked = [
      [3, 2],
      [1, 2],
      [1, 1],
      [2, 2],
      [0, 1],
      [4, 4],
    ]
    w.world.edit(NATURE, (edit) => asked.forEach(([x, delay]) => edit.schedule(at(x, 0, 0), delay)))
    w.set(at(4, 0, 0), 'dirt')
    for (let i = 0; i < 5; i++) w.world.step()
    expect(ran).toEqual([
      [1, 0],
      [2, 3],
      [2, 1],
      [3, 2],
    ])
  })

  test('each block gets a random tick every 4,096 / 3 ticks on average', () => {
    const hits = new Map()
    const randomTick = (_, pos) => hits.set(pos.y, (hits.get(pos.y) ?? 0) + 1)
    const w = bareWorld({ rules: { ticksRandomly: (id) => id === stone.id, randomTick } })
    for (const y of [0, 15]) w.fill(at(0, y, 0), at(15, y, 15), 'stone')
    for (let i = 0; i < 8000; i++) w.world.step()
    for (const y of [0, 15]) expect(Math.abs(hits.get(y) - 1500)).toBeLessThan(150)
  })

  test('what only grew is saved within 10 s, or with the next other change', () => {
    const randomTick = (edit, pos) => edit.setBlock(pos, blockState('dirt'))
    const rules = { ticksRandomly: (id) => id === stone.id, randomTick }
    const w = bareWorld({ rules, limits: { randomTickSpeed: 500 } })
    const blocksIn = (saved) => saved?.chunks.flatMap(({ sections }) => sections[0].palette)
    const grow = () => {
      put(w, at(0, 0, 0))
      w.world.capture()
      while (w.nameAt(at(0, 0, 0)) === 'stone') w.world.step()
    }
    grow()
    for (let i = 0; i < 199; i++) w.world.step()
    expect(w.world.capture()).toBeUndefined()
    w.world.step()
    expect(blocksIn(w.world.capture())).toContain('dirt')
    grow()
    put(w, at(40, 0, 0))
    w.world.step()
    expect(blocksIn(w.world.capture())).toContain('dirt')
  })
})

describe('saving', () => {
  test('only changed chunks are captured, by name, and an emptied one has no sections', () => {
    const w = bareWorld()
    w.set(at(0, 64, 0), 'oak_log[axis=x]')
    w.set(at(40, 64, 0), 'stone')
    expect(w.world.capture().chunks[0].sections[0].palette).toEqual(['oak_log[axis=x]', 'air'])
    w.set(at(40, 64, 0), 'air')
    expect(w.world.capture().chunks).toEqual([{ x: 2, z: 0, sections: [], blockEntities: [], marks: [] }])
    expect(w.world.capture()).toBeUndefined()
  })

  test.each([
    [(chunk) => (chunk.sections[0].palette[0] = 'ruby_block'), /chunk 0 0: unknown block ruby_block/],
    [(chunk) => (chunk.sections[0].cells[5] = 9), /beyond its palette/],
    [(chunk) => (chunk.x = 9), /outside the world/],
    [(chunk) => (chunk.sections[0].palette[0] = 'stone'), /chest data in stone at 0 64 0/],
  ])('a damaged save is refused with its cause (%#)', (damage, message) => {
    const w = bareWorld()
    w.set(at(0, 64, 0), 'chest')
    const saved = w.world.capture()
    damage(saved.chunks[0])
    expect(() => bareWorld({ saved })).toThrow(message)
  })
})

test('heightmaps tell apart what stops motion, and leaves', () => {
  const w = bareWorld()
  for (const [y, block] of [
    [0, 'stone'],
    [5, 'oak_leaves'],
    [9, 'torch'],
  ])
    w.set(at(1, y, 0), block)
  const kinds = ['world_surface', 'motion_blocking', 'motion_blocking_no_leaves']
  expect(kinds.map((kind) => [...w.world.columnView(0, 0).heightmap(kind).slice(0, 2)])).toEqual([
    [0, 74],
    [0, 70],
    [0, 65],
  ])
})

test('streams of chance repeat for one seed and name, and differ otherwise', () => {
  const draw = (seed, name) => new Random(seed, name).bits()
  expect(draw(1, 'a')).toBe(draw(1, 'a'))
  expect(new Set([draw(1, 'a'), draw(2, 'a'), draw(1, 'b')]).size).toBe(3)
})
