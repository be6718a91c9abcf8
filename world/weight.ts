import type { Json } from './ports.ts'

/**
 * Books and full boxes make single items large, and all that changes is copied between two ticks. So players cannot add
 * to a place that holds this much: the block data of one chunk, the dropped items of one world, and both in one world.
 */
export const MAX_CHUNK_BYTES = 8 * 1024 * 1024
export const MAX_ENTITY_BYTES = 4 * 1024 * 1024
export const MAX_WORLD_BYTES = 64 * 1024 * 1024

const known = new WeakMap<object, number>()

/** About the bytes that a value takes in a save. Cheap for parts weighed before, which must therefore be immutable. */
export function weightOf(value: Json | undefined): number {
  if (typeof value === 'string') return Buffer.byteLength(JSON.stringify(value))
  if (typeof value !== 'object' || value === null) return 4
  let weight = known.get(value)
  if (weight === undefined) {
    const keys = Array.isArray(value) ? 0 : Object.keys(value).join('"":').length
    weight = (Object.values(value) as (Json | undefined)[]).reduce<number>(
      (sum, part) => sum + weightOf(part) + 1,
      keys + 2,
    )
    known.set(value, weight)
  }
  return weight
}

/** For a list that may yet change. */
export const weightOfAll = (values: readonly Json[]): number =>
  values.reduce<number>((sum, part) => sum + weightOf(part), 0)
