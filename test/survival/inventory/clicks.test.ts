import { describe } from 'vitest'
import { double, drag, examples, filled, key, left, outside, right, SAME, shift, stage, toss } from './examples.ts'

// prettier-ignore
describe('plain clicks', () => examples(undefined, [
  ['left takes a stack', { 9: 'dirt 5' }, left(9), { cursor: 'dirt 5' }],
  ['right takes the larger half', { 9: 'dirt 5' }, right(9), { 9: 'dirt 2', cursor: 'dirt 3' }],
  ['left puts a stack down', { cursor: 'dirt 5' }, left(45), { 45: 'dirt 5' }],
  ['right puts one down', { cursor: 'dirt 5' }, [right(9), right(9)], { 9: 'dirt 2', cursor: 'dirt 3' }],
  ['a stack is topped up to its own size', { 9: 'egg 10', cursor: 'egg 10' }, left(9), { 9: 'egg 16', cursor: 'egg 4' }],
  ['unlike stacks change places', { 9: 'dirt 5', cursor: 'sand 2' }, right(9), { 9: 'sand 2', cursor: 'dirt 5' }],
  ['a named item does not join a plain one', { 9: 'dirt 5 named', cursor: 'dirt 2' }, left(9), { 9: 'dirt 2', cursor: 'dirt 5 named' }],
  ['right outside throws one', { cursor: 'dirt 5' }, outside('right'), { cursor: 'dirt 4', ground: ['dirt 1'] }],
  ['left outside throws all', { cursor: 'dirt 5' }, outside('left'), { ground: ['dirt 5'] }],
  ['slots that do not exist', { cursor: 'dirt 5' }, [left(-1), left(46), shift(99), key(-999, 0), double(46)], SAME],
  ['no cloning in survival', { 9: 'dirt 5' }, { type: 'clone', slot: 9 }, SAME],
]))

// prettier-ignore
describe('armour slots', () => examples(undefined, [
  ['take their own item', { cursor: 'iron_boots 1' }, [left(5), left(6), left(7), left(8)], { 8: 'iron_boots 1' }],
  ['take nothing else', { 5: 'iron_helmet 1', cursor: 'dirt 1', 36: 'sand 1' }, [left(5), left(6), key(5, 0), key(6, 0)], SAME],
  ['hold one pumpkin', { cursor: 'carved_pumpkin 3' }, [left(5), left(5)], { 5: 'carved_pumpkin 1', cursor: 'carved_pumpkin 2' }],
  ['do not trade a helmet for three pumpkins', { 5: 'iron_helmet 1', cursor: 'carved_pumpkin 3' }, left(5), SAME],
  ['take one pumpkin by number key', { 5: 'iron_helmet 1', 36: 'carved_pumpkin 3' }, key(5, 0), { 5: 'carved_pumpkin 1', 36: 'carved_pumpkin 2', 37: 'iron_helmet 1' }],
  ['keep what is cursed', { 5: 'iron_helmet 1 cursed' }, [left(5), shift(5), key(5, 0), toss(5)], SAME],
]))

// prettier-ignore
describe('shift-click in the inventory', () => examples(undefined, [
  ['main to hotbar, topping up first', { 20: 'dirt 10', 40: 'dirt 60' }, shift(20), { 36: 'dirt 6', 40: 'dirt 64' }],
  ['hotbar to main', { 44: 'dirt 10', 9: 'sand 1' }, shift(44), { 9: 'sand 1', 10: 'dirt 10' }],
  ['grid, armour and off hand to main', { 1: 'dirt 1', 6: 'elytra 1', 45: 'sand 1' }, [shift(1), shift(6), shift(45)], { 9: 'dirt 1', 10: 'elytra 1', 11: 'sand 1' }],
  ['armour and shields are put on', { 9: 'iron_leggings 1', 36: 'shield 1' }, [shift(9), shift(36)], { 7: 'iron_leggings 1', 45: 'shield 1' }],
  ['a second helmet goes to the hotbar', { 5: 'iron_helmet 1', 9: 'golden_helmet 1' }, shift(9), { 5: 'iron_helmet 1', 36: 'golden_helmet 1' }],
  ['one pumpkin is worn and the rest move on', { 9: 'carved_pumpkin 3' }, shift(9), { 5: 'carved_pumpkin 1', 36: 'carved_pumpkin 2' }],
  ['what does not fit stays', { ...filled(36, 43), 44: 'dirt 60', 9: 'dirt 10' }, shift(9), { ...filled(36, 43), 44: 'dirt 64', 9: 'dirt 6' }],
]))

