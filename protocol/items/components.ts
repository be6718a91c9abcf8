/** All of the game's item components, and the set of them by which a stack differs from its item. */
import { shortId, type JsonObject } from '../../data/index.ts'
import { Reader } from '../wire/reader.ts'
import { entriesOf, knownId } from '../wire/registries.ts'
import { BLOCKS } from './types/blocks.ts'
import { COMBAT } from './types/combat.ts'
import { contents } from './types/contents.ts'
import { LOOKS } from './types/looks.ts'
import { MOBS } from './types/mobs.ts'
import { USING } from './types/using.ts'
import { WRITING } from './types/writing.ts'
import * as v from './values.ts'

const TYPES = 'data_component_type'
const componentType = v.entry(TYPES)

const patch: v.Value = {
  tidy: (value, depth) => tidyPatch(v.objectOf(value), depth),
  write: (writer, value) => writePatch(writer, value as JsonObject),
  read: (reader, depth) => readPatch(reader, depth),
}

const COMPONENTS = new Map<string, v.Value>(
  Object.entries({
    custom_data: v.compound,
    ...LOOKS,
    ...USING,
    ...COMBAT,
    ...WRITING,
    ...BLOCKS,
    ...MOBS,
    ...contents(() => patch),
  }),
)

/** Names the component that cannot be sent or held. */
export class ComponentError extends RangeError {
  constructor(
    readonly component: string,
    cause: unknown,
  ) {
    super(`${component}: ${cause instanceof Error ? cause.message : String(cause)}`, { cause })
  }
}

export function about<T>(component: string, work: () => T): T {
  try {
    return work()
  } catch (error) {
    throw new ComponentError(component, error)
  }
}

const isRemoval = (key: string) => key.startsWith('!')

/** A short key with its tidy value; `!name` removes a component. */
export function tidyComponent(key: string, value: v.Maybe, depth = 0): [key: string, value: v.Maybe] {
  const name = shortId(isRemoval(key) ? key.slice(1) : key)
  const type = COMPONENTS.get(name)
  if (!type) throw new RangeError('unknown component')
  return isRemoval(key) ? [`!${name}`, {}] : [name, type.tidy(value, depth)]
}

/** The key that says the opposite. Of the two, the later one counts. */
export const opposite = (key: string): string => (isRemoval(key) ? key.slice(1) : `!${key}`)

/** Throws a ComponentError. */
export function tidyPatch(components: JsonObject, depth = 0): JsonObject {
  const tidy = new Map<string, v.Maybe>()
  for (const [written, value] of Object.entries(components)) {
    if (value === undefined) continue
    const entry = about(written, () => tidyComponent(written, value, depth))
    tidy.delete(opposite(entry[0]))
    tidy.set(...entry)
  }
  return Object.fromEntries(tidy)
}

/** Takes tidy components. Throws if they are too large. */
export function writePatch(writer: v.ItemWriter, components: JsonObject): void {
  const keys = Object.keys(components)
  const removed = keys.filter(isRemoval)
  writer.varint(keys.length - removed.length).varint(removed.length)
  for (const name of keys.filter((key) => !isRemoval(key))) {
    COMPONENTS.get(name)!.write(writer.varint(knownId(TYPES, name)), components[name])
    if (writer.length > v.MAX_COMPONENT_BYTES) throw tooLarge()
  }
  for (const key of removed) writer.varint(knownId(TYPES, key.slice(1)))
}

export const tooLarge = (): Error =>
  new v.TooLarge(`a stack's components may take at most ${v.MAX_COMPONENT_BYTES} bytes`)

/**
 * The reverse of `writePatch`, not yet tidy. The creative inventory puts a length before each value of the outermost
 * stack, which `sized` announces. Throws a ComponentError for a bad value.
 */
export function readPatch(reader: Reader, depth = 0, sized = false): JsonObject {
  const added = reader.count(entriesOf(TYPES).length)
  const removed = reader.count(entriesOf(TYPES).length)
  const readName = () => componentType.read(reader, depth) as string
  const entries: [string, v.Maybe][] = []
  for (let i = 0; i < added; i++) {
    const name = readName()
    const source = sized ? new Reader(reader.bytes(reader.varint())) : reader
    about(name, () => {
      entries.push([name, COMPONENTS.get(name)!.read(source, depth)])
      if (sized) source.end()
    })
  }
  for (let i = 0; i < removed; i++) entries.push([`!${readName()}`, {}])
  return Object.fromEntries(entries)
}
