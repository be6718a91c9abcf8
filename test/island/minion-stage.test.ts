import { expect, test } from 'vitest'
import { SHOWS_AT_FULL_PACE, Stage } from '../../island/minions/stage.ts'

function stageOf(count) {
  const stage = new Stage({ loaded: { attend: (_, work) => work() } })
  const island = { state: 'open' }
  const factors = []
  const shows = Array.from({ length: count }, () => ({ step: (_, factor) => (factors.push(factor), 3) }))
  for (const show of [...shows, ...shows]) stage.put(island, {}, show)
  const tick = (ticks) => Array.from({ length: ticks }, () => stage.tick())
  return { island, factors, tick }
}

test('a show steps when it is due, once however often it is put on, and ends with its island', () => {
  const { island, factors, tick } = stageOf(1)
  tick(7)
  expect(factors).toEqual([1, 1, 1])
  island.state = 'closing'
  tick(3)
  island.state = 'open'
  tick(9)
  expect(factors).toHaveLength(3)
})

test('shows rest longer in proportion on a crowded server', () => {
  const { factors, tick } = stageOf(2.5 * SHOWS_AT_FULL_PACE)
  tick(1)
  expect(new Set(factors)).toEqual(new Set([2.5]))
})
