import { type ItemStack, withCount } from '../../world/index.ts'
import type { Draft, Holdings } from '../inventory/draft.ts'
import type { WindowSlot } from '../inventory/layout.ts'

/** The result of a station that uses one item from each filled input. `sound` runs once a click, however much it makes. */
export function madeSlot(
  inputs: readonly WindowSlot[],
  make: (holdings: Holdings) => { recipe: { id: string }; result: ItemStack } | undefined,
  sound: () => void,
): WindowSlot {
  let sounded: Draft | undefined
  return {
    isResult: true,
    limit: () => 0,
    get: (holdings) => make(holdings)?.result ?? null,
    set(draft) {
      const { recipe, result } = make(draft)!
      draft.made(recipe.id, result)
      for (const input of inputs) {
        const stack = input.get(draft)
        if (stack) input.set(draft, withCount(stack, stack.count - 1))
      }
      if (sounded !== draft) draft.afterCommit(sound)
      sounded = draft
    },
  }
}
