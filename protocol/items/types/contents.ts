/** Components that hold other stacks. */
import { shortId, type JsonObject, withoutDefaults } from '../../../data/index.ts'
import { isList, isObject } from '../../wire/nbt.ts'
import { list, nested, optional, orElse, spelled, struct, withoutAbsent } from '../shapes.ts'
import * as v from '../values.ts'

const MAX_SLOTS = 256

/** `patch` is the value of a whole set of components. */
export function contents(patch: () => v.Value): Record<string, v.Value> {
  const stack = spelled(
    struct({ id: v.entry('item'), count: orElse(v.varint(1, 99), 1), components: orElse(nested(patch), {}) }),
    (value) => {
      const written = typeof value === 'string' ? { id: value } : value
      const isAir = isObject(written) && typeof written.id === 'string' && shortId(written.id) === 'air'
      return isAir ? v.expected('an item other than air') : written
    },
    (value) => {
      const { id, count, components = {} } = v.objectOf(value)
      const kept = withoutDefaults(id as string, v.objectOf(components))
      return withoutAbsent(Object.entries({ id, count, components: Object.keys(kept).length > 0 ? kept : undefined }))
    },
  )
  const filledSlots = list(struct({ slot: v.varint(0, MAX_SLOTS - 1), item: stack }), MAX_SLOTS)
  const place = optional(stack)

  function bySlot(value: v.Maybe): v.Maybe[] {
    const slots: v.Maybe[] = []
    for (const { slot, item } of isList(value) ? (value as JsonObject[]) : []) slots[slot as number] = item
    return Array.from(slots)
  }
  const listed = (slots: v.Maybe[]) => slots.flatMap((item, slot) => (item === undefined ? [] : [{ slot, item }]))

  /** JSON lists the filled slots; the wire has every slot up to the last filled one. */
  const container: v.Value = {
    tidy: (value, depth) => listed(bySlot(filledSlots.tidy(value, depth))),
    write(writer, value) {
      const slots = bySlot(value)
      writer.varint(slots.length)
      for (const item of slots) place.write(writer, item)
    },
    read: (reader, depth) => listed(Array.from({ length: reader.count(MAX_SLOTS) }, () => place.read(reader, depth))),
  }

  return { container, bundle_contents: list(stack, 64), charged_projectiles: list(stack, 64), use_remainder: stack }
}
