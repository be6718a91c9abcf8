import fc from 'fast-check'
import { expect, test } from 'vitest'
import { choose } from '../../../survival/recipe-book/choose.ts'

const ITEMS = ['dirt', 'sand', 'clay', 'coal']

function possible([first, ...rest], left, sets) {
  if (!first) return true
  return first.items.some((item) => left[item] >= sets && possible(rest, { ...left, [item]: left[item] - sets }, sets))
}

test('ingredients are chosen whenever brute force finds a way, and never overdraw', () => {
  const ingredient = fc.subarray(ITEMS, { minLength: 1 }).map((items) => ({ items }))
  const counts = fc.record(Object.fromEntries(ITEMS.map((item) => [item, fc.nat(7)])))
  fc.assert(
    fc.property(
      fc.array(ingredient, { minLength: 1, maxLength: 7 }),
      counts,
      fc.integer({ min: 1, max: 3 }),
      (needs, have, sets) => {
        const supplies = ITEMS.map((item) => ({ item, count: have[item] }))
        const chosen = choose(needs, supplies, sets)
        expect(chosen !== undefined).toBe(possible(needs, have, sets))
        if (!chosen) return
        expect(chosen.every(({ item }, index) => needs[index].items.includes(item))).toBe(true)
        for (const supply of supplies)
          expect(chosen.filter((each) => each === supply).length * sets).toBeLessThanOrEqual(supply.count)
      },
    ),
    { seed: 1, numRuns: 3000 },
  )
})
