/** Placing and breaking as steps. */
import { isDeepStrictEqual } from 'node:util'
import {
  blockOfItem,
  type BlockState,
  blockState,
  type BlockType,
  blockTypes,
  itemOfBlock,
  itemTypes,
} from '../../data/index.ts'
import type { GameData } from '../../recipes/index.ts'
import { canHarvest, deedOfBreaking } from '../../survival/index.ts'
import { type ItemStack, stackOf } from '../../world/index.ts'
import type { Choices } from './crafting.ts'
import { append } from './lists.ts'
import { BUCKETED, SOIL } from './mechanics.ts'
import type { Odds } from './odds.ts'
import { enchantedTool } from './stacks.ts'
import { type Amounts, amounts, type Fact, fact, leads, type Step } from './steps.ts'

/** Each is tried on every block. */
const MAX_ENCHANTED_TOOLS = 10

interface Tool {
  readonly stack: ItemStack
  readonly had: Fact
}

/** The tools of one kit differ only in the blocks that they are good enough for. */
function kitsOf(stacks: readonly ItemStack[]): Map<string, Tool[]> {
  const kits = new Map<string, Tool[]>()
  for (const { name, tool } of itemTypes) {
    if (tool) append(kits, name.replace(/.*_/, ''), { stack: stackOf(name), had: name })
  }
  const limit = kits.size + MAX_ENCHANTED_TOOLS
  for (const stack of stacks) {
    const had = enchantedTool(stack)
    if (had && kits.size < limit) kits.set(had, [{ stack, had }])
  }
  return kits
}

export function* placingSteps(choices: Choices): Iterable<Step> {
  for (const { name } of itemTypes) {
    const block = blockOfItem(name)
    if (!block || BUCKETED.includes(block)) continue
    const soil = SOIL[block]
    yield {
      needs: soil ? [[fact.block(soil)]] : [],
      gives: amounts([fact.block(block), fact.placed(block), fact.deed('place', name)]),
      trade: { label: `place ${name}`, takes: amounts([choices.of([name])]) },
    }
  }
  for (const { name } of blockTypes) {
    const item = itemOfBlock(name)
    if (!item || !/(^|_)wall_|^potted_/.test(name)) continue
    yield leads([item, ...(name.startsWith('potted_') ? ['flower_pot'] : [])], [fact.block(name), fact.placed(name)])
  }
}

/** As it is just after placing, and when fully grown. For a bed, the half that drops the item. */
function statesOf({ name, properties }: BlockType): { fresh: BlockState; ripe: BlockState } {
  const fresh = blockState(name, properties.has('part') ? { part: 'head' } : {})
  const age = properties.get('age')?.at(-1)
  const ripe = fresh.with({ ...(age !== undefined && { age }), ...(properties.has('berries') && { berries: true }) })
  return { fresh, ripe }
}

/** `stacks` are those that the table, recipes and templates give, among which there may be enchanted tools. */
export function* breakingSteps({ tags, loot }: GameData, odds: Odds, stacks: readonly ItemStack[]): Iterable<Step> {
  const kits = kitsOf(stacks)
  const dropsOf = (state: BlockState, tool: ItemStack | null) =>
    odds.of((random) => loot.blockDrops({ state, tool, random, byPlayer: true }))

  function* waysToBreak(state: BlockState): Iterable<{ how: string; needs: Fact[][]; gives: Amounts }> {
    const byHand = state.type.needsTool ? undefined : dropsOf(state, null)
    if (byHand) yield { how: '', needs: [], gives: byHand }
    for (const [kit, tools] of kits) {
      const fit = tools.filter(({ stack }) => canHarvest(tags, stack, state))
      const gives = fit[0] && dropsOf(state, fit[0].stack)
      if (!gives || isDeepStrictEqual(gives, byHand)) continue
      yield { how: ` with ${kit}`, needs: [fit.map(({ had }) => had)], gives }
    }
  }

  for (const type of blockTypes) {
    const { name } = type
    const [block, wild] = [fact.block(name), fact.wild(name)]
    yield leads([wild], [block])
    if (type.hardness < 0 || BUCKETED.includes(name)) continue
    const deed = deedOfBreaking(name)
    if (deed) yield leads([wild], [fact.deed(deed, name)])
    const { fresh, ripe } = statesOf(type)
    for (const { how, needs, gives } of waysToBreak(fresh)) {
      yield { needs, gives, trade: { label: `break ${name}${how}`, takes: amounts([block]) } }
    }
    if (ripe !== fresh) for (const { needs, gives } of waysToBreak(ripe)) yield { needs: [[wild], ...needs], gives }
  }
}
