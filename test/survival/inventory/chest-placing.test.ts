import { expect, test } from 'vitest'
import { blockState } from '../../../data/index.ts'
import { behaviourOf } from '../../../survival/index.ts'
import { at } from '../../../world/index.ts'
import { EAST, HERE, room, stack } from './room.ts'

const WEST = at(-1, 64, 0)

/** Runs a chest's placement hooks at HERE. The player looks north, and clicks `face` of the block behind it. */
function place(name, standing, { face = 'up', sneak = false, waterlogged = false, data } = {}) {
  const made = room()
  const { player } = made.ola
  for (const [pos, block] of standing) made.blocks.set(pos, block, data)
  player.body.sneaking = sneak
  const site = { game: player.game, world: made.world, pos: HERE, state: blockState(name, { waterlogged }), player }
  const { placement, placed } = behaviourOf(site.state)
  player.edit((edit) => {
    edit.apply(placement({ ...site, face }))
    placed({ ...site, edit })
  })
  const shapeAt = (pos) => ['facing', 'type'].map((name) => made.blocks.blockAt(pos).properties[name]).join(' ')
  return { ...made, shapes: [HERE, ...standing.map(([pos]) => pos)].map(shapeAt) }
}

// prettier-ignore
test.each([
  ['alone', [], {}, ['south single']],
  ['west of a chest', [[EAST, 'chest[facing=south]']], {}, ['south right', 'south left']],
  ['between two, joining the western', [[WEST, 'chest[facing=south]'], [EAST, 'chest[facing=south]']], {}, ['south left', 'south right', 'south single']],
  ['beside one that faces away', [[EAST, 'chest[facing=north]']], {}, ['south single', 'north single']],
  ['beside a trapped one', [[EAST, 'trapped_chest[facing=south]']], {}, ['south single', 'south single']],
  ['beside a double one', [[EAST, 'chest[facing=south]'], [at(2, 64, 0), 'chest[facing=south,type=left]']], {}, ['south single', 'south right', 'south left']],
  ['sneaking, on the floor', [[EAST, 'chest[facing=south]']], { sneak: true }, ['south single', 'south single']],
  ['sneaking, on the side of one', [[EAST, 'chest[facing=north]']], { sneak: true, face: 'west' }, ['north left', 'north right']],
  ['sneaking, on the front of one', [[EAST, 'chest[facing=west]']], { sneak: true, face: 'west' }, ['south single', 'west single']],
])('a chest placed %s', (_, standing, options, shapes) => {
  expect(place('chest', standing, options).shapes).toEqual(shapes)
})

test('a chest placed in water holds it', () => {
  expect(place('chest', [], { waterlogged: true }).blocks.blockAt(HERE).flag('waterlogged')).toBe(true)
})

test('unlike copper chests pair as the less oxidised, unwaxed, and keep their items', () => {
  const data = { items: [stack('dirt 1')] }
  const standing = [[EAST, 'oxidized_copper_chest[facing=south]']]
  const { blocks, shapes, ground } = place('waxed_exposed_copper_chest', standing, { data })
  expect([blocks.nameAt(HERE), blocks.nameAt(EAST)]).toEqual(['exposed_copper_chest', 'exposed_copper_chest'])
  expect([shapes, blocks.dataAt(EAST), ground()]).toEqual([['south right', 'south left'], data, []])
})
