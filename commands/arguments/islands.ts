import { nearest } from '../../data/index.ts'
import type { Argument, Context } from '../core/declare.ts'
import { startingWith } from '../core/matching.ts'
import { excerpt, ok, problem } from '../core/outcome.ts'

const othersOnline = ({ services, sender }: Context) =>
  [...services.players.all()].filter((player) => player !== sender.player).map(({ name }) => name)

/** The name of someone who need not be online, made fit to quote. Tab offers the `likely` ones. */
export function personName<Name extends string>(
  name: Name,
  likely: (context: Context) => readonly string[] = othersOnline,
): Argument<Name, string> {
  return {
    name,
    shape: { parser: { type: 'word' }, askServer: true },
    read: (input) => ok(excerpt(input.word())),
    suggest: (typed, context) => startingWith(typed, likely(context).toSorted()),
  }
}

/** A player's own words, to the end of the line. */
export function words<Name extends string>(name: Name): Argument<Name, string> {
  return {
    name,
    shape: { parser: { type: 'greedy' } },
    read: (input) => ok(excerpt(input.take(/.*/sy)![0], 256)),
    suggest: () => [],
  }
}

const typeIds = ({ services }: Context) => services.skyblock.realm.types.list().map(({ id }) => id)

export function islandType<Name extends string>(name: Name): Argument<Name, string> {
  return {
    name,
    shape: { parser: { type: 'greedy' }, askServer: true },
    read(input, context) {
      const typed = input.word().toLowerCase()
      const ids = typeIds(context)
      const args = { text: excerpt(typed), choices: ids.join(', ') }
      return ids.includes(typed) ? ok(typed) : problem('command-expected-choice', args, nearest(typed, ids))
    },
    suggest: (typed, context) => startingWith(typed, typeIds(context)),
  }
}
