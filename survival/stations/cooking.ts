/**
 * What furnaces and campfires share. Their data says how things stood at the world age `since`, and is written again
 * only when an item or the fire changes. The present state is worked out from it whenever it is needed.
 */
import { z } from 'zod'
import type { CookingType } from '../../recipes/index.ts'
import { type ItemStack, itemStackSchema, TICKS_PER_SECOND, type World } from '../../world/index.ts'
import type { BlockEvent } from '../blocks/behaviour.ts'
import type { Game } from '../game.ts'
import type { Player } from '../player/player.ts'
import type { Dish } from './smelting.ts'

export type Unlocked = (recipeId: string) => boolean

export const ticksField = z.int().min(0)

export const cookingFields = (slots: number) => ({
  items: z.array(itemStackSchema.nullable()).max(slots).optional(),
  components: z.record(z.string(), z.json()).optional(),
  /** Locked recipes that were known to whoever put the present items in. */
  unlocked: z.array(z.string()).optional(),
  /** Absent while it is at rest. */
  since: ticksField.optional(),
})

export const ticksSince = (world: World, since = world.age): number => Math.max(0, world.age - since)

/** A locked recipe counts only if `unlocked` says so. */
export function dishOf(game: Game, type: CookingType, input: ItemStack, unlocked: Unlocked): Dish | undefined {
  const recipe = game.data.recipes.cook(type, input, { allowed: ({ id, locked }) => !locked || unlocked(id) })
  return recipe && { recipe: recipe.id, result: recipe.result, ticks: recipe.cookingTime }
}

/** The locked recipe, if any, by which a player's item would cook. The block keeps it in its `unlocked`. */
export function lockedRecipeFor({ game, recipeBook }: Player, type: CookingType, input: ItemStack): string[] {
  const dish = dishOf(game, type, input, (id) => recipeBook.knows(id))
  return dish && game.data.recipes.all.get(dish.recipe)?.locked ? [dish.recipe] : []
}

/**
 * Schedules the block's next event, unless that is Infinity. A long wait is broken once a second by a tick that writes
 * nothing: it has the world's age saved, which is all that a crash could otherwise take of the progress.
 */
export function wakeAfter({ edit, world, pos }: BlockEvent, ticks: number): void {
  if (ticks < Infinity) edit.reschedule(pos, Math.min(ticks, TICKS_PER_SECOND - (world.age % TICKS_PER_SECOND)))
}
