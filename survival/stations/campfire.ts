import { z } from 'zod'
import {
  ALLOWED,
  alter,
  centreOf,
  type ItemStack,
  NATURE,
  type Slot,
  type Verdict,
  weightOf,
} from '../../world/index.ts'
import { type BlockClick, type BlockEvent, type BlockSite, defineBlocks } from '../blocks/behaviour.ts'
import { spillItems } from '../entities/drops.ts'
import { times } from '../inventory/layout.ts'
import { useUp } from '../items/held.ts'
import { cookingFields, dishOf, lockedRecipeFor, ticksField, ticksSince, wakeAfter } from './cooking.ts'

const SLOTS = 4

const campfireData = z.object({
  ...cookingFields(SLOTS),
  /** For each slot, the ticks that its item had cooked at `since`. */
  cooked: z.array(ticksField).max(SLOTS).optional(),
  /** Whether it has been burning from `since` on. */
  lit: z.boolean().optional(),
})
type CampfireData = z.infer<typeof campfireData>
type Grill = { items: Slot[]; cooked: number[] }
type Click = BlockEvent & BlockClick

const dataAt = ({ world, pos }: BlockSite): CampfireData => world.blockEntityAt(pos)?.data ?? {}
const dishAt = (site: BlockSite, stack: ItemStack) =>
  dishOf(site.game, 'campfire_cooking', stack, (id) => dataAt(site).unlocked?.includes(id) === true)

/** The food at this tick, or so many later. Without fire its progress falls back twice as fast as it rose. */
function grillAt(site: BlockSite, ahead = 0): Grill {
  const { items, cooked, lit, since } = dataAt(site)
  const change = (ticksSince(site.world, since) + ahead) * (lit ? 1 : -2)
  return {
    items: times(SLOTS, (slot) => items?.[slot] ?? null),
    cooked: times(SLOTS, (slot) => (items?.[slot] ? Math.max(0, (cooked?.[slot] ?? 0) + change) : 0)),
  }
}

function dataOf(site: BlockSite, grill: Grill, brought: readonly string[] = []): CampfireData {
  const { components, unlocked: earlier = [] } = dataAt(site)
  const unlocked = [...new Set([...earlier, ...brought])]
  const timing = grill.items.some(Boolean) && {
    since: site.world.age,
    lit: site.state.flag('lit'),
    ...(unlocked.length > 0 && { unlocked }),
  }
  return { ...grill, ...timing, ...(components && { components }) }
}

/**
 * Pops what is done, and notes a change of the fire. An item whose recipe has gone pops as it is. `missed` are ticks for
 * which the world did not run.
 */
function tend(event: BlockEvent, missed = 0): void {
  const { game, edit, pos, state } = event
  const lit = state.flag('lit')
  const grill = grillAt(event, missed)
  if (!grill.items.some(Boolean)) return
  const done: ItemStack[] = []
  let next = Infinity
  for (const [slot, stack] of grill.items.entries()) {
    if (!stack || !lit) continue
    const dish = dishAt(event, stack)
    const left = (dish?.ticks ?? 0) - grill.cooked[slot]!
    if (left > 0) next = Math.min(next, left)
    else {
      done.push(dish && stack.count === 1 ? dish.result : stack)
      grill.items[slot] = null
      grill.cooked[slot] = 0
    }
  }
  if (missed > 0 || done.length > 0 || dataAt(event).lit !== lit) edit.setContents(pos, dataOf(event, grill))
  spillItems(game, edit, pos, done)
  wakeAfter(event, next)
}

/** With all four places taken the click is used up all the same, as the client expects. */
function addFood(click: Click, food: ItemStack): Verdict {
  const { edit, world, pos, state, player, hand } = click
  const grill = grillAt(click)
  const free = grill.items.indexOf(null)
  const allowed = edit.checkAll([alter(pos, state)])
  if (!allowed.ok || free < 0) return allowed
  grill.items[free] = { ...food, count: 1 }
  const room = world.checkRoom(weightOf(food), pos)
  const data = dataOf(click, grill, lockedRecipeFor(player, 'campfire_cooking', food))
  const verdict = room.ok ? edit.setContents(pos, data) : room
  if (!verdict.ok) return verdict
  useUp({ player, hand })
  world.edit(NATURE, (edit) => tend({ ...click, edit }))
  return ALLOWED
}

/** The campfire and the soul campfire. Clients draw the data's `items`. */
export const campfire = defineBlocks(/campfire$/, {
  data: campfireData,
  use(click) {
    const held = click.player.inventory.held(click.hand)
    if (!held) return undefined
    const dish = dishOf(click.game, 'campfire_cooking', held, (id) => click.player.recipeBook.knows(id))
    return dish ? addFood(click, held) : undefined
  },
  changed(event) {
    const { edit, world, pos, state } = event
    if (!state.flag('waterlogged') || !state.flag('lit')) return tend(event)
    edit.setBlock(pos, state.with({ lit: false }))
    world.playSound('entity.generic.extinguish_fire', centreOf(pos))
  },
  scheduledTick: tend,
  catchUp: tend,
  removed({ game, edit, pos }, { items = [] }: CampfireData) {
    const stacks = items.filter((stack) => stack !== null)
    spillItems(game, edit, pos, stacks)
  },
})
