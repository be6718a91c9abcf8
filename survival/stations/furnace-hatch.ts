import { plainItemOf } from '../items/plain.ts'
import type { Hatch } from '../blocks/behaviour.ts'
import { furnaceAt, kitchenAt, storeFurnace } from './furnace-block.ts'

const [INPUT, FUEL, OUTPUT] = [0, 1, 2]

/** Input from above and fuel from the sides. The output and used buckets leave below; experience stays for a player. */
export const furnaceHatch: Hatch = {
  size: 3,
  slotsAt: (side) => (side === 'up' ? [INPUT] : side === 'down' ? [OUTPUT, FUEL] : [FUEL]),
  admits(site, slot, stack) {
    if (slot !== FUEL) return slot === INPUT
    return plainItemOf(stack) === 'bucket' ? !furnaceAt(site).items[FUEL] : kitchenAt(site).burnTicks(stack) > 0
  },
  releases: (slot, { item }) => slot !== FUEL || item === 'bucket' || item === 'water_bucket',
  read: (site) => furnaceAt(site).items,
  write(event, items) {
    const furnace = furnaceAt(event)
    // A machine knows no locked recipe, but may top up what a player began.
    if (furnace.items[INPUT] || !items[INPUT]) storeFurnace(event, { ...furnace, items })
    else storeFurnace(event, { ...furnace, items, cooked: 0 }, [])
  },
}
