import { customItemId } from '../../recipes/index.ts'
import type { Player } from '../../survival/index.ts'
import type { Slot } from '../../world/index.ts'
import { EGG_PREFIX } from './data.ts'

const STORAGE_SLOTS = 36

/** The mob whose egg that is, if it is one. */
export function mobOfEgg(stack: Slot): string | undefined {
  const id = stack && customItemId(stack)
  return id?.startsWith(EGG_PREFIX) ? id.slice(EGG_PREFIX.length) : undefined
}

/** For each kind of egg that the player has, by its mob, the first slot that holds one. */
export function carriedEggs({ inventory }: Player): Map<string, number> {
  const eggs = new Map<string, number>()
  for (const slot of [...Array(STORAGE_SLOTS).keys(), inventory.slotOf('offhand')]) {
    const mob = mobOfEgg(inventory.get(slot))
    if (mob !== undefined && !eggs.has(mob)) eggs.set(mob, slot)
  }
  return eggs
}
