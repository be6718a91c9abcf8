import type { z } from 'zod'

type Issue = Pick<z.core.$ZodIssue, 'path' | 'message'>
export type Validated<T> = { ok: true; value: T } | { ok: false; issues: Issue[] }

/** Runs a schema, and words its issues for a pack's author. */
export function validate<T>(schema: z.ZodType<T>, json: unknown): Validated<T> {
  const parsed = schema.safeParse(json)
  if (parsed.success) return { ok: true, value: parsed.data }
  const issues = parsed.error.issues.flatMap(innermost)
  return {
    ok: false,
    issues: issues.map(({ path, message }) => ({ path, message: has(json, path) ? message : 'missing' })),
  }
}

function has(json: unknown, [key, ...rest]: readonly PropertyKey[]): boolean {
  if (key === undefined) return json !== undefined
  return typeof json === 'object' && json !== null && has(Reflect.get(json, key), rest)
}

/** Where a field has several forms, what is wrong with the form that the author chose. */
function innermost(issue: z.core.$ZodIssue): Issue[] {
  if (issue.code !== 'invalid_union') return [issue]
  const chosen = issue.errors.find((form) => form.some(({ code, path }) => code !== 'invalid_type' || path.length > 0))
  return chosen?.flatMap(innermost).map(({ path, message }) => ({ path: [...issue.path, ...path], message })) ?? [issue]
}
