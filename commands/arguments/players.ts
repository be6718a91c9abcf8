import type { Player } from '../../survival/index.ts'
import { distanceSquared } from '../../world/index.ts'
import type { Argument, Context } from '../core/declare.ts'
import { startingWith } from '../core/matching.ts'
import { excerpt, ok, type Outcome, problem } from '../core/outcome.ts'
import type { Identity } from '../services.ts'

const SINGLE_SELECTORS = ['@p', '@r', '@s']
const SELECTORS = ['@a', ...SINGLE_SELECTORS]

const onlineNames = ({ services }: Context) => [...services.players.all()].map(({ name }) => name).sort()

/** At least one player. */
function select(typed: string, { sender, services, world, origin }: Context): Outcome<readonly Player[]> {
  if (!typed.startsWith('@')) {
    const named = services.players.named(typed)
    return named ? ok([named]) : problem('command-player-offline', { name: excerpt(typed) })
  }
  const [selector, ...filter] = typed.toLowerCase().split('[') as [string, ...string[]]
  if (!SELECTORS.includes(selector)) return problem('command-unsupported-selector', { text: excerpt(selector) })
  if (filter.length > 0) return problem('command-unsupported-filter')
  if (selector === '@s') return sender.player ? ok([sender.player]) : problem('command-console-is-no-player')

  const all = [...services.players.all()]
  if (all.length === 0) return problem('command-nobody-online')
  if (selector === '@a') return ok(all)
  if (selector === '@r') return ok([all[world.random('selectors').int(0, all.length - 1)]!])
  // Every island has the same coordinates, so those in other worlds count as further than anyone in this one.
  const distance = (each: Player) => (each.world === world ? distanceSquared(each.body.position, origin) : Infinity)
  return ok([sender.player ?? all.reduce((best, each) => (distance(each) < distance(best) ? each : best))])
}

/** One or more online players, by name or selector. */
export function players<Name extends string>(name: Name): Argument<Name, readonly Player[]> {
  return {
    name,
    shape: { parser: { type: 'entity', single: false, playersOnly: true } },
    read: (input, context) => select(input.word(), context),
    suggest: (typed, context) => startingWith(typed, [...SELECTORS, ...onlineNames(context)]),
  }
}

/** Someone online in any process of a network, in any letter case. */
export function namedAnywhere({ services: { players } }: Context, name: string): Identity | undefined {
  return players.named(name) ?? players.elsewhere().find((each) => each.name.toLowerCase() === name.toLowerCase())
}

/** Like `players`, but a name or `@a` also reaches those in other processes. */
export function playersAnywhere<Name extends string>(name: Name): Argument<Name, readonly Identity[]> {
  return {
    ...players(name),
    read(input, context) {
      const typed = input.word()
      const { players } = context.services
      const found =
        typed.toLowerCase() === '@a'
          ? [...players.all(), ...players.elsewhere()]
          : [namedAnywhere(context, typed) ?? []].flat()
      return found.length > 0 ? ok(found) : select(typed, context)
    },
  }
}

/** Exactly one online player. */
export function player<Name extends string>(name: Name): Argument<Name, Player> {
  return {
    name,
    shape: { parser: { type: 'entity', single: true, playersOnly: true } },
    read(input, context) {
      const typed = input.word()
      const selected = typed.toLowerCase() === '@a' ? problem('command-one-player-only') : select(typed, context)
      return selected.ok ? ok(selected.value[0]!) : selected
    },
    suggest: (typed, context) => startingWith(typed, [...SINGLE_SELECTORS, ...onlineNames(context)]),
  }
}

/** One name as typed, of someone who need not be online or even exist, or the names that a selector gives. */
export function playerNames<Name extends string>(
  name: Name,
  likely: (context: Context) => readonly string[],
): Argument<Name, readonly string[]> {
  return {
    name,
    shape: { parser: { type: 'game_profile' }, askServer: true },
    read(input, context) {
      const typed = input.word()
      if (!typed.startsWith('@')) return ok([typed])
      const selected = select(typed, context)
      return selected.ok ? ok(selected.value.map((each) => each.name)) : selected
    },
    suggest: (typed, context) => startingWith(typed, typed.startsWith('@') ? SELECTORS : likely(context).toSorted()),
  }
}
