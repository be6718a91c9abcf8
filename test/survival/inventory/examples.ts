import { expect, test } from 'vitest'
import { room } from './room.ts'

export const left = (slot) => ({ type: 'pick', slot, button: 'left' })
export const right = (slot) => ({ type: 'pick', slot, button: 'right' })
export const shift = (slot) => ({ type: 'shift', slot })
export const key = (slot, other) => ({ type: 'swap', slot, with: other })
export const toss = (slot, all = false) => ({ type: 'throw', slot, all })
export const outside = (button) => ({ type: 'dropCursor', button })
export const double = (slot, reverse = false) => ({ type: 'collect', slot, reverse })
export const stage = (stage, slot = -999, button = 'left') => ({ type: 'drag', stage, slot, button })
export const drag = (button, ...slots) => [
  stage('start', -999, button),
  ...slots.map((slot) => stage('add', slot, button)),
  stage('end', -999, button),
]

/** The slots from `first` to `last`, each holding the same. */
export const filled = (first, last, stack = 'stone 64') =>
  Object.fromEntries(Array.from({ length: last - first + 1 }, (_, index) => [first + index, stack]))

export const SAME = Symbol('nothing moves')

/** Each row is a name, the window's slots before, the clicks, and the slots and the ground after. */
export function examples(block, rows, gameMode = 'survival') {
  test.each(rows)('%s', (_, before, clicks, after) => {
    const { ola, ground } = room({ block, gameMode })
    if (block) ola.open()
    ola.fill(before)
    const shown = ola.view()
    expect(shown).toMatchObject(before)
    ola.click(...[clicks].flat())
    const thrown = ground().length > 0 && { ground: ground() }
    expect({ ...ola.view(), ...thrown }).toEqual(after === SAME ? shown : after)
  })
}
