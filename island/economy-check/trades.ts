/** Villagers' trades, the wandering trader's, and bartering as steps. */
import {
  BEST_REPUTATION,
  JOB_BLOCKS,
  type MerchantTrade,
  priceOf,
  VILLAGER_TRADES,
  WANDERING_TRADES,
} from '../../survival/index.ts'
import type { ItemStack } from '../../world/index.ts'
import type { Choices } from './crafting.ts'
import type { Drops } from './mobs.ts'
import { factsOf } from './stacks.ts'
import { amounts, type Fact, fact, leads, type Step } from './steps.ts'

const goodsOf = ({ gives, finish }: MerchantTrade): Fact[] => (finish ? [fact.marked(gives.item)] : factsOf(gives))
const named = (stacks: readonly ItemStack[]) => stacks.map(({ count, item }) => `${count} ${item}`).join(' and ')

/** Stock is no limit, since villagers restock and breed. Each trade is at the lowest price that it can ever have. */
function* villagerSteps(choices: Choices): Iterable<Step> {
  for (const [profession, levels] of VILLAGER_TRADES) {
    const needs = [[fact.mob('villager')], JOB_BLOCKS[profession]!.map(fact.block)]
    for (const each of levels.flatMap(({ trades }) => trades)) {
      const { wants, also, gives, sway } = each
      const costs = [
        priceOf({ cost: wants, priceMultiplier: sway, demand: 0 }, BEST_REPUTATION),
        ...(also ? [also] : []),
      ]
      const takes = amounts(costs.map(({ item, count }) => [choices.of([item]), count]))
      const label = `trade ${named(costs)} for ${named([gives])} with the ${profession}`
      yield { needs, gives: amounts(goodsOf(each).map((goods) => [goods, gives.count])), trade: { label, takes } }
    }
  }
}

export function* tradingSteps(choices: Choices, drops: Drops): Iterable<Step> {
  yield* villagerSteps(choices)
  // He never restocks and cannot be called, so he is part of no loop.
  for (const each of Object.values(WANDERING_TRADES).flatMap(({ trades }) => trades)) {
    yield leads([fact.mob('wandering_trader'), each.wants.item], goodsOf(each))
  }
  yield {
    needs: [[fact.mob('piglin')]],
    gives: drops('gameplay/piglin_bartering', { entity: { type: 'piglin' } }),
    trade: { label: 'barter 1 gold_ingot', takes: amounts([choices.of(['gold_ingot'])]) },
  }
}
