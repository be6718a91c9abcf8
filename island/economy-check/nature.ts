/** The table of mechanics, mobs and fishing as steps. */
import { blockState, consumableOf, itemTypes } from '../../data/index.ts'
import { customItemId, type GameData } from '../../recipes/index.ts'
import { BOTTLE_MIXES, COMPOST } from '../../survival/index.ts'
import { stackOf } from '../../world/index.ts'
import type { Choices } from './crafting.ts'
import { words } from './lists.ts'
import { BUCKETED, COMPOST_LAYERS, EXCHANGES, FED, GROWTH, WORK } from './mechanics.ts'
import { type Drops, mobSteps } from './mobs.ts'
import type { Odds } from './odds.ts'
import { amounts, type Fact, fact, leads, type Step } from './steps.ts'
import { tradingSteps } from './trades.ts'

const WATER = fact.block('water')

const swap = (
  label: string,
  from: Fact[],
  to: Iterable<Fact | readonly [Fact, number]>,
  needs: Fact[][] = [],
): Step => ({
  needs,
  gives: amounts(to),
  trade: { label, takes: amounts(from) },
})

function* workSteps({ tags }: GameData, drops: Drops): Iterable<Step> {
  for (const { block, tool, becomes, drops: dropped, lootTable } of WORK) {
    const tools = tool?.startsWith('#') ? [...tags.members('item', tool.slice(1))] : [tool ?? WATER]
    const loot = lootTable ? drops(lootTable, { state: blockState(block) }) : amounts(words(dropped))
    yield swap(
      `turn ${block} into ${becomes}`,
      [fact.block(block)],
      [fact.block(becomes), fact.placed(becomes), ...loot],
      [tools],
    )
    const origin = block === 'lava' ? fact.block(block) : fact.wild(block)
    if (tool === '#axes' || block === 'lava') yield leads([origin, tools], [fact.wild(becomes)])
  }
  yield leads([fact.block('lava'), WATER], [fact.generated('obsidian')])
}

function* handSteps(): Iterable<Step> {
  for (const name of BUCKETED) {
    yield swap(`pour ${name}`, [`${name}_bucket`], ['bucket', fact.block(name), fact.placed(name)])
    yield swap(`scoop ${name}`, ['bucket', fact.block(name)], [`${name}_bucket`])
  }
  for (const { item, block, mob, becomes } of EXCHANGES) {
    const needs = [...words(block).map(fact.block), ...words(mob).map(fact.mob)].map((need) => [need])
    yield swap(`turn ${item} into ${becomes}`, [item], [becomes], needs)
  }
  for (const { name } of itemTypes) {
    const left = consumableOf(name)?.remainder
    if (left) yield swap(`consume ${name}`, [name], [left])
  }
  for (const [item, chance] of COMPOST) {
    yield swap(`compost ${item}`, [item], [['bone_meal', chance / COMPOST_LAYERS]], [[fact.block('composter')]])
  }
}

/** Only the kinds of bottle are told apart, and not what is in them. */
function brewingSteps({ tags }: GameData): Step[] {
  const stand = [fact.block('brewing_stand'), [...tags.members('item', 'brewing_fuel')]]
  return BOTTLE_MIXES.map(([from, ingredient, to]) => leads([...stand, from, ingredient], [to]))
}

const grownFacts = (blocks: string) => words(blocks).flatMap((name) => [fact.wild(name), fact.placed(name)])

function* growthSteps(drops: Drops): Iterable<Step> {
  yield leads([fact.block('ice')], [WATER])
  for (const [from, grown] of GROWTH) yield leads(words(from).map(fact.block), grownFacts(grown))
  for (const [block, grown] of FED) yield leads([fact.block(block), 'bone_meal'], grownFacts(grown))
  for (const [table, state] of [
    ['harvest/sweet_berry_bush', blockState('sweet_berry_bush', { age: 3 })],
    ['harvest/cave_vine', blockState('cave_vines', { berries: true })],
  ] as const) {
    yield leads([fact.wild(state.name)], drops(table, { state }).keys())
  }
}

function fishingStep({ loot }: GameData, odds: Odds): Step {
  const context = { tool: stackOf('fishing_rod'), inOpenWater: true, biome: 'jungle' }
  const deeds = new Set<Fact>()
  const caught = odds.of((random) => {
    const stacks = loot.roll('gameplay/fishing', { ...context, random })
    for (const stack of stacks) deeds.add(fact.deed('fish', customItemId(stack) ?? stack.item))
    return stacks
  })
  return leads(['fishing_rod', WATER], [...caught.keys(), ...deeds])
}

export function natureSteps(data: GameData, odds: Odds, choices: Choices): Step[] {
  const drops: Drops = (table, context) => odds.of((random) => data.loot.roll(table, { ...context, random }))
  return [
    ...workSteps(data, drops),
    ...handSteps(),
    ...brewingSteps(data),
    ...growthSteps(drops),
    ...mobSteps(data, drops),
    ...tradingSteps(choices, drops),
    fishingStep(data, odds),
  ]
}
