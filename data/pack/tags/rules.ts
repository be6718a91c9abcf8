import { fullId } from '../../game-data.ts'
import { words } from '../families.ts'

/**
 * Tag names, and for each the words that say what it holds:
 *
 * - `stone` is that entry, and `#logs` is a nested tag.
 * - `*_bed` is every entry that fits, in the registry's order, less those that a nested tag already brings.
 * - `-piston_head` takes entries out again. It does not reach into nested tags.
 * - `{red,brown}_mushroom` stands for one word for each choice. It works in tag names too.
 */
export type TagRules = Readonly<Record<string, string>>

/** A family as a choice: `${anyOf(WOODS)}_planks`. */
export const anyOf = (family: readonly string[]): string => `{${family.join(',')}}`

/** The same rules for each member of a family. */
export const forEach = <T>(family: readonly T[], rules: (member: T) => TagRules): TagRules =>
  Object.fromEntries(family.flatMap((member) => Object.entries(rules(member))))

function choices(word: string): string[] {
  const group = /\{([^{}]*)\}/.exec(word)
  return group ? group[1]!.split(',').flatMap((choice) => choices(word.replace(group[0], choice))) : [word]
}

/**
 * The `values` of each tag's file, given the registry's entries. A word that matches nothing and a tag defined twice
 * are mistakes in the rules, and throw.
 */
export function expandTags(entries: readonly string[], topics: readonly TagRules[]): Map<string, string[]> {
  const known = new Set(entries)
  const rules = new Map<string, string[]>()
  for (const [names, rule] of topics.flatMap((topic) => Object.entries(topic))) {
    for (const tag of choices(names)) {
      if (rules.has(tag)) throw new Error(`Tag ${tag} is defined twice`)
      rules.set(tag, words(rule).flatMap(choices))
    }
  }

  function matches(tag: string, word: string): string[] {
    if (known.has(word) || (word.startsWith('#') && rules.has(word.slice(1)))) return [word]
    const pattern = new RegExp(`^${word.replaceAll('*', '.*')}$`)
    const found = entries.filter((entry) => pattern.test(entry))
    if (found.length === 0) throw new Error(`In tag ${tag}, ${word} matches nothing`)
    return found
  }

  const expanded = new Map<string, string[]>()
  const flatten = (values: string[]): string[] =>
    values.flatMap((value) => (value.startsWith('#') ? flatten(valuesOf(value.slice(1))) : value))

  function valuesOf(tag: string): string[] {
    if (!expanded.has(tag)) {
      const values = new Set<string>()
      for (const word of rules.get(tag)!) {
        if (word.startsWith('-')) for (const entry of matches(tag, word.slice(1))) values.delete(entry)
        else for (const entry of matches(tag, word)) values.add(entry)
      }
      const named = new Set(rules.get(tag))
      const nested = new Set(flatten([...values].filter((value) => value.startsWith('#'))))
      expanded.set(
        tag,
        [...values].filter((value) => named.has(value) || !nested.has(value)),
      )
    }
    return expanded.get(tag)!
  }

  const written = (value: string) => (value.startsWith('#') ? `#${fullId(value.slice(1))}` : fullId(value))
  return new Map([...rules.keys()].map((tag) => [tag, valuesOf(tag).map(written)]))
}
