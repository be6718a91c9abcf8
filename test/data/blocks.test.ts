import { expect, test } from 'vitest'
import {
  blockEntityTypeOf,
  blockState,
  blockType,
  blockTypes,
  parseBlockState,
  registryEntries,
  STATE_COUNT,
  stateById,
} from '../../data/index.ts'

test('every state is read back from its text', () => {
  const ids = Array.from({ length: STATE_COUNT }, (_, id) => id)
  expect(ids.filter((id) => parseBlockState(stateById(id).toString()).state?.id !== id)).toEqual([])
})

test('properties left out take their defaults', () => {
  expect(parseBlockState('minecraft:oak_log').state).toBe(blockState('oak_log', { axis: 'y' }))
})

test.each([
  ['oak_log[axis', 'syntax'],
  ['constructor', 'unknown-block'],
  ['oak_log[__proto__=x]', 'unknown-property'],
  ['oak_log[axis=w]', 'unknown-value'],
])('%s is refused as %s', (text, reason) => {
  expect(parseBlockState(text)).toMatchObject({ ok: false, reason })
})

test('blocks know how hard they are and whether they need a tool', () => {
  expect(blockType('stone')).toMatchObject({ hardness: 1.5, needsTool: true })
  expect(blockType('dirt')).toMatchObject({ hardness: 0.5, needsTool: false })
  expect(blockType('bedrock').hardness).toBeLessThan(0)
})

test('every type of block entity belongs to some block', () => {
  const used = new Set(blockTypes.flatMap(({ name }) => blockEntityTypeOf(name) ?? []))
  expect(used).toEqual(new Set(registryEntries('block_entity_type')))
})

test.each([
  ['trapped_chest', 'trapped_chest'],
  ['waxed_exposed_copper_chest', 'chest'],
  ['oak_wall_sign', 'sign'],
  ['oak_wall_hanging_sign', 'hanging_sign'],
  ['zombie_wall_head', 'skull'],
  ['moving_piston', 'piston'],
  ['piston', undefined],
  ['piston_head', undefined],
  ['bookshelf', undefined],
])('the block entity of %s is %s', (block, type) => {
  expect(blockEntityTypeOf(block)).toBe(type)
})
