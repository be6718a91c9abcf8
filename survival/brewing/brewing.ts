/** A brewing stand's state, and what time does to it. */
import { z } from 'zod'
import { alter, type ItemStack, itemStackSchema, type Slot, stackOf, typeOf, withCount } from '../../world/index.ts'
import type { BlockEvent, BlockSite } from '../blocks/behaviour.ts'
import { spillItems } from '../entities/drops.ts'
import { times } from '../inventory/layout.ts'
import { plainItemOf } from '../items/plain.ts'
import { ticksField, ticksSince, wakeAfter } from '../stations/cooking.ts'
import { mixed } from './mixes.ts'

export const SLOTS = 5
export const BOTTLES = [0, 1, 2]
export const INGREDIENT = 3
export const FUEL = 4

const BREW_TICKS = 400
const BREWS_PER_POWDER = 20

export const standData = z.object({
  items: z.array(itemStackSchema.nullable()).max(SLOTS).optional(),
  components: z.record(z.string(), z.json()).optional(),
  /** Brews that the last powder is still good for. */
  fuel: z.int().min(0).max(BREWS_PER_POWDER).optional(),
  /** The brew under way had `left` ticks to go at the world age `since`. */
  brew: z.object({ ingredient: z.string(), left: ticksField.max(BREW_TICKS), since: ticksField }).optional(),
})
type StandData = z.infer<typeof standData>

interface Stand {
  readonly items: readonly Slot[]
  readonly fuel: number
  readonly brew: { readonly ingredient: string; readonly left: number } | undefined
}

const dataAt = ({ world, pos }: BlockSite): StandData => world.blockEntityAt(pos)?.data ?? {}

export const isFuel = ({ game }: BlockSite, stack: ItemStack): boolean =>
  game.data.tags.has('item', 'brewing_fuel', plainItemOf(stack) ?? 'air')

/** The stand at this tick. A brew with no ticks left is finished by its scheduled tick. */
export function standAt(site: BlockSite): Stand {
  const { items = [], fuel = 0, brew } = dataAt(site)
  const left = brew && Math.max(0, brew.left - ticksSince(site.world, brew.since))
  return { items: times(SLOTS, (slot) => items[slot] ?? null), fuel, brew: brew && { ...brew, left: left! } }
}

/** Takes a powder if it needs one. A brew that its items no longer make ends, and a new one starts if it can. */
function settled(site: BlockSite, stand: Stand): Stand {
  const { items, fuel, brew } = stand
  const powder = items[FUEL]
  if (fuel === 0 && powder && isFuel(site, powder)) {
    return settled(site, { brew, items: items.with(FUEL, withCount(powder, powder.count - 1)), fuel: BREWS_PER_POWDER })
  }
  const ingredient = plainItemOf(items[INGREDIENT])
  if (!ingredient || !BOTTLES.some((slot) => mixed(items[slot], ingredient))) return { items, fuel, brew: undefined }
  if (brew?.ingredient === ingredient) return stand
  if (fuel === 0) return { items, fuel, brew: undefined }
  return settled(site, { items, fuel: fuel - 1, brew: { ingredient, left: BREW_TICKS } })
}

function finished({ game, world, edit, pos }: BlockEvent, { items, fuel }: Stand): Stand {
  const used = items[INGREDIENT]!
  const { remainder } = typeOf(used)
  const [rest, emptied] = [withCount(used, used.count - 1), remainder ? stackOf(remainder) : null]
  if (rest && emptied) spillItems(game, edit, pos, [emptied], false)
  world.announce({ kind: 'blockCue', cue: 'brewed', pos, data: 0 }, pos)
  const bottles = BOTTLES.map((slot) => mixed(items[slot], used.item) ?? items[slot] ?? null)
  return { items: [...bottles, rest ?? emptied, items[FUEL] ?? null], fuel, brew: undefined }
}

function write(event: BlockEvent, { items, fuel, brew }: Stand): void {
  const { edit, world, pos } = event
  const { components } = dataAt(event)
  const shown = Object.fromEntries(BOTTLES.map((slot) => [`has_bottle_${slot}`, items[slot] !== null]))
  const data = { items, fuel, ...(brew && { brew: { ...brew, since: world.age } }), ...(components && { components }) }
  edit.apply([alter(pos, world.blockAt(pos).with(shown), data)])
  if (brew) wakeAfter(event, brew.left)
}

/** Replaces the stand's items. It takes nature's handle, so ask the gate first on a player's behalf. */
export function refill(event: BlockEvent, items: readonly Slot[]): void {
  write(event, settled(event, { ...standAt(event), items }))
}

/** Brings the stand up to this tick, and then `ahead` ticks further. It writes only if more than the count has changed. */
export function tend(event: BlockEvent, ahead = 0): void {
  const before = standAt(event)
  let stand = settled(event, before)
  let ticks = ahead
  while (stand.brew && stand.brew.left <= ticks) {
    ticks -= stand.brew.left
    stand = settled(event, finished(event, stand))
  }
  if (stand.brew && ticks > 0) stand = { ...stand, brew: { ...stand.brew, left: stand.brew.left - ticks } }
  if (stand.items !== before.items || stand.brew !== before.brew) write(event, stand)
  else if (stand.brew) wakeAfter(event, stand.brew.left)
}
