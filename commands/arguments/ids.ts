import { nearest, shortId } from '../../data/index.ts'
import type { Input } from '../core/input.ts'
import { excerpt, problem, type Problem } from '../core/outcome.ts'

/** The short, lower-case form of the id that comes next, which ends where its details begin. */
export function readId(input: Input): string {
  return shortId((input.take(/[^\s[{]+/y)?.[0] ?? input.word()).toLowerCase())
}

export function unknownId(key: string, id: string, known: readonly string[]): Problem {
  return problem(key, { name: excerpt(id) }, nearest(id, known))
}
