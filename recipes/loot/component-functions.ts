/** The loot functions that write components. */
import { z } from 'zod'
import type { Json, JsonObject } from '../../data/index.ts'
import type { ItemStack } from '../../world/index.ts'
import { judgeComponents, type ComponentCheck } from '../packs/component-check.ts'
import { entryOf, refuse } from '../packs/fields.ts'
import { componentsField, stacksAndWears } from '../types/common.ts'
import { listOf, objectOf, stackWith } from '../types/components.ts'
import { isObject } from './context.ts'

type Rewrite = (stack: ItemStack) => ItemStack

const MAX_LORE_LINES = 256

/** As in the game, a patch that would make an impossible item changes nothing. */
export function patched(stack: ItemStack, patch: JsonObject): ItemStack {
  const next = { ...stackWith(stack.item, 1, stack.components, patch), count: stack.count }
  return stacksAndWears(next) ? stack : next
}

/** Objects are joined field by field, and anything else is replaced. */
function merged(earlier: Json | undefined, later: Json): Json {
  if (!isObject(earlier) || !isObject(later)) return later
  const fields = new Map(Object.entries(earlier))
  for (const [key, value] of Object.entries(later)) fields.set(key, merged(fields.get(key), value!))
  return Object.fromEntries(fields)
}

const loreEdit = z.object({
  mode: z.enum(['append', 'insert', 'replace_all', 'replace_section']).default('append'),
  offset: z.int().min(0).default(0),
  size: z.int().min(0).optional(),
})

function edited(old: readonly Json[], lines: readonly Json[], { mode, offset, size }: z.output<typeof loreEdit>) {
  if (mode === 'replace_all') return lines
  if (mode === 'append') return [...old, ...lines]
  return offset > old.length ? old : old.toSpliced(offset, mode === 'insert' ? 0 : (size ?? lines.length), ...lines)
}

export function componentFunctions(check?: ComponentCheck): Record<string, z.ZodType<Rewrite>> {
  const components = componentsField.transform((written, context) => {
    const judged = check ? judgeComponents(written, check) : undefined
    if (!judged) return written
    return judged.ok ? judged.components : refuse(context, judged.cause, ...judged.path)
  })
  /** A field that holds the value of one component. */
  const valueOf = (name: string, shape: z.ZodType<Json>) =>
    shape.transform((written, context) => {
      const judged = check ? judgeComponents({ [name]: written }, check) : undefined
      if (!judged) return written
      return judged.ok ? (judged.components[name] ?? written) : refuse(context, judged.cause)
    })
  const text = z.custom<Json>((json) => json !== undefined && json !== null, 'expected a text')

  return {
    set_components: z.object({ components }).transform(
      (fields): Rewrite =>
        (stack) =>
          patched(stack, fields.components),
    ),
    set_custom_data: z
      .object({
        tag: valueOf(
          'custom_data',
          z.custom<Json>((json) => isObject(json as Json), 'expected an object or SNBT'),
        ),
      })
      .transform(
        ({ tag }): Rewrite =>
          (stack) =>
            patched(stack, { custom_data: merged(stack.components?.custom_data, tag) }),
      ),
    set_lore: loreEdit
      .extend({ lore: valueOf('lore', z.array(text).max(MAX_LORE_LINES)) })
      .transform(({ lore, ...edit }): Rewrite => (stack) => {
        const lines = edited(listOf(stack.components?.lore), listOf(lore), edit)
        return patched(stack, { lore: lines.slice(0, MAX_LORE_LINES) })
      }),
    set_potion: z.object({ id: entryOf('potion') }).transform(
      ({ id }): Rewrite =>
        (stack) =>
          patched(stack, { potion_contents: { ...objectOf(stack.components?.potion_contents), potion: id } }),
    ),
    set_name: z
      .object({
        name: valueOf('custom_name', text).optional(),
        target: z.enum(['custom_name', 'item_name']).default('custom_name'),
      })
      .transform(
        ({ name, target }): Rewrite =>
          (stack) =>
            patched(stack, { [target]: name }),
      ),
  }
}
