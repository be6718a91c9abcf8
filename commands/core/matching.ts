import { shortId } from '../../data/index.ts'

/** In any letter case. */
export function startingWith(typed: string, candidates: Iterable<string>): string[] {
  const start = typed.toLowerCase()
  return [...candidates].filter((candidate) => candidate.toLowerCase().startsWith(start))
}

/** Ids that start with `typed`, then those with a later word that does. A typed namespace is kept. */
export function matchingIds(typed: string, ids: readonly string[]): string[] {
  const lower = typed.toLowerCase()
  const start = shortId(lower)
  const namespace = lower.slice(0, lower.length - start.length)
  const first = ids.filter((id) => id.startsWith(start)).sort()
  const later = ids.filter((id) => !id.startsWith(start) && id.includes(`_${start}`)).sort()
  return [...first, ...later].map((id) => namespace + id)
}
