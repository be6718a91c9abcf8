/** How recipes look to a client. It never learns their ids or rules, only what to draw. */
import { fullId } from '../../data/index.ts'
import type { RecipeDisplay, SlotDisplay } from '../../survival/ports.ts'
import { encodeTemplate } from '../items/stacks.ts'
import { knownId } from '../wire/registries.ts'
import { IDENTIFIER, type Writer } from '../wire/writer.ts'

const SLOT_TYPES: Record<SlotDisplay['type'], number> = {
  ...{ empty: 0, any_fuel: 1, with_any_potion: 2, only_with_component: 3, item: 4, item_stack: 5, tag: 6 },
  ...{ dyed: 7, smithing_trim: 8, with_remainder: 9, composite: 10 },
}
const RECIPE_TYPES: Record<RecipeDisplay['type'], number> = {
  shapeless: 0,
  shaped: 1,
  furnace: 2,
  stonecutter: 3,
  smithing: 4,
}

function writeEach(writer: Writer, ...displays: SlotDisplay[]): Writer {
  for (const display of displays) writeSlotDisplay(writer, display)
  return writer
}

export function writeSlotDisplay(writer: Writer, display: SlotDisplay): Writer {
  // Clients are not sent a tag with such a name.
  if (display.type === 'tag' && !IDENTIFIER.test(display.tag)) return writer.varint(SLOT_TYPES.empty)
  writer.varint(SLOT_TYPES[display.type])
  switch (display.type) {
    case 'empty':
    case 'any_fuel':
      return writer
    case 'with_any_potion':
      return writeEach(writer, display.display)
    case 'only_with_component':
      return writeEach(writer, display.source).varint(knownId('data_component_type', display.component))
    case 'item':
      return writer.varint(knownId('item', display.item))
    case 'item_stack':
      return writer.bytes(encodeTemplate(display.stack))
    case 'tag':
      return writer.string(fullId(display.tag))
    case 'dyed':
      return writeEach(writer, display.dye, display.target)
    case 'smithing_trim':
      return writeEach(writer, display.base, display.material).varint(knownId('trim_pattern', display.pattern) + 1)
    case 'with_remainder':
      return writeEach(writer, display.input, display.remainder)
    case 'composite':
      return writeEach(writer.varint(display.contents.length), ...display.contents)
  }
}

export function writeRecipeDisplay(writer: Writer, display: RecipeDisplay): Writer {
  const outcome = [display.result, display.station]
  writer.varint(RECIPE_TYPES[display.type])
  if (display.type === 'shaped') writer.varint(display.width).varint(display.height)
  switch (display.type) {
    case 'shapeless':
    case 'shaped':
      return writeEach(writer.varint(display.ingredients.length), ...display.ingredients, ...outcome)
    case 'furnace':
      return writeEach(writer, display.ingredient, display.fuel, ...outcome)
        .varint(display.duration)
        .f32(display.experience)
    case 'stonecutter':
      return writeEach(writer, display.ingredient, ...outcome)
    case 'smithing':
      return writeEach(writer, display.template, display.base, display.addition, ...outcome)
  }
}
