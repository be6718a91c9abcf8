/** Callers may be plain JavaScript, so what they pass is checked before the game sees it. */
import { z } from 'zod'
import { MAX_AMOUNT } from '../../island/index.ts'

const text = z.union([z.string(), z.object({ en: z.string(), pl: z.string() })], 'expected a string, or { en, pl }')
const callback = z.custom((value) => typeof value === 'function', 'expected a function')

const SHAPES = {
  name: z.string().regex(/^\P{Cc}{1,64}$/u, "expected a player's name"),
  text,
  coins: z.int().min(1).max(MAX_AMOUNT),
  note: z.string().regex(/^\P{Cc}{0,64}$/u, 'expected one line of at most 64 characters'),
  limit: z.int().min(1).max(1000),
  line: z.string(),
  event: z.enum(['playerJoined', 'playerLeft', 'islandCreated', 'islandDeleted', 'deed']),
  listener: callback,
  command: z.object({
    name: z.string().regex(/^[a-z][a-z\d_-]{0,31}$/, 'expected up to 32 lower-case letters, digits, - and _'),
    summary: text,
    argument: text.optional(),
    level: z.int().min(0).max(4).optional(),
    run: callback,
  }),
}

/** Throws a `TypeError` that names the first one that is wrong. */
export function check(values: Partial<Record<keyof typeof SHAPES, unknown>>): void {
  for (const [name, value] of Object.entries(values)) {
    const issue = SHAPES[name as keyof typeof SHAPES].safeParse(value).error?.issues[0]
    if (issue) throw new TypeError(`Bad ${[name, ...issue.path].join('.')}: ${issue.message}`)
  }
}
