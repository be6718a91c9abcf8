import { expect, test } from 'vitest'
import { Rota } from '../../island/rota.ts'

const numbers = (count) => Array.from({ length: count }, (_, i) => i)
const run = (rota, ticks) => numbers(ticks).map(() => rota.next())

test.each([
  [0, 20],
  [3, 20],
  [200, 20],
  [1001, 101],
])('each of %i members has one turn in %i ticks, and no tick has over 10', (count, ticks) => {
  const rota = new Rota(() => numbers(count), { ticks: 20, perTick: 10 })
  for (let round = 0; round < 2; round++) {
    const turns = run(rota, ticks)
    expect(turns.flat()).toEqual(numbers(count))
    expect(Math.max(...turns.map(({ length }) => length))).toBeLessThanOrEqual(10)
  }
})

test('a newcomer has a turn in the next round', () => {
  const members = ['Ola']
  const rota = new Rota(() => members, { ticks: 2, perTick: 10 })
  rota.next()
  members.push('Kuba')
  expect(run(rota, 3)).toEqual([[], ['Ola'], ['Kuba']])
})
