import { nearest, registryEntries, shortId } from '../../data/index.ts'
import type { Tags } from '../tags.ts'
import type { PackProblem } from './problems.ts'
import type { Steps } from './steps.ts'

/** For one pack, since each takes a pass over a registry. */
const MAX_HINTS = 200
const MAX_TAGS_SEARCHED = 2000

/** How every schema words an unknown id: `unknown item "x"`, `unknown item tag "#x"`. */
const UNKNOWN = /^unknown ([\w/]+)( tag)? "#?([^"]+)"$/

/** Adds "did you mean" to each problem about an unknown id, if a known one is near. */
export function* withHints(problems: readonly PackProblem[], tags: Tags): Steps<PackProblem[]> {
  const hints = new Map<string, string | undefined>()
  for (const { cause } of problems) {
    const [, registry, isTag, written] = UNKNOWN.exec(cause) ?? []
    if (!registry || !written || hints.has(cause) || hints.size >= MAX_HINTS) continue
    hints.set(cause, meant(registry, shortId(written.trim().toLowerCase()), isTag !== undefined, tags))
    yield
  }
  return problems.map((problem) => {
    const hint = hints.get(problem.cause)
    return hint ? { ...problem, cause: `${problem.cause}; did you mean "${hint}"?` } : problem
  })
}

/** A name that is right but for its `#` comes first. */
function meant(registry: string, typed: string, isTag: boolean, tags: Tags): string | undefined {
  const tagIds = [...(tags.all.get(registry)?.keys() ?? [])].slice(0, MAX_TAGS_SEARCHED)
  const entries = registryEntries(registry)
  if (!isTag) return tagIds.includes(typed) && !entries.includes(typed) ? `#${typed}` : nearest(typed, entries)
  if (entries.includes(typed)) return typed
  const tag = nearest(typed, tagIds)
  return tag && `#${tag}`
}
