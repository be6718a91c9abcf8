import { describe, expect, test } from 'vitest'
import { itemType, itemTypes } from '../../data/index.ts'
import { hasAnswerKeys, readAnswerKey } from '../support/answer-keys.ts'

test('items are found by id and by name', () => {
  expect(itemTypes.filter((type, id) => type.id !== id || itemType(type.name) !== type)).toEqual([])
  for (const name of ['no_such_item', 'constructor', '__proto__']) expect(itemType(name)).toBeUndefined()
})

test('crafting gives back buckets and bottles', () => {
  const remainders = itemTypes.filter((type) => type.remainder).map((type) => [type.name, type.remainder])
  expect(Object.fromEntries(remainders)).toEqual({
    water_bucket: 'bucket',
    lava_bucket: 'bucket',
    milk_bucket: 'bucket',
    honey_bottle: 'glass_bottle',
    dragon_breath: 'glass_bottle',
  })
})

test('only what is worn has a slot', () => {
  expect(itemType('iron_boots')).toMatchObject({ equipSlot: 'feet', swappable: true })
  expect(itemType('carved_pumpkin')).toMatchObject({ equipSlot: 'head', swappable: false })
  expect(itemType('moss_carpet')).toMatchObject({ equipSlot: undefined, swappable: false })
})

test('a pickaxe digs by its material, and other things of that material do not dig', () => {
  expect(itemType('golden_pickaxe').tool.rules).toEqual([
    { blocks: '#incorrect_for_gold_tool', correctForDrops: false },
    { blocks: '#mineable/pickaxe', speed: 12, correctForDrops: true },
  ])
  expect(itemType('golden_apple').tool).toBeUndefined()
})

describe.skipIf(!hasAnswerKeys)("against the game's default components", () => {
  test('every item has the same properties and tool rules', () => {
    const text = JSON.stringify(readAnswerKey('item-components-26.1.json'))
    const game = Object.entries(JSON.parse(text.replaceAll('minecraft:', '')))
    expect(game).toHaveLength(itemTypes.length)
    for (const [name, { max_stack_size, max_damage, equippable, damage_resistant, tool }] of game) {
      expect({ ...itemType(name), id: undefined, remainder: undefined }).toEqual({
        name,
        maxStack: max_stack_size,
        maxDamage: max_damage ?? 0,
        equipSlot: equippable?.slot,
        swappable: equippable ? (equippable.swappable ?? true) : false,
        fireResistant: damage_resistant?.types === '#is_fire',
        tool: tool && {
          rules: tool.rules.map(({ blocks, speed, correct_for_drops }) => ({
            blocks,
            speed,
            correctForDrops: correct_for_drops,
          })),
          damagePerBlock: tool.damage_per_block ?? 1,
          breaksInCreative: tool.can_destroy_blocks_in_creative ?? true,
        },
      })
    }
  })
})
