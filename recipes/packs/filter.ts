/** A pack's `filter`, which hides files of the packs before it. */
import { runInNewContext } from 'node:vm'
import { z } from 'zod'
import type { JsonObject } from '../../data/index.ts'
import { refuse } from './fields.ts'
import type { PackFile } from './file.ts'
import { causeOf } from './problems.ts'
import type { Steps } from './steps.ts'

const MAX_PATTERNS = 4096
const MAX_PATTERN_LENGTH = 1024
/** Expressions that can backtrack run in this many batches. Once a batch overruns its time, the rest are left out. */
const BATCHES = 16
const TIME_LIMIT_MS = 500

export interface Pattern {
  readonly namespace?: RegExp | undefined
  readonly path?: RegExp | undefined
  readonly refuse: (cause: string) => void
}

export interface Filterable {
  readonly namespace: string
  /** Its path within the namespace, as each era would write it. */
  readonly spellings: readonly string[]
}

const expression = z
  .string()
  .max(MAX_PATTERN_LENGTH)
  .transform((source, context) => {
    try {
      // Java writes "ignore case" inside the expression. A leading `.*` changes nothing but the time a search takes.
      return new RegExp(source.replace(/^(\(\?i\))?(\.\*(?![*+?{]))?/, ''), source.startsWith('(?i)') ? 'i' : '')
    } catch (error) {
      return refuse(context, `not a regular expression: ${causeOf(error).split(': ').at(-1)}`)
    }
  })

const filterSchema = z.object({ filter: z.object({ block: z.array(z.unknown()).max(MAX_PATTERNS) }).optional() })
const patternSchema = z.object({ namespace: expression.optional(), path: expression.optional() })

export function readFilter(file: PackFile, metadata: JsonObject): Pattern[] {
  return (file.check(filterSchema, metadata)?.filter?.block ?? []).flatMap((entry, index) => {
    const pattern = file.check(patternSchema, entry, ['filter', 'block', index])
    return pattern ? [{ ...pattern, refuse: (cause) => file.report('error', `filter.block[${index}]`, cause) }] : []
  })
}

/** Without a repeat or a group, matching takes time in proportion to the text. */
const isPlain = ({ namespace, path }: Pattern) => !/[*+?{(]/.test(`${namespace?.source}${path?.source}`)

/** As in vanilla, an expression need only be found somewhere in the namespace or path. */
export function* hiddenBy<T extends Filterable>(patterns: readonly Pattern[], files: readonly T[]): Steps<Set<T>> {
  const hidden = new Set<T>()
  const apply = ({ namespace, path }: Pattern): void => {
    const found = files.filter(
      (file) => (namespace?.test(file.namespace) ?? true) && file.spellings.some((text) => path?.test(text) ?? true),
    )
    for (const file of found) hidden.add(file)
  }
  for (const pattern of patterns.filter(isPlain)) yield apply(pattern)

  const others = patterns.filter((pattern) => !isPlain(pattern))
  const batchSize = Math.ceil(others.length / BATCHES)
  let done = 0
  const run = () => {
    for (const end = Math.min(done + batchSize, others.length); done < end; done++) apply(others[done]!)
  }
  try {
    // Only for its time limit, which can interrupt a running expression. The pack's text is never run as code.
    while (done < others.length) yield void runInNewContext('run()', { run }, { timeout: TIME_LIMIT_MS })
  } catch {
    others[done]?.refuse(`takes over ${TIME_LIMIT_MS} ms to match, so it and later expressions are left out`)
  }
  return hidden
}
