/** How the recipe book draws a recipe. The names of the types are the game's own. */
import type { ItemStack } from '../../world/index.ts'

/** What one slot shows. The client cycles through the choices of a tag or a composite. */
export type SlotDisplay =
  | { readonly type: 'empty' | 'any_fuel' }
  | { readonly type: 'item'; readonly item: string }
  | { readonly type: 'item_stack'; readonly stack: ItemStack }
  | { readonly type: 'tag'; readonly tag: string }
  | { readonly type: 'composite'; readonly contents: readonly SlotDisplay[] }
  | { readonly type: 'with_remainder'; readonly input: SlotDisplay; readonly remainder: SlotDisplay }
  | { readonly type: 'with_any_potion'; readonly display: SlotDisplay }
  | { readonly type: 'only_with_component'; readonly source: SlotDisplay; readonly component: string }
  | { readonly type: 'dyed'; readonly dye: SlotDisplay; readonly target: SlotDisplay }
  | {
      readonly type: 'smithing_trim'
      readonly base: SlotDisplay
      readonly material: SlotDisplay
      readonly pattern: string
    }

export type RecipeDisplay = { readonly result: SlotDisplay; readonly station: SlotDisplay } & (
  | { readonly type: 'shapeless'; readonly ingredients: readonly SlotDisplay[] }
  | {
      readonly type: 'shaped'
      readonly width: number
      readonly height: number
      readonly ingredients: readonly SlotDisplay[]
    }
  | {
      readonly type: 'furnace'
      readonly ingredient: SlotDisplay
      readonly fuel: SlotDisplay
      /** In ticks. */
      readonly duration: number
      readonly experience: number
    }
  | { readonly type: 'stonecutter'; readonly ingredient: SlotDisplay }
  | {
      readonly type: 'smithing'
      readonly template: SlotDisplay
      readonly base: SlotDisplay
      readonly addition: SlotDisplay
    }
)

/** The `recipe_book_category` registry. */
export type BookCategory =
  | `crafting_${'building_blocks' | 'redstone' | 'equipment' | 'misc'}`
  | `furnace_${'food' | 'blocks' | 'misc'}`
  | `blast_furnace_${'blocks' | 'misc'}`
  | 'smoker_food'
  | 'stonecutter'
  | 'smithing'
  | 'campfire'
