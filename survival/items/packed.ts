/** The items inside an item, such as a shulker box. */
import { z } from 'zod'
import { type Json, type JsonObject, shortId } from '../../data/index.ts'
import { type ItemStack, itemStackSchema, type Slot } from '../../world/index.ts'

const packedStack = z.object({
  id: z.string().transform(shortId),
  count: z.int().default(1),
  components: z.record(z.string(), z.json()).default({}),
})
const packedSlot = z.object({
  slot: z.int().min(0),
  item: z.preprocess((item) => (typeof item === 'string' ? { id: item } : item), packedStack),
})

/** Reads a `container` component. `extra` is what has no slot of its own; an entry that is no item is passed over. */
export function unpacked(container: Json, size: number): { items: Slot[]; extra: ItemStack[] } {
  const items = Array<Slot>(size).fill(null)
  const extra: ItemStack[] = []
  for (const entry of [container].flat()) {
    const { data } = packedSlot.safeParse(entry)
    if (!data) continue
    const { id: item, count } = data.item
    const named = Object.entries(data.item.components).map(([key, value]) => [key.replace('minecraft:', ''), value])
    const components = named.length > 0 ? { components: Object.fromEntries(named) as JsonObject } : {}
    const stack = itemStackSchema.safeParse({ item, count, ...components }).data
    if (stack && items[data.slot] === null) items[data.slot] = stack
    else if (stack) extra.push(stack)
  }
  return { items, extra }
}

/** The `container` component; undefined for an empty box. */
export function packed(items: readonly Slot[]): Json | undefined {
  const filled = items.flatMap((stack, slot) => {
    if (!stack) return []
    const { item, ...rest } = stack
    return [{ slot, item: { id: item, ...rest } }]
  })
  return filled.length > 0 ? filled : undefined
}
