import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { canonicalComponents } from '../../protocol/index.ts'
import { builtinPack, loadGameData } from '../../recipes/index.ts'
import { stackOf } from '../../world/index.ts'
import { builtinData, craft, memoryPack } from './packs.ts'

const manual = readFileSync(new URL('../../docs/recipes.md', import.meta.url), 'utf8')

test("the manual's examples load and do what it says", () => {
  const blocks = [...manual.matchAll(/^```json ?(\w*)\/?(.*)\n([^`]*)```/gm)]
  expect(new Set(blocks.map(([, pack]) => pack))).toEqual(new Set(['gems', 'lean']))
  const packOf = (name) =>
    memoryPack(name, new Map(blocks.filter(([, pack]) => pack === name).map(([, , path, text]) => [path, text])))
  const options = { components: canonicalComponents, shadowing: true }
  const { data, problems } = loadGameData([builtinPack(), packOf('gems'), packOf('lean')], options)

  expect(problems).toEqual([])
  expect(craft(data, 'coal_block,coal_block/coal_block,obsidian').result).toEqual(stackOf('diamond', 2))
  expect(craft(data, 'iron_pickaxe,coal,copper_ingot').result.components.enchantments).toEqual({ fortune: 1 })
  expect(data.recipes.cook('smoking', stackOf('rotten_flesh')).result.item).toBe('leather')
  const ruby = craft(data, 'diamond,redstone_block').result
  expect(data.recipes.craft([ruby, stackOf('gold_block')], 2).recipe).toMatchObject({ id: 'gems:totem', locked: true })
  expect(craft(data, 'emerald,gold_block')).toBeUndefined()
  expect(data.unlocks.byItems([stackOf('gold_block')])).toContain('gems:totem')
  expect(['tnt', 'oak_boat', 'stick'].filter((id) => data.recipes.all.has(id))).toEqual(['stick'])
})

test('the manual names every type of recipe', () => {
  const types = new Set([...builtinData().recipes.all.values()].map(({ type }) => type))
  expect([types.size, [...types].filter((type) => !manual.includes(`\`${type}\``))]).toEqual([21, []])
})