// prettier-ignore
describe('a chest', () => examples('chest', [
  ['empties into the hotbar from the right', { 0: 'dirt 5', 1: 'sand 5' }, [shift(0), shift(1)], { 62: 'dirt 5', 61: 'sand 5' }],
  ['tops up the last matching stack first', { 0: 'dirt 6', 27: 'dirt 60', 30: 'dirt 60' }, shift(0), { 27: 'dirt 62', 30: 'dirt 64' }],
  ['fills from its first slot', { 5: 'dirt 60', 54: 'dirt 10' }, shift(54), { 0: 'dirt 6', 5: 'dirt 64' }],
  ['takes nothing when full', { ...filled(0, 26), 27: 'dirt 1' }, shift(27), SAME],
  ['trades with a number key', { 3: 'dirt 5', 56: 'sand 1' }, key(3, 2), { 3: 'sand 1', 56: 'dirt 5' }],
  ['trades with the off hand, which it does not show', { 3: 'dirt 5' }, [key(3, 'offhand'), key(4, 'offhand')], { 4: 'dirt 5' }],
  ['throws one, then all', { 3: 'dirt 5', 4: 'sand 5' }, [toss(3), toss(4, true)], { 3: 'dirt 4', ground: ['dirt 1', 'sand 5'] }],
]))

// prettier-ignore
describe('keys', () => examples(undefined, [
  ['like stacks are swapped, not merged', { 9: 'dirt 5', 36: 'dirt 2' }, key(9, 0), { 9: 'dirt 2', 36: 'dirt 5' }],
  ['a slot swapped with itself', { 36: 'dirt 2', 45: 'sand 1' }, [key(36, 0), key(45, 'offhand')], SAME],
  ['a key beyond the hotbar', { 10: 'dirt 2' }, [key(10, 9), key(10, 39), key(10, -1)], SAME],
  ['nothing is thrown while the cursor is full', { 9: 'dirt 5', cursor: 'sand 1' }, toss(9), SAME],
]))

// prettier-ignore
describe('dragging', () => examples(undefined, [
  ['left shares evenly', { cursor: 'dirt 11' }, drag('left', 9, 10, 11), { ...filled(9, 11, 'dirt 3'), cursor: 'dirt 2' }],
  ['right leaves one each', { cursor: 'dirt 5', 9: 'dirt 1' }, drag('right', 9, 10, 9), { 9: 'dirt 2', 10: 'dirt 1', cursor: 'dirt 3' }],
  ['a share that does not fit stays', { cursor: 'dirt 20', 9: 'dirt 62' }, drag('left', 9, 10), { 9: 'dirt 64', 10: 'dirt 10', cursor: 'dirt 8' }],
  ['unlike, armour and result slots do not count', { cursor: 'dirt 8', 9: 'sand 1' }, drag('left', 0, 5, 9, 10, 11), { 9: 'sand 1', 10: 'dirt 4', 11: 'dirt 4' }],
  ['no more slots than items', { cursor: 'dirt 2' }, drag('left', 9, 10, 11), { 9: 'dirt 1', 10: 'dirt 1' }],
  ['one slot is a plain click', { cursor: 'dirt 5' }, drag('left', 9), { 9: 'dirt 5' }],
  ['middle does nothing in survival', { cursor: 'dirt 5' }, drag('middle', 9, 10), SAME],
  ['stages without a start', { cursor: 'dirt 4' }, [stage('add', 9), stage('add', 10), stage('end')], SAME],
  ['a second start cancels', { cursor: 'dirt 4' }, [stage('start'), ...drag('left', 9, 10)], SAME],
  ['another click cancels and is itself lost', { cursor: 'dirt 4' }, [stage('start'), stage('add', 9), left(10), stage('end')], SAME],
]))

// prettier-ignore
describe('double click', () => examples(undefined, [
  ['takes part stacks before full ones', { cursor: 'dirt 4', 9: 'dirt 64', 10: 'sand 1', 40: 'dirt 10' }, double(20), { cursor: 'dirt 64', 9: 'dirt 14', 10: 'sand 1' }],
  ['goes forwards', { cursor: 'egg 12', 9: 'egg 5', 10: 'egg 5' }, double(20), { cursor: 'egg 16', 9: 'egg 1', 10: 'egg 5' }],
  ['goes backwards', { cursor: 'egg 12', 9: 'egg 5', 10: 'egg 5' }, double(20, true), { cursor: 'egg 16', 9: 'egg 5', 10: 'egg 1' }],
  ['needs the clicked slot empty', { cursor: 'egg 1', 9: 'egg 5' }, double(9), SAME],
  ['never crafts', { cursor: 'oak_planks 1', 1: 'oak_log 1' }, double(20), SAME],
]))

// prettier-ignore
describe('creative mode', () => examples(undefined, [
  ['clones a full stack', { 9: 'egg 2' }, { type: 'clone', slot: 9 }, { 9: 'egg 2', cursor: 'egg 16' }],
  ['clones only to an empty cursor', { 9: 'egg 2', cursor: 'dirt 1' }, { type: 'clone', slot: 9 }, SAME],
  ['middle drag fills each slot', { cursor: 'egg 1', 10: 'egg 3' }, drag('middle', 9, 10, 11), filled(9, 11, 'egg 16')],
  ['takes off what is cursed', { 5: 'iron_helmet 1 cursed' }, left(5), { cursor: 'iron_helmet 1 cursed' }],
], 'creative'))

// prettier-ignore
describe('a spectator', () => examples(undefined, [
  ['moves nothing', { 9: 'egg 2' }, [left(9), shift(9), toss(9), key(9, 0)], SAME],
], 'spectator'))
