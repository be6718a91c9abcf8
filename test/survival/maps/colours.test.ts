import { describe, expect, test } from 'vitest'
import { MAP_COLOURS, mapColourName, mapColourOf, STATE_COUNT, stateById } from '../../../data/index.ts'
import { hasAnswerKeys, readAnswerKey } from '../../support/answer-keys.ts'
import { stateOf } from '../../support/test-world.ts'

test('every block state has a colour of the palette', () => {
  const states = Array.from({ length: STATE_COUNT }, (_, id) => stateById(id))
  expect(states.filter((state) => !MAP_COLOURS.includes(mapColourName(state))).map(String)).toEqual([])
})

test.each([
  ['glass', 'none'],
  ['oak_stairs', 'wood'],
  ['birch_log[axis=y]', 'sand'],
  ['birch_log[axis=x]', 'quartz'],
  ['white_wool', 'snow'],
  ['light_blue_terracotta', 'terracotta_light_blue'],
  ['red_bed[part=head]', 'wool'],
  ['red_sandstone_wall', 'orange'],
  ['waxed_oxidized_cut_copper_slab', 'warped_nylium'],
  ['wheat[age=7]', 'yellow'],
])('%s is %s', (block, colour) => expect(MAP_COLOURS[mapColourOf(stateOf(block).id)]).toBe(colour))

describe.skipIf(!hasAnswerKeys)('against the game', () => {
  test('the palette has its colours in its order', () => {
    const used = readAnswerKey('tables/map-colors-26.2.json').filter(({ id, name }) => id === 0 || name !== 'none')
    expect(MAP_COLOURS).toEqual(used.map(({ name }) => name.replace('color_', '').replace('light_green', 'lime')))
  })
})
