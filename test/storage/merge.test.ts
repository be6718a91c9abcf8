import fc from 'fast-check'
import { expect, test } from 'vitest'
import { merge } from '../../storage/index.ts'

test('a change to either side alone comes through whole', () => {
  const record = fc.dictionary(fc.constantFrom('a', 'b', '__proto__'), fc.jsonValue({ maxDepth: 2 }))
  const plain = (value) => JSON.parse(JSON.stringify(value))
  const property = fc.property(record, record, (base, changed) => {
    expect([merge(base, changed, base), merge(base, base, changed)]).toEqual([plain(changed), plain(changed)])
  })
  fc.assert(property, { seed: 11, numRuns: 200 })
})

test('money and visits add up, also in a section that both sides began', () => {
  const banked = (coins, visits) => ({ visits, sections: { bank: { coins } } })
  expect(merge(banked(100, 1), banked(40, 2), banked(130, 4))).toEqual(banked(70, 5))
  expect(merge({ visits: 0 }, banked(5, 0), banked(7, 0))).toEqual(banked(12, 0))
})

test('lists merge by entry, and a removal beats a change', () => {
  const [ola, kuba, ela] = ['o', 'k', 'e'].map((id) => ({ id, role: 'member' }))
  const team = (...members) => ({ members })
  expect(merge(team(ola), team(ola, kuba), team(ola, ela))).toEqual(team(ola, ela, kuba))
  expect(merge(team(ola, kuba), team(ola, { ...kuba, role: 'coOwner' }), team(ola))).toEqual(team(ola))
  expect(merge({ counts: [1, 1] }, { counts: [3, 1] }, { counts: [1, 4] })).toEqual({ counts: [3, 4] })
})
