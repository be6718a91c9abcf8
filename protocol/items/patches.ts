/** What clients can be shown of a stack's components. Each set of components is looked at once. */
import { type JsonObject, withoutDefaults } from '../../data/index.ts'
import type { Tags } from '../options.ts'
import { isObject } from '../wire/nbt.ts'
import { unpooled } from '../wire/writer.ts'
import { ComponentError, opposite, tidyComponent, tooLarge, writePatch } from './components.ts'
import { ItemWriter, MAX_COMPONENT_BYTES, TooLarge, type Maybe } from './values.ts'

/** Components up to this size are shown wherever the stack is. */
export const LIGHT_BYTES = 2048
/** The key in `custom_data` that marks an abridged stack, and tells it from others that look the same. */
const ABRIDGED = 'wyspa:abridged'
const MARK_BYTES = 32

interface Patch {
  /** Tidy. A component that is wrong is not here, and one that is too large has no finite size. */
  readonly parts: ReadonlyMap<string, { readonly value: Maybe; readonly size: number }>
  readonly size: number
  /** The first reason why not all of it can be sent. */
  readonly problem?: ComponentError
  encoded?: { readonly bytes: Buffer; readonly forAnyTags: boolean; readonly tags?: Tags }
  abridged?: JsonObject
}

const patches = new WeakMap<JsonObject, Patch>()
let abridgements = 0

function patchOf(components: JsonObject): Patch {
  let patch = patches.get(components)
  if (!patch) patches.set(components, (patch = examine(components)))
  return patch
}

function examine(components: JsonObject): Patch {
  const parts = new Map<string, { value: Maybe; size: number }>()
  let problem: ComponentError | undefined
  let size = 0
  for (const [written, json] of Object.entries(components)) {
    if (json === undefined) continue
    let key = written
    const part = { value: json as Maybe, size: Infinity }
    try {
      ;[key, part.value] = tidyComponent(written, json)
      const writer = new ItemWriter()
      writePatch(writer, { [key]: part.value })
      part.size = writer.length + writer.tagBytes
      if (size + part.size > MAX_COMPONENT_BYTES) throw tooLarge()
    } catch (error) {
      problem ??= new ComponentError(written, error)
      if (!(error instanceof TooLarge)) continue
    }
    parts.delete(opposite(key))
    parts.set(key, part)
    size += part.size
  }
  return { parts, size: size > MAX_COMPONENT_BYTES ? Infinity : size, problem }
}

const valuesOf = ({ parts }: Patch): JsonObject =>
  Object.fromEntries([...parts].map(([key, { value }]) => [key, value]))

export const problemOf = (components: JsonObject): ComponentError | undefined => patchOf(components).problem

export type Canonical = { ok: true; components: JsonObject } | { ok: false; problem: string }

/**
 * One spelling for equal values: short keys and ids, and no field that repeats its default. With `item`, components
 * that repeat the item's own go too; leave it out for a recipe's result, where `damage: 0` may override an input's.
 * The problem is `component: reason`, in English, for the first that clients cannot be shown.
 */
export function canonicalComponents(components: JsonObject, item?: string): Canonical {
  const patch = patchOf(components)
  if (patch.problem) return { ok: false, problem: patch.problem.message }
  return { ok: true, components: item === undefined ? valuesOf(patch) : withoutDefaults(item, valuesOf(patch)) }
}

/** About how many bytes they take; infinite if they cannot be sent whole. */
export const sizeOf = (components: JsonObject): number => patchOf(components).size

/** The same object each time: the smallest components, as far as they fit in LIGHT_BYTES, and a mark. */
export function abridge(components: JsonObject): JsonObject {
  const patch = patchOf(components)
  if (patch.abridged) return patch.abridged
  const kept: Record<string, Maybe> = {}
  let room = LIGHT_BYTES - MARK_BYTES
  for (const [key, { value, size }] of [...patch.parts].sort(([, a], [, b]) => a.size - b.size)) {
    if (key === 'custom_data' || key === '!custom_data') continue
    const shown = size <= room ? { [key]: value } : standIn(key, value)
    if (sizeOf(shown) > room) continue
    room -= sizeOf(shown)
    Object.assign(kept, shown)
  }
  return (patch.abridged = { ...kept, custom_data: { [ABRIDGED]: ++abridgements } })
}

/** A signed book keeps its title. A draft must not open, or saving its blank pages would erase the real ones. */
function standIn(key: string, value: Maybe): JsonObject {
  if (key === 'written_book_content' && isObject(value)) return { [key]: { ...value, pages: [] } }
  return key === 'writable_book_content' ? { [opposite(key)]: {} } : {}
}

/** Undefined unless these came from `abridge`. */
export const markOf = ({ custom_data: data }: JsonObject): Maybe => (isObject(data) ? data[ABRIDGED] : undefined)

/** Leaves out what is wrong, and abridges what is too large for any client. */
export function encodePatch(components: JsonObject, tags?: Tags): Buffer {
  const patch = patchOf(components)
  if (patch.size === Infinity) return encodePatch(abridge(components), tags)
  if (!patch.encoded || !(patch.encoded.forAnyTags || patch.encoded.tags === tags)) {
    const writer = new ItemWriter(tags)
    writePatch(writer, valuesOf(patch))
    const forAnyTags = writer.tagBytes === 0
    patch.encoded = { bytes: unpooled(writer.finish()), forAnyTags, tags: forAnyTags ? undefined : tags }
  }
  return patch.encoded.bytes
}
