import type { z } from 'zod'

type Issue = Pick<z.core.$ZodIssue, 'path' | 'message'>
export type Validated<T> = { ok: true; value: T } | { ok: false; issues: Issue[] }

const options: z.core.ParseContext<z.core.$ZodIssue> = {
  error: (issue) => (issue.input === undefined ? 'missing' : undefined),
}

/** Runs a schema, and words its issues for a pack's author. */
export function validate<T>(schema: z.ZodType<T>, json: unknown): Validated<T> {
  const parsed = schema.safeParse(json, options)
  return parsed.success
    ? { ok: true, value: parsed.data }
    : { ok: false, issues: parsed.error.issues.flatMap(innermost) }
}

/** Where a field has several forms, what is wrong with the form that the author chose. */
function innermost(issue: z.core.$ZodIssue): Issue[] {
  if (issue.code !== 'invalid_union') return [issue]
  const chosen = issue.errors.find((form) => form.some(({ code, path }) => code !== 'invalid_type' || path.length > 0))
  return chosen?.flatMap(innermost).map(({ path, message }) => ({ path: [...issue.path, ...path], message })) ?? [issue]
}
