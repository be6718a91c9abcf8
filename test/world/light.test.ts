import fc from 'fast-check'
import { expect, test } from 'vitest'
import { at } from '../../world/index.ts'
import { positionsBetween } from '../support/test-world.ts'
import { bareWorld } from './bare-world.ts'

test('a torch gives 14, one less with each step, also across the edge of the world', () => {
  const w = bareWorld()
  w.set(at(143, 64, 0), 'torch')
  w.settleLight()
  expect([143, 144, 150, 157, 130].map((x) => w.world.blockLightAt(at(x, 64, 0)))).toEqual([14, 13, 7, 0, 1])
  w.set(at(143, 64, 0), 'air')
  w.settleLight()
  expect(w.world.blockLightAt(at(144, 64, 0))).toBe(0)
})

test('a floor shades everything below it, by the distance to its edge', () => {
  const w = bareWorld()
  w.fill(at(-3, 64, -3), at(3, 64, 3), 'stone')
  w.settleLight()
  const sky = (x, y) => w.world.skyLightAt(at(x, y, 0))
  expect([sky(0, 65), sky(0, 64), sky(0, 63), sky(3, 63), sky(4, 63), sky(0, -60)]).toEqual([15, 0, 11, 14, 15, 11])
})

test.each([
  ['glass', 15],
  ['oak_leaves', 13],
  ['water', 13],
  ['oak_slab[type=bottom]', 0],
  ['oak_slab[type=top]', 0],
  ['oak_stairs', 0],
  ['oak_fence', 15],
  ['tinted_glass', 0],
])('a shaft under %s has sky light %i', (lid, level) => {
  const w = bareWorld()
  w.fill(at(-1, 60, -1), at(1, 64, 1), 'stone')
  w.fill(at(0, 61, 0), at(0, 63, 0), 'air')
  w.set(at(0, 64, 0), lid)
  w.settleLight()
  expect(w.world.skyLightAt(at(0, 63, 0))).toBe(level)
})

test('the Nether has no sky light', () => {
  const w = bareWorld({ dimension: 'the_nether' })
  w.set(at(0, 0, 0), 'glowstone')
  w.settleLight()
  expect([w.world.skyLightAt(at(0, 5, 0)), w.world.blockLightAt(at(0, 5, 0))]).toEqual([0, 10])
  expect(w.world.columnView(0, 0).light(0).sky).toBeUndefined()
})

test('light is offered only within one section of a block', () => {
  const w = bareWorld()
  w.set(at(0, 64, 0), 'stone')
  const lit = (x) => Array.from({ length: 26 }, (_, i) => i - 1).filter((s) => w.world.columnView(x, 0)?.light(s))
  expect([lit(0), lit(1), lit(2)]).toEqual([[7, 8, 9], [7, 8, 9], []])
})

test('after any edits, light equals that of the same blocks loaded afresh', () => {
  const blocks = [
    'air',
    'air',
    'stone',
    'stone',
    'torch',
    'glowstone',
    'water',
    'oak_slab',
    'oak_slab[type=top]',
    'oak_stairs',
  ]
  const near = fc.integer({ min: -3, max: 2 })
  const edit = fc.record({
    corner: fc.record({
      x: near,
      y: fc.oneof(fc.integer({ min: 61, max: 66 }), fc.integer({ min: 30, max: 66 })),
      z: near,
    }),
    size: fc.integer({ min: 0, max: 4 }),
    block: fc.constantFrom(...blocks),
    settles: fc.boolean(),
  })
  const region = positionsBetween(at(-6, 10, -6), at(8, 69, 8))
  const lightOf = ({ world }) => region.map((pos) => world.skyLightAt(pos) * 16 + world.blockLightAt(pos))
  fc.assert(
    fc.property(fc.array(edit, { minLength: 1, maxLength: 25, size: 'max' }), (edits) => {
      const w = bareWorld()
      w.set(at(0, 64, 0), 'stone')
      for (const { corner, size, block, settles } of edits) {
        w.fill(corner, at(corner.x + size, corner.y + (size & 1), corner.z + size), block)
        if (settles) w.settleLight()
      }
      w.settleLight()
      const fresh = bareWorld({ saved: w.world.capture() })
      fresh.settleLight()
      const expected = lightOf(fresh)
      expect(region[lightOf(w).findIndex((level, i) => level !== expected[i])]).toBeUndefined()
    }),
    { seed: 1, numRuns: 40 },
  )
})
