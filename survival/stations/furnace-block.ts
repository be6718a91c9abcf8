import { isDeepStrictEqual } from 'node:util'
import { z } from 'zod'
import { customItemId, fuelTicks } from '../../recipes/index.ts'
import { alter, type ItemStack, itemStackSchema, type Point } from '../../world/index.ts'
import type { BlockEvent, BlockSite } from '../blocks/behaviour.ts'
import { awardExperience } from '../entities/experience-orb.ts'
import type { Game } from '../game.ts'
import { times } from '../inventory/layout.ts'
import { cookingFields, dishOf, ticksField, ticksSince, type Unlocked, wakeAfter } from './cooking.ts'
import { advance, type Furnace, type Kitchen, ticksToEvent } from './smelting.ts'

/** By block, whose name is also that of its menu and its recipe book. */
export const FURNACE_TYPES = { furnace: 'smelting', blast_furnace: 'blasting', smoker: 'smoking' } as const
export type FurnaceKind = keyof typeof FURNACE_TYPES

const SLOTS = 3

export const furnaceData = z.object({
  ...cookingFields(SLOTS),
  burnLeft: ticksField.optional(),
  burnTotal: ticksField.optional(),
  cooked: ticksField.optional(),
  /** What has been cooking from `since` on, so that a reload of the packs does not change the past. */
  dish: z.object({ recipe: z.string(), result: itemStackSchema, ticks: ticksField }).optional(),
  used: z.array(z.object({ recipe: z.string(), times: z.int().min(1) })).optional(),
})
export type FurnaceData = z.infer<typeof furnaceData>

export function kitchenOf(game: Game, kind: FurnaceKind, unlocked: Unlocked): Kitchen {
  const burnTicks = (fuel: ItemStack) => (customItemId(fuel) === undefined ? fuelTicks(game.data.tags, fuel.item) : 0)
  return {
    dishOf: (input) => dishOf(game, FURNACE_TYPES[kind], input, unlocked),
    burnTicks: kind === 'furnace' ? burnTicks : (fuel) => Math.floor(burnTicks(fuel) / 2),
  }
}

const dataAt = ({ world, pos }: BlockSite): FurnaceData => world.blockEntityAt(pos)?.data ?? {}

export const kitchenAt = (site: BlockSite, unlocked = dataAt(site).unlocked): Kitchen =>
  kitchenOf(site.game, site.state.name as FurnaceKind, (id) => unlocked?.includes(id) === true)

const dishIn = ({ items: [input] }: Furnace, kitchen: Kitchen) => (input ? kitchen.dishOf(input) : undefined)

function asStored({ items, burnLeft = 0, burnTotal = 0, cooked = 0, used = [] }: FurnaceData): Furnace {
  const whole = items?.length === SLOTS ? items : times(SLOTS, (slot) => items?.[slot] ?? null)
  return { items: whole, burnLeft, burnTotal, cooked, used }
}

/** The furnace at this tick. */
export function furnaceAt(site: BlockSite, data = dataAt(site)): Furnace {
  return advance(asStored(data), ticksSince(site.world, data.since), { ...kitchenAt(site), dishOf: () => data.dish })
}

/** Makes `furnace` the state at this tick. It takes nature's handle, so ask the gate first on a player's behalf. */
export function storeFurnace(event: BlockEvent, furnace: Furnace, unlocked = dataAt(event).unlocked): void {
  const { edit, world, pos } = event
  const { components } = dataAt(event)
  const kitchen = kitchenAt(event, unlocked)
  const next = ticksToEvent(furnace, kitchen)
  const dish = dishIn(furnace, kitchen)
  const running = next < Infinity && { since: world.age, ...(dish && { dish }) }
  const data = { ...furnace, ...running, ...(components && { components }), ...(unlocked?.length ? { unlocked } : {}) }
  edit.apply([alter(pos, world.blockAt(pos).with({ lit: furnace.burnLeft > 0 }), data)])
  wakeAfter(event, next)
}

/** Brings the block up to this tick, and starts it if it can. It writes only if more than a counter has changed. */
export function tendFurnace(event: BlockEvent): void {
  const data = dataAt(event)
  const [before, now] = [asStored(data), furnaceAt(event, data)]
  const next = ticksToEvent(now, kitchenAt(event))
  const sameFire = now.burnLeft > 0 === before.burnLeft > 0
  const sameItems = now.items.every((stack, slot) => stack === before.items[slot])
  const sameDish = data.since === undefined || isDeepStrictEqual(data.dish, dishIn(now, kitchenAt(event)))
  if (sameFire && sameItems && sameDish && next < Infinity === (data.since !== undefined)) wakeAfter(event, next)
  else storeFurnace(event, now)
}

/** Does the work of ticks for which the world did not run. */
export function catchUpFurnace(event: BlockEvent, ticks: number): void {
  const [furnace, kitchen] = [furnaceAt(event), kitchenAt(event)]
  if (ticksToEvent(furnace, kitchen) < Infinity) storeFurnace(event, advance(furnace, ticks, kitchen))
}

/** As in vanilla, a fraction of a point is the chance of one, and a recipe that is no longer loaded pays nothing. */
export function payExperience({ game, world }: BlockSite, used: Furnace['used'], where: Point): void {
  for (const { recipe: id, times } of used) {
    const recipe = game.data.recipes.all.get(id)
    const points = recipe && 'experience' in recipe ? recipe.experience * times : 0
    const lucky = world.random('furnace-experience').chance(points % 1)
    awardExperience(game, world, where, Math.floor(points) + (lucky ? 1 : 0))
  }
}
