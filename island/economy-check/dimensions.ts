/** Templates as facts, and the island's Nether and End as steps. Every level counts as reached. */
import type { Template } from '../../data/index.ts'
import type { ItemStack, Slot } from '../../world/index.ts'
import type { IslandTypes } from '../realm.ts'
import { factsOf } from './stacks.ts'
import { type Fact, fact, leads, type Step } from './steps.ts'

export const contentsOf = ({ blocks }: Template): ItemStack[] =>
  blocks.flatMap(({ data }) => (data?.items ?? []) as unknown as Slot[]).filter((slot) => slot !== null)

export const startOf = (template: Template): Fact[] => [
  ...new Set(template.blocks.map(({ block }) => fact.wild(block.name))),
  ...contentsOf(template).flatMap(factsOf),
]

export function dimensionSteps(types: IslandTypes): Step[] {
  const opened = (name: string) => [fact.dimension(name), ...startOf(types.template(name))]
  const generator = [fact.dimension('the_end'), ['cobblestone', 'stone'].map(fact.generated)]
  return [
    leads([fact.placed('obsidian'), ['flint_and_steel', 'fire_charge']], opened('the_nether')),
    leads([], opened('the_end')),
    leads(generator, [fact.wild('end_stone'), fact.generated('end_stone')]),
  ]
}
