/** Schemas for the fields that several kinds of file share. Ids come out short. */
import { z } from 'zod'
import { fullId, nearest, registryId, shortId } from '../../data/index.ts'
import { validate } from './validate.ts'

/** For use inside a transform: fails the field, or the part of it at `path`, with this cause. */
export function refuse(context: z.RefinementCtx, message: string, ...path: PropertyKey[]): never {
  context.issues.push({ code: 'custom', message, path, input: context.value })
  return z.NEVER
}

/** For use inside a transform: hands the field to another schema, whose issues become the field's own. */
export function within<T>(context: z.RefinementCtx, schema: z.ZodType<T>, json: unknown): T {
  const parsed = validate(schema, json)
  if (parsed.ok) return parsed.value
  for (const { path, message } of parsed.issues) refuse(context, message, ...path)
  return z.NEVER
}

/** Outside text as it is shown in a cause: on one line, and cut short. */
export const quoted = (text: string): string => JSON.stringify(text.length > 80 ? `${text.slice(0, 80)}…` : text)

/** An id, or with `#` in front a tag's, in its short form. */
export const shortReference = (text: string): string =>
  text.startsWith('#') ? `#${shortId(text.slice(1))}` : shortId(text)

export function entryOf(registry: string): z.ZodType<string, string> {
  return z.string().transform((text, context) => {
    const name = shortId(text)
    return registryId(registry, name) === undefined ? refuse(context, `unknown ${registry} ${quoted(text)}`) : name
  })
}

/** An item that a slot can hold. */
export const itemField = entryOf('item').refine((name) => name !== 'air', 'air cannot be used here')

/** An object whose schema is chosen by the id in one of its fields, such as a recipe by its `type`. */
export function variants<T>(field: string, schemas: Readonly<Record<string, z.ZodType<T>>>): z.ZodType<T> {
  const byId = new Map(Object.entries(schemas))
  return z.unknown().transform((json, context) => {
    if (typeof json !== 'object' || json === null || Array.isArray(json)) return refuse(context, 'expected an object')
    const id: unknown = Reflect.get(json, field)
    if (typeof id !== 'string') return refuse(context, 'expected an id', field)
    const schema = byId.get(shortId(id))
    if (schema) return within(context, schema, json)
    const known = [...byId.keys()]
    const meant = nearest(shortId(id), known)
    const hint = meant ? `; did you mean "${meant}"?` : ''
    return refuse(context, `${quoted(fullId(id))} is not one of ${known.join(', ')}${hint}`, field)
  })
}
