/** Stacks that come from a client's creative inventory. */
import { isDeepStrictEqual } from 'node:util'
import { itemTypes, type JsonObject, withoutDefaults } from '../../data/index.ts'
import type { ItemStack, Slot } from '../../world/ports.ts'
import type { Tags } from '../options.ts'
import { oneOf, ProtocolError, Reader } from '../wire/reader.ts'
import { ComponentError, readPatch, tidyPatch } from './components.ts'
import { encodePatch, markOf, problemOf } from './patches.ts'

export type CreativeStack = { ok: true; stack: Slot } | { ok: false; component: string }

/** Reads the stack of a `set_creative_slot`, with its components in their one spelling. */
export function decodeCreativeStack(bytes: Buffer): CreativeStack {
  const reader = new Reader(bytes)
  const count = reader.varint()
  if (count <= 0) {
    reader.end()
    return { ok: true, stack: null }
  }
  if (count > 99) throw new ProtocolError(`a stack has ${count} items`)
  const item = oneOf(itemTypes, reader.varint()).name
  try {
    const components = withoutDefaults(item, tidyPatch(readPatch(reader, 0, true)))
    reader.end()
    const problem = problemOf(components)
    if (problem) throw problem
    const stack = Object.keys(components).length > 0 ? { item, count, components } : { item, count }
    return { ok: true, stack: item === 'air' ? null : stack }
  } catch (error) {
    if (error instanceof ComponentError) return { ok: false, component: error.component }
    throw error
  }
}

const REMEMBERED_STACKS = 256

/** What a client makes of the bytes that it was sent. */
const received = new WeakMap<Buffer, JsonObject>()

function asReceived(patch: Buffer): JsonObject {
  let components = received.get(patch)
  if (!components) received.set(patch, (components = tidyPatch(readPatch(new Reader(patch)))))
  return components
}

/**
 * The creative inventory moves a stack by sending it back, and the wire keeps neither its spelling nor what was left
 * out. This remembers what one client was last shown, so that such a stack gets its original components again.
 */
export class Echoes {
  /** By the components as shown. */
  private readonly shown = new Map<JsonObject, ItemStack>()

  remember(original: Slot, shown = original): void {
    if (!original || !shown?.components) return
    this.shown.delete(shown.components)
    this.shown.set(shown.components, original)
    if (this.shown.size > REMEMBERED_STACKS) this.shown.delete(this.shown.keys().next().value!)
  }

  /** Undefined for an abridged stack whose original is forgotten. */
  restore(stack: ItemStack, tags?: Tags): ItemStack | undefined {
    const { item, components: echo } = stack
    if (!echo) return stack
    const mark = markOf(echo)
    const matches = (shown: JsonObject) =>
      mark === undefined
        ? isDeepStrictEqual(withoutDefaults(item, asReceived(encodePatch(shown, tags))), echo)
        : markOf(shown) === mark
    for (const [shown, original] of [...this.shown].reverse()) {
      if (original.item === item && matches(shown)) return { ...stack, components: original.components }
    }
    return mark === undefined ? stack : undefined
  }
}
