import { isDeepStrictEqual } from 'node:util'
import { itemType, type JsonObject } from '../../data/index.ts'
import type { ItemStack, Slot } from '../../world/ports.ts'
import type { Tags } from '../options.ts'
import { knownId } from '../wire/registries.ts'
import { Writer } from '../wire/writer.ts'
import { abridge, encodePatch, LIGHT_BYTES, sizeOf } from './patches.ts'

const EMPTY_SLOT = Uint8Array.of(0)
const NO_COMPONENTS = Uint8Array.of(0, 0)

export const isHeavy = (slot: Slot): slot is ItemStack & { components: JsonObject } =>
  slot?.components !== undefined && sizeOf(slot.components) > LIGHT_BYTES

/** A heavy stack without its largest components. */
export const lightened = <S extends Slot>(slot: S): S =>
  isHeavy(slot) ? { ...slot, components: abridge(slot.components) } : slot

/** For a client that has `tags`. Components that cannot be sent are left out, and an unknown item shows as nothing. */
export function encodeSlot(slot: Slot, tags?: Tags): Uint8Array {
  const id = slot && itemType(slot.item)?.id
  if (!slot || !id) return EMPTY_SLOT
  const writer = new Writer(16).varint(slot.count).varint(id)
  return writer.bytes(slot.components ? encodePatch(slot.components, tags) : NO_COMPONENTS).finish()
}

/** A stack that is only looked at: dropped, or in someone else's hands. */
export const encodeSeen = (slot: Slot): Uint8Array => encodeSlot(lightened(slot))

/** A stack as recipes have it, with the item before the count. */
export function encodeTemplate(stack: ItemStack): Uint8Array {
  const { item, count, components } = lightened(stack)
  const writer = new Writer(16).varint(knownId('item', item)).varint(count)
  return writer.bytes(components ? encodePatch(components) : NO_COMPONENTS).finish()
}

export function sameSlot(a: Slot, b: Slot): boolean {
  if (a === b || !a || !b) return a === b
  return a.item === b.item && a.count === b.count && isDeepStrictEqual(a.components, b.components)
}

/**
 * The slots with heavy stacks abridged once those shown whole have taken `budget` bytes. The slots in `first` have
 * the first claim, in that order. The same array if no stack is heavy.
 */
export function withinBudget(slots: readonly Slot[], first: readonly number[], budget: number): readonly Slot[] {
  if (!slots.some(isHeavy)) return slots
  const shown = [...slots]
  let left = budget
  for (const index of new Set([...first, ...slots.keys()])) {
    const slot = slots[index] ?? null
    if (!isHeavy(slot)) continue
    if (sizeOf(slot.components) <= left) left -= sizeOf(slot.components)
    else shown[index] = lightened(slot)
  }
  return shown
}
