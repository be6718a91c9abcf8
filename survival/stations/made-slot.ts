import type { ItemStack, Slot } from '../../world/index.ts'
import type { Draft, Holdings } from '../inventory/draft.ts'
import type { WindowSlot } from '../inventory/layout.ts'
import { spend } from './input-slot.ts'

/** What a station would make. `use` spends the inputs as it is taken. `sound` runs once a click, however much it makes. */
export function resultSlot(
  get: (holdings: Holdings) => Slot,
  use: (draft: Draft) => void,
  sound?: () => void,
): WindowSlot {
  let sounded: Draft | undefined
  return {
    isResult: true,
    limit: () => 0,
    get,
    set(draft) {
      use(draft)
      if (sound && sounded !== draft) draft.afterCommit(sound)
      sounded = draft
    },
  }
}

/** The result of a recipe that uses one item from each filled input. */
export function madeSlot(
  inputs: readonly WindowSlot[],
  make: (holdings: Holdings) => { recipe: { id: string }; result: ItemStack } | undefined,
  sound: () => void,
): WindowSlot {
  function use(draft: Draft): void {
    const { recipe, result } = make(draft)!
    draft.made(recipe.id, result)
    for (const input of inputs) spend(draft, input)
  }
  return resultSlot((holdings) => make(holdings)?.result ?? null, use, sound)
}
