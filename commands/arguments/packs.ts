import { fullId } from '../../data/index.ts'
import type { Argument } from '../core/declare.ts'
import { matchingIds, startingWith } from '../core/matching.ts'
import { ok } from '../core/outcome.ts'
import type { PackPosition } from '../services.ts'
import { readId, unknownId } from './ids.ts'

/** Ids and file names hold characters that the client's word parser refuses. */
const REST_OF_LINE = { parser: { type: 'greedy' }, askServer: true } as const

/** One recipe's id, or all of them for `*`. */
export function recipes<Name extends string>(name: Name): Argument<Name, readonly string[]> {
  return {
    name,
    shape: REST_OF_LINE,
    read(input, { services }) {
      const { all } = services.game.data.recipes
      const id = readId(input)
      if (id === '*') return ok([...all.keys()])
      return all.has(id) ? ok([id]) : unknownId('recipe-unknown', id, [...all.keys()])
    },
    suggest(typed, { services }) {
      const ids = [...services.game.data.recipes.all.keys()]
      const byPath = typed.includes(':') ? [] : ids.filter((id) => fullId(id) === id && id.includes(`:${typed}`))
      return [...startingWith(typed, ['*']), ...new Set([...matchingIds(typed, ids), ...byPath])]
    },
  }
}

const unquoted = (text: string) => text.trim().replace(/^(["'])(.*)\1$/, '$2')

/**
 * A pack's name, with quotes or without; for one to be enabled, perhaps followed by `first`, `last`, `before <pack>` or
 * `after <pack>`. Tab offers the packs that the change would apply to.
 */
export function pack<Name extends string>(
  name: Name,
  change: 'enable' | 'disable',
): Argument<Name, { name: string; position?: PackPosition }> {
  return {
    name,
    shape: REST_OF_LINE,
    read(input) {
      const line = input.take(/.*/sy)![0].trim()
      const placed =
        change === 'enable' ? /^(".*?"|'.*?'|[^"'].*?) +(?:(first|last)|(before|after) +(.+))$/i.exec(line) : null
      if (!placed) return ok({ name: unquoted(line) })
      const [, typed, end, side, other] = placed
      const beside = side?.toLowerCase() === 'before' ? { before: unquoted(other!) } : { after: unquoted(other ?? '') }
      return ok({ name: unquoted(typed!), position: end ? (end.toLowerCase() as 'first' | 'last') : beside })
    },
    suggest(typed, { services }) {
      const fitting = services.packs.list().filter(({ enabled }) => enabled === (change === 'disable'))
      return startingWith(
        typed,
        fitting.map((each) => each.name),
      )
    },
  }
}
