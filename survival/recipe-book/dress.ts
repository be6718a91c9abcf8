import { type BookListing, customItemId, type RecipeDisplay, type SlotDisplay } from '../../recipes/index.ts'
import type { Player } from '../player/player.ts'

const isCustom = (slot: SlotDisplay) => slot.type === 'item_stack' && customItemId(slot.stack) !== undefined

function slotsOf(display: RecipeDisplay): readonly SlotDisplay[] {
  if ('ingredients' in display) return [display.result, ...display.ingredients]
  if ('ingredient' in display) return [display.result, display.ingredient]
  return [display.result, display.template, display.base, display.addition]
}

export const showsCustomItems = ({ display }: BookListing): boolean => slotsOf(display).some(isCustom)

function withSlots(display: RecipeDisplay, change: (slot: SlotDisplay) => SlotDisplay): RecipeDisplay {
  const result = change(display.result)
  if ('ingredients' in display) return { ...display, result, ingredients: display.ingredients.map(change) }
  if ('ingredient' in display) return { ...display, result, ingredient: change(display.ingredient) }
  const { template, base, addition } = display
  return { ...display, result, template: change(template), base: change(base), addition: change(addition) }
}

/** The listing with its custom items named in the reader's language. One without any stays the same object. */
export function dressed(listing: BookListing, reader: Player): BookListing {
  if (!showsCustomItems(listing)) return listing
  const dress = (slot: SlotDisplay): SlotDisplay =>
    slot.type === 'item_stack' ? { ...slot, stack: reader.game.customItems.dress(slot.stack, reader) } : slot
  return { ...listing, display: withSlots(listing.display, dress) }
}
