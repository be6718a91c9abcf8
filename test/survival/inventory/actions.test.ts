import { expect, test } from 'vitest'
import { filled } from './examples.ts'
import { HERE, room, stack } from './room.ts'

const drop = (all) => ({ kind: 'dropHeld', all })
const swapHands = { kind: 'swapHands' }
const pick = { kind: 'pickBlock', pos: HERE }
const use = { kind: 'useItem', hand: 'mainhand', yaw: 0, pitch: 0 }
const conjure = (slot, text) => ({ kind: 'creativeSlot', slot, stack: stack(text) })

// prettier-ignore
test.each([
  ['survival', 'drops one, then all', { 36: 'dirt 5' }, [drop(false), drop(true), drop(true)], { ground: ['dirt 1', 'dirt 4'] }],
  ['survival', 'swaps hands', { 36: 'dirt 5', 45: 'egg 1' }, [swapHands], { 36: 'egg 1', 45: 'dirt 5' }],
  ['survival', 'picks a block from the hotbar', { 40: 'stone 2' }, [pick], { 40: 'stone 2', held: 4 }],
  ['survival', 'picks a block into a free hotbar slot', { 36: 'dirt 1', 9: 'stone 2' }, [pick], { 36: 'dirt 1', 37: 'stone 2', held: 1 }],
  ['survival', 'picks past an enchanted item', { ...filled(37, 44, 'egg 1'), 36: 'iron_boots 1 cursed', 9: 'stone 2' }, [pick],
    { ...filled(38, 44, 'egg 1'), 36: 'iron_boots 1 cursed', 37: 'stone 2', 9: 'egg 1', held: 1 }],
  ['survival', 'makes nothing', {}, [pick, conjure(9, 'dirt 1'), conjure(-1, 'dirt 1')], {}],
  ['survival', 'puts armour on', { 36: 'iron_boots 1' }, [use], { 8: 'iron_boots 1' }],
  ['survival', 'changes armour', { 36: 'elytra 1', 6: 'iron_chestplate 1' }, [use], { 6: 'elytra 1', 36: 'iron_chestplate 1' }],
  ['survival', 'keeps cursed armour on', { 36: 'iron_boots 1', 8: 'golden_boots 1 cursed' }, [use], { 36: 'iron_boots 1', 8: 'golden_boots 1 cursed' }],
  ['survival', 'wears no pumpkin by a right click', { 36: 'carved_pumpkin 1' }, [use], { 36: 'carved_pumpkin 1' }],
  ['creative', 'keeps the armour it puts on', { 36: 'iron_boots 1' }, [use], { 8: 'iron_boots 1', 36: 'iron_boots 1' }],
  ['creative', 'makes a picked block, moving a stack aside', filled(36, 44, 'egg 1'), [pick], { ...filled(37, 44, 'egg 1'), 36: 'stone 1', 9: 'egg 1' }],
  ['creative', 'sets, clears and throws', { 9: 'dirt 1' }, [conjure(9), conjure(45, 'egg 16'), conjure(-1, 'sand 2')], { 45: 'egg 16', ground: ['sand 2'] }],
  ['creative', 'gets no overfull stack and no slot out of range', {}, [conjure(9, 'egg 17'), conjure(0, 'egg 1'), conjure(46, 'egg 1')], {}],
  ['spectator', 'does nothing', { 36: 'iron_boots 1', 9: 'stone 1' }, [drop(true), swapHands, pick, use, conjure(9)], { 36: 'iron_boots 1', 9: 'stone 1' }],
])('%s %s', (gameMode, _, before, intents, after) => {
  const { ola, ground } = room({ block: 'stone', gameMode })
  ola.fill(before)
  ola.send(...intents)
  expect({ ...ola.view(), ground: ground(), held: ola.client.status.heldSlot }).toEqual({ ground: [], held: 0, ...after })
})

test('a refused drop keeps the item and corrects the client', () => {
  const { ola, denied, ground } = room()
  ola.fill({ 36: 'dirt 5' })
  const { resends } = ola.client
  denied.add('drop')
  ola.send(drop(true))
  expect([ola.view(), ground(), ola.client.resends]).toEqual([{ 36: 'dirt 5' }, [], resends + 1])
})
