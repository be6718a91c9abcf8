import { isDeepStrictEqual } from 'node:util'
import { itemType, itemTypes, type JsonObject } from '../../data/index.ts'
import type { ItemStack, Slot } from '../../world/ports.ts'
import { oneOf, ProtocolError, Reader } from '../wire/reader.ts'
import { knownId } from '../wire/registries.ts'
import { unpooled, Writer } from '../wire/writer.ts'
import { ComponentError, encodePatch, readPatch } from './components.ts'

/** For one stack's components, so that the largest window, full of such stacks, still fits in one frame. */
export const MAX_COMPONENT_BYTES = 20 * 1024

const EMPTY_SLOT = Uint8Array.of(0)
const NO_COMPONENTS = Uint8Array.of(0, 0)

/** The components that can be sent, and why the first of the others cannot. */
function sift(components: JsonObject): { sendable: JsonObject; problem?: ComponentError } {
  const kept: [string, JsonObject[string]][] = []
  let problem: ComponentError | undefined
  let size = 0
  for (const [name, value] of Object.entries(components)) {
    try {
      const { length } = encodePatch({ [name]: value })
      if (size + length > MAX_COMPONENT_BYTES) {
        throw new ComponentError(name, `a stack's components may take at most ${MAX_COMPONENT_BYTES} bytes`)
      }
      size += length
      kept.push([name, value])
    } catch (error) {
      if (!(error instanceof ComponentError)) throw error
      problem ??= error
    }
  }
  return { sendable: Object.fromEntries(kept), problem }
}

/** Undefined if clients can be shown all of it. Otherwise `component: reason`, in English, for the first that fails. */
export function checkComponents(components: JsonObject): string | undefined {
  return sift(components).problem?.message
}

const patches = new WeakMap<JsonObject, Buffer>()

function patchOf(components: JsonObject): Buffer {
  let patch = patches.get(components)
  if (!patch) patches.set(components, (patch = unpooled(encodePatch(sift(components).sendable))))
  return patch
}

/** Components that cannot be sent are left out, and an unknown item shows as nothing. */
export function encodeSlot(slot: Slot): Uint8Array {
  const id = slot && itemType(slot.item)?.id
  if (!slot || !id) return EMPTY_SLOT
  const writer = new Writer(16).varint(slot.count).varint(id)
  return writer.bytes(slot.components ? patchOf(slot.components) : NO_COMPONENTS).finish()
}

/** A stack as recipes have it, with the item before the count. */
export function encodeTemplate({ item, count, components }: ItemStack): Uint8Array {
  const writer = new Writer(16).varint(knownId('item', item)).varint(count)
  return writer.bytes(components ? patchOf(components) : NO_COMPONENTS).finish()
}

export function sameSlot(a: Slot, b: Slot): boolean {
  if (a === b || !a || !b) return a === b
  return a.item === b.item && a.count === b.count && isDeepStrictEqual(a.components, b.components)
}

export type CreativeStack = { ok: true; stack: Slot } | { ok: false; component: string }

/** Reads the stack of a `set_creative_slot`. What it accepts can be sent to any client. */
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
    const components = readPatch(reader, 0, MAX_COMPONENT_BYTES)
    reader.end()
    const problem = components && sift(components).problem
    if (problem) throw problem
    return { ok: true, stack: item === 'air' ? null : components ? { item, count, components } : { item, count } }
  } catch (error) {
    if (error instanceof ComponentError) return { ok: false, component: error.component }
    throw error
  }
}

const REMEMBERED_STACKS = 128

/**
 * The creative inventory moves a stack by sending it back, and the wire does not keep how its JSON was spelled. This
 * remembers what one client was last shown, so that such a stack gets its original components again.
 */
export class Echoes {
  private readonly shown = new Map<JsonObject, string>()

  remember(slot: Slot): void {
    if (!slot?.components) return
    this.shown.delete(slot.components)
    this.shown.set(slot.components, slot.item)
    if (this.shown.size > REMEMBERED_STACKS) this.shown.delete(this.shown.keys().next().value!)
  }

  restore(stack: ItemStack): ItemStack {
    if (!stack.components) return stack
    const echo = canonical(stack.components)
    for (const [components, item] of [...this.shown].reverse()) {
      if (item === stack.item && canonical(components) === echo) return { ...stack, components }
    }
    return stack
  }
}

/** What a client leaves out of a stack because it is the default of every item that has the component. */
const DEFAULTS = new Set(['damage:0', 'repair_cost:0', 'lore:[]', 'enchantments:{}'])

const canonicalForms = new WeakMap<JsonObject, string>()

/** Equal for components that look the same to a client, which also reorders keys. */
function canonical(components: JsonObject): string {
  let form = canonicalForms.get(components)
  if (form === undefined) {
    const sorted = (_: string, value: unknown) =>
      typeof value === 'object' && value !== null && !Array.isArray(value)
        ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
        : value
    const received = Object.entries(readPatch(new Reader(patchOf(components))) ?? {})
    const parts = received.map(([name, value]) => `${name}:${JSON.stringify(value, sorted)}`)
    form = parts
      .filter((part) => !DEFAULTS.has(part))
      .sort()
      .join()
    canonicalForms.set(components, form)
  }
  return form
}
