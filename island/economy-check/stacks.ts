import { customItemId } from '../../recipes/index.ts'
import { type ItemStack, typeOf } from '../../world/index.ts'
import { isPlain } from '../progression/goods.ts'
import { type Fact, fact } from './steps.ts'

/** A tool whose enchantments may change what blocks drop is a thing of its own. */
export const enchantedTool = (stack: ItemStack): Fact | undefined =>
  typeOf(stack).tool && stack.components?.enchantments && customItemId(stack) === undefined
    ? `${stack.item} ${JSON.stringify(stack.components.enchantments)}`
    : undefined

/** What whoever has the stack has. */
export function factsOf(stack: ItemStack): Fact[] {
  const tool = enchantedTool(stack)
  return [customItemId(stack) ?? (isPlain(stack) ? stack.item : fact.marked(stack.item)), ...(tool ? [tool] : [])]
}
