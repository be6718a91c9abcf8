/** Tests of a block or an item. Their schemas are strict, since a field that we ignored would always pass. */
import { z } from 'zod'
import { shortId, type BlockState } from '../../data/index.ts'
import type { Slot } from '../../world/index.ts'
import { entryOf, quoted, refuse, within } from '../packs/fields.ts'
import type { Tags } from '../tags.ts'
import { enchantmentLevel } from './context.ts'
import { limitsField } from './numbers.ts'

/** An id, a `#tag` or a list of ids. */
export function setField(registry: string, tags: Tags): z.ZodType<ReadonlySet<string>> {
  const entry = entryOf(registry)
  const single = z.string().transform((text, context) => {
    if (text.startsWith('#')) {
      const members = tags.all.get(registry)?.get(shortId(text.slice(1)))
      return members ?? refuse(context, `unknown ${registry} tag ${quoted(text)}`)
    }
    return new Set([within(context, entry, text)])
  })
  const list = z.array(entry).transform((names) => new Set(names))
  return z.union([single, list], { error: 'expected an id, a #tag or a list of ids' })
}

/** The exact values that some properties must have. */
export const propertiesField = z
  .record(z.string(), z.union([z.string(), z.number(), z.boolean()], { error: 'expected one value' }))
  .default({})
  .transform((wanted) => Object.entries(wanted).map(([name, value]) => [name, String(value)] as const))

export function hasProperties(state: BlockState, wanted: z.output<typeof propertiesField>): boolean {
  return wanted.every(([name, value]) => state.has(name) && String(state.properties[name]) === value)
}

export function blockPredicate(tags: Tags): z.ZodType<(state: BlockState) => boolean> {
  return z.strictObject({ blocks: setField('block', tags).optional(), state: propertiesField }).transform(
    ({ blocks, state: wanted }) =>
      (state: BlockState) =>
        (blocks?.has(state.name) ?? true) && hasProperties(state, wanted),
  )
}

export function itemPredicate(tags: Tags): z.ZodType<(tool?: Slot) => boolean> {
  const enchanted = z
    .strictObject({ enchantments: setField('enchantment', tags), levels: limitsField.prefault({}) })
    .transform(
      ({ enchantments, levels }) =>
        (tool?: Slot) =>
          [...enchantments].some((name) => {
            const level = enchantmentLevel(tool, name)
            return level > 0 && level >= levels.min && level <= levels.max
          }),
    )
  const list = z.array(enchanted).default([])
  const predicates = z
    .strictObject({ enchantments: list, 'minecraft:enchantments': list })
    .transform((lists) => Object.values(lists).flat())
  return z.strictObject({ items: setField('item', tags).optional(), predicates: predicates.default([]) }).transform(
    ({ items, predicates: tests }) =>
      (tool?: Slot) =>
        (items?.has(tool?.item ?? 'air') ?? true) && tests.every((test) => test(tool)),
  )
}
