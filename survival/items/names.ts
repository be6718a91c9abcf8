import { readGameTable } from '../../data/index.ts'
import type { Text } from '../../world/index.ts'

let namedAsItems: Set<string> | undefined

/** An item's name in the reader's own language, whichever that is. */
export function itemName(item: string): Text {
  namedAsItems ??= new Set(
    Object.keys(readGameTable<Record<string, string>>('language')).filter((key) => key.startsWith('item.minecraft.')),
  )
  const key = `item.minecraft.${item}`
  return { translate: namedAsItems.has(key) ? key : `block.minecraft.${item}` }
}
