import { nearest, readGameTable, registryEntries, shortId } from '../../data/index.ts'
import type { Tags } from '../tags.ts'
import type { PackProblem } from './problems.ts'
import type { Steps } from './steps.ts'

/** For one pack, since each takes a pass over a registry. */
const MAX_HINTS = 200
const MAX_IDS_SEARCHED = 2000

/** How every schema words an unknown id: `unknown item "x"`, `unknown item tag "#x"`, and perhaps `, so …`. */
const UNKNOWN = /^unknown ([\w/]+)( tag)? "#?([^"]+)"(?:, so .*)?$/
/** How the check of components words one. */
const UNKNOWN_IN_COMPONENT = /expected a known ([\w/]+)( tag)?, not "([^"]+)"$/

/** What the packs themselves define. */
interface Known {
  readonly tags: Tags
  readonly recipes: readonly string[]
}

/** Adds "did you mean" to each problem about an unknown id, if a known one is near. */
export function* withHints(problems: readonly PackProblem[], known: Known): Steps<PackProblem[]> {
  const hints = new Map<string, string | undefined>()
  for (const { cause } of problems) {
    const [, registry, isTag, written] = UNKNOWN.exec(cause) ?? UNKNOWN_IN_COMPONENT.exec(cause) ?? []
    if (!registry || !written || hints.has(cause) || hints.size >= MAX_HINTS) continue
    hints.set(cause, meant(registry, shortId(written.trim().toLowerCase()), isTag !== undefined, known))
    yield
  }
  return problems.map((problem) => {
    const hint = hints.get(problem.cause)
    return hint ? { ...problem, cause: `${problem.cause}; did you mean "${hint}"?` } : problem
  })
}

function componentNames(): string[] {
  type Protocol = { types: { SlotComponentType: [string, { mappings: Record<string, string> }] } }
  return Object.values(readGameTable<Protocol>('protocol').types.SlotComponentType[1].mappings)
}

/** A name that is right but for its `#` comes first. */
function meant(registry: string, typed: string, isTag: boolean, { tags, recipes }: Known): string | undefined {
  if (registry === 'component') return nearest(typed, componentNames())
  if (registry === 'recipe') {
    const neighbours = recipes.filter((id) => id.startsWith(typed.slice(0, typed.indexOf(':') + 1)))
    const inAnotherNamespace = recipes.find((id) => id.endsWith(`:${typed}`))
    return inAnotherNamespace ?? nearest(typed, neighbours.slice(0, MAX_IDS_SEARCHED))
  }
  const tagIds = [...(tags.all.get(registry)?.keys() ?? [])].slice(0, MAX_IDS_SEARCHED)
  const entries = registryEntries(registry)
  if (!isTag) return tagIds.includes(typed) && !entries.includes(typed) ? `#${typed}` : nearest(typed, entries)
  if (entries.includes(typed)) return typed
  const tag = nearest(typed, tagIds)
  return tag && `#${tag}`
}
