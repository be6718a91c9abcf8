import type { Tags } from '../../recipes/index.ts'
import type { Names, Registry } from './goal.ts'

export function isAmong(tags: Tags, registry: Registry, names: Names, id: string): boolean {
  const fits = (name: string) => {
    if (name.startsWith('#')) return tags.has(registry, name.slice(1), id)
    return name.endsWith('*') ? id.startsWith(name.slice(0, -1)) : name === id
  }
  return names.length === 0 || names.some(fits)
}

/** Each id once, with the tags spelled out. */
export const membersOf = (tags: Tags, registry: Registry, names: Names): Set<string> =>
  new Set(names.flatMap((name) => (name.startsWith('#') ? [...tags.members(registry, name.slice(1))] : name)))
