import { type BlockState, itemType, type Json, type JsonObject, shortId } from '../../../data/index.ts'
import { currentId, upgradeComponents } from '../../../recipes/index.ts'
import type { canonicalComponents } from '../../../protocol/index.ts'
import { type ItemStack, maxStackOf, type Slot } from '../../../world/index.ts'
import { componentsOfTag } from './item-tags.ts'
import { fieldsOf, listOf } from './json.ts'
import type { Omissions } from './omissions.ts'

const MAX_SLOTS = 27

export interface Reading {
  readonly canonicalComponents: typeof canonicalComponents
  readonly omissions: Omissions
  /** A block's data as our worlds keep it, where the file has that beside the game's form. */
  readonly exactData?: (state: BlockState, nbt: JsonObject) => JsonObject | undefined
}

/** A box's contents are read like a chest's, so that one unknown item does not cost the others. */
function boxed(contents: Json, reading: Reading): Json {
  const stacks = listOf(contents).map((each) => ({ ...fieldsOf(fieldsOf(each).item), Slot: fieldsOf(each).slot }))
  return readSlots(stacks, reading).flatMap((stack, slot) =>
    stack
      ? [
          {
            slot,
            item: { id: stack.item, count: stack.count, ...(stack.components && { components: stack.components }) },
          },
        ]
      : [],
  )
}

/** Those of any era's components that clients can be shown. `owner` is the item or block, for the report. */
export function readComponents(written: JsonObject, owner: string, reading: Reading): JsonObject | undefined {
  const present = Object.entries(written).flatMap(([key, value]): [string, Json][] =>
    value === undefined ? [] : [[key, shortId(key) === 'container' ? boxed(value, reading) : value]],
  )
  let kept: JsonObject = {}
  for (const [key, value] of Object.entries(upgradeComponents(Object.fromEntries(present)))) {
    const canonical = reading.canonicalComponents({ ...kept, [key]: value }, itemType(owner) && owner)
    if (canonical.ok) kept = canonical.components
    else reading.omissions.add('unreadable data', `${shortId(key)} of ${owner}`)
  }
  return Object.keys(kept).length > 0 ? kept : undefined
}

function readStack({ id, count, Count, tag, components }: JsonObject, reading: Reading): ItemStack | undefined {
  const { omissions } = reading
  const item = currentId('item', shortId(typeof id === 'string' ? id.toLowerCase() : JSON.stringify(id ?? null)))
  const wanted = Math.floor(Number(count ?? Count ?? 1))
  if (item === 'air' || !(wanted > 0)) return undefined
  if (!itemType(item)) return void omissions.add('unknown items', item, wanted)
  const old = componentsOfTag(item, fieldsOf(tag))
  for (const name of old.others) omissions.add('unreadable data', `${name} of ${item}`)
  const read = readComponents({ ...old.components, ...fieldsOf(components) }, item, reading)
  const stack = { item, count: wanted, ...(read && { components: read }) }
  const most = maxStackOf(stack)
  if (wanted > most) omissions.add('items that do not fit', item, wanted - most)
  return { ...stack, count: Math.min(wanted, most) }
}

/** A container's `Items`, by slot, up to the last one in use. */
export function readSlots(items: Json | undefined, reading: Reading): Slot[] {
  const slots: Slot[] = []
  for (const fields of listOf(items).map(fieldsOf)) {
    const stack = readStack(fields, reading)
    if (!stack) continue
    const slot = Number(fields.Slot ?? 0)
    if (Number.isInteger(slot) && slot >= 0 && slot < MAX_SLOTS && !slots[slot]) slots[slot] = stack
    else reading.omissions.add('items that do not fit', stack.item, stack.count)
  }
  return Array.from(slots, (stack) => stack ?? null)
}
