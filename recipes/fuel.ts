import { FUELS, NOT_FUEL_TAG } from '../data/index.ts'
import type { Tags } from './tags.ts'

/** How many ticks one of an item burns in a furnace, or 0. A blast furnace or smoker burns it in half the time. */
export function fuelTicks(tags: Tags, item: string): number {
  if (tags.has('item', NOT_FUEL_TAG, item)) return 0
  return (
    FUELS.find(([fuel]) => (fuel.startsWith('#') ? tags.has('item', fuel.slice(1), item) : fuel === item))?.[1] ?? 0
  )
}
