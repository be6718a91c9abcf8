import { describe, expect, test } from 'vitest'
import { examples, filled, key, left, right, SAME, shift, toss } from './examples.ts'
import { room } from './room.ts'

// prettier-ignore
describe('the inventory grid', () => examples(undefined, [
  ['shows what it makes', { cursor: 'oak_log 1' }, left(4), { 0: 'oak_planks 4', 4: 'oak_log 1' }],
  ['either button takes a whole result', { 1: 'oak_log 2' }, [right(0), left(0)], { cursor: 'oak_planks 8' }],
  ['not if it would overfill the cursor', { 1: 'oak_log 1', cursor: 'oak_planks 61' }, left(0), SAME],
  ['not with something else on the cursor', { 1: 'oak_log 1', cursor: 'dirt 1' }, left(0), SAME],
  ['nothing can be put in the result', { cursor: 'dirt 1', 36: 'sand 1' }, [left(0), key(0, 0)], SAME],
  ['shift crafts all, from the right of the hotbar', { 1: 'oak_log 20' }, shift(0), { 44: 'oak_planks 64', 43: 'oak_planks 16' }],
  ['shift stops when the grid makes something else', { 1: 'oak_planks 2', 3: 'oak_planks 1' }, shift(0), { 0: 'oak_button 1', 1: 'oak_planks 1', 44: 'stick 4' }],
  ['shift crafts nothing without room', { 1: 'oak_log 2', ...filled(9, 44) }, shift(0), SAME],
  ['shift throws the part of a craft that does not fit', { 1: 'oak_log 3', ...filled(9, 43), 44: 'oak_planks 58' }, shift(0),
    { 0: 'oak_planks 4', 1: 'oak_log 1', ...filled(9, 43), 44: 'oak_planks 64', ground: ['oak_planks 2'] }],
  ['a number key crafts once, into an empty slot', { 1: 'oak_log 2' }, [key(0, 3), key(0, 3)], { 0: 'oak_planks 4', 1: 'oak_log 1', 39: 'oak_planks 4' }],
  ['the drop key crafts once', { 1: 'oak_log 2' }, toss(0), { 0: 'oak_planks 4', 1: 'oak_log 1', ground: ['oak_planks 4'] }],
  ['dropping all crafts all', { 1: 'oak_log 17' }, toss(0, true), { ground: ['oak_planks 64', 'oak_planks 4'] }],
]))

const CAKE = { ...filled(1, 3, 'milk_bucket 1'), 4: 'sugar 1', 5: 'egg 1', 6: 'sugar 1', ...filled(7, 9, 'wheat 1') }
const BUCKETS = filled(1, 3, 'bucket 1')

// prettier-ignore
describe('a crafting table', () => examples('crafting_table', [
  ['makes three by three recipes', { ...filled(1, 9, 'oak_planks 1'), 5: 'dirt 1' }, [shift(5), left(0)], { 10: 'dirt 1', cursor: 'chest 1' }],
  ['shift fills the grid first', { 37: 'dirt 5', 10: 'sand 1' }, [shift(37), shift(10)], { 1: 'dirt 5', 2: 'sand 1' }],
  ['then moves between main and hotbar', { ...filled(1, 9, 'dirt 64'), 11: 'sand 1', 45: 'egg 1' }, [shift(11), shift(45)], { ...filled(1, 9, 'dirt 64'), 37: 'sand 1', 10: 'egg 1' }],
  ['cake by click leaves three buckets', CAKE, left(0), { ...BUCKETS, cursor: 'cake 1' }],
  ['cake by shift-click leaves three buckets', CAKE, shift(0), { ...BUCKETS, 45: 'cake 1' }],
  ['cake by number key leaves three buckets', CAKE, key(0, 0), { ...BUCKETS, 37: 'cake 1' }],
  ['stacked honey returns its bottle to the inventory', { 1: 'honey_bottle 2' }, key(0, 0), { 0: 'sugar 3', 1: 'honey_bottle 1', 37: 'sugar 3', 38: 'glass_bottle 1' }],
  ['with a full inventory the bottle is thrown', { 1: 'honey_bottle 2', ...filled(10, 45) }, left(0),
    { 0: 'sugar 3', 1: 'honey_bottle 1', ...filled(10, 45), cursor: 'sugar 3', ground: ['glass_bottle 1'] }],
  ['sixteen honey bottles leave sixteen empty ones', { 1: 'honey_bottle 16', ...filled(10, 44) }, shift(0),
    { 1: 'glass_bottle 1', ...filled(10, 44), 45: 'sugar 48', ground: ['glass_bottle 15'] }],
]))

test('a craft whose bottle may not be thrown is not made', () => {
  const { ola, ground, denied } = room()
  ola.fill({ 1: 'honey_bottle 2', ...filled(9, 44) })
  const before = ola.view()
  denied.add('drop')
  ola.click(left(0))
  expect([ola.view(), ground()]).toEqual([before, []])
})

test('a world that fills with entities during a throw leaves the rest with the player', () => {
  const { ola, ground } = room({ maxEntities: 2 })
  ola.fill({ 1: 'oak_log 40' })
  ola.click(toss(0, true))
  expect([ola.view(), ground()]).toEqual([{ 36: 'oak_planks 64', 37: 'oak_planks 32' }, ['oak_planks 64']])
})

test('crafting something that does not work yet says so once', () => {
  const { ola } = room({ block: 'crafting_table' })
  ola.open()
  ola.fill({ 2: 'feather 2', 5: 'copper_ingot 2', 8: 'stick 2' })
  ola.click(left(0), left(10), left(0))
  expect(ola.view()).toEqual({ cursor: 'brush 1', 10: 'brush 1' })
  expect(ola.client.messages.filter((line) => line.includes('does not work'))).toHaveLength(1)
})
