import type { GameMode } from '../../survival/index.ts'
import { TICKS_PER_SECOND } from '../../world/index.ts'
import type { Argument } from '../core/declare.ts'
import { startingWith } from '../core/matching.ts'
import { excerpt, misuse, ok, problem } from '../core/outcome.ts'

const MAX_INT = 2 ** 31 - 1

/** One of some fixed lower-case words, typed in any letter case. */
export function choice<Name extends string, const Word extends string>(
  name: Name,
  words: readonly Word[],
): Argument<Name, Word> {
  return {
    name,
    shape: { words },
    read(input) {
      const typed = input.nextWord
      const word = words.find((each) => each === typed.toLowerCase())
      if (!word) return problem('command-expected-choice', { text: excerpt(typed), choices: words.join(', ') })
      input.word()
      return ok(word)
    },
    suggest: (typed) => startingWith(typed, words),
  }
}

export function gameMode<Name extends string>(name: Name): Argument<Name, GameMode> {
  return {
    ...choice(name, ['survival', 'creative', 'adventure', 'spectator']),
    shape: { parser: { type: 'gamemode' } },
  }
}

/** A 32-bit whole number. Tab offers the `examples`. */
export function integer<Name extends string>(
  name: Name,
  { min = -MAX_INT - 1, max = MAX_INT, examples = [] }: { min?: number; max?: number; examples?: readonly number[] },
): Argument<Name, number> {
  return {
    name,
    shape: { parser: { type: 'integer', min, max } },
    read(input) {
      const text = excerpt(input.nextWord)
      const digits = input.take(/-?\d+(?!\S)/y)?.[0]
      if (!digits) return misuse('command-expected-integer', { text })
      const value = Number(digits)
      if (value < min) return problem('command-too-small', { text, min })
      return value > max ? problem('command-too-large', { text, max }) : ok(value)
    },
    suggest: (typed) => startingWith(typed, examples.map(String)),
  }
}

const TICKS_PER_UNIT = new Map([
  ['d', 24_000],
  ['s', TICKS_PER_SECOND],
  ['t', 1],
])

/** In ticks, from a number of ticks (`t`, the default), seconds (`s`) or game days (`d`). */
export function time<Name extends string>(name: Name, { min }: { min: number }): Argument<Name, number> {
  return {
    name,
    shape: { parser: { type: 'time', min } },
    read(input) {
      const text = excerpt(input.nextWord)
      const match = input.take(/(-?(?:\d+(?:\.\d*)?|\.\d+))([dst]?)(?!\S)/iy)
      if (!match) return misuse('command-expected-time', { text })
      const ticks = Math.round(Number(match[1]) * (TICKS_PER_UNIT.get(match[2]!.toLowerCase()) ?? 1))
      return ticks >= min && ticks <= MAX_INT ? ok(ticks) : problem('command-time-range', { text, min, max: MAX_INT })
    },
    suggest(typed) {
      const amount = /^[\d.]+/.exec(typed)?.[0] ?? '1'
      return startingWith(
        typed,
        [...TICKS_PER_UNIT.keys()].map((unit) => amount + unit),
      )
    },
  }
}

const SECONDS_PER_UNIT = { s: 1, m: 60, h: 3600, d: 86_400, w: 7 * 86_400, y: 365 * 86_400 }

/** In milliseconds of the calendar, from such as `30m` or `1d12h`. */
export function duration<Name extends string>(name: Name): Argument<Name, number> {
  return {
    name,
    shape: { parser: { type: 'word' }, askServer: true },
    read(input) {
      const typed = input.word()
      const parts = /^(\d+[smhdwy])+$/i.test(typed) ? typed.toLowerCase().match(/\d+./g)! : []
      const unitOf = (part: string) => SECONDS_PER_UNIT[part.at(-1) as keyof typeof SECONDS_PER_UNIT]
      const seconds = parts.reduce((sum, part) => sum + parseInt(part) * unitOf(part), 0)
      const fits = seconds > 0 && seconds <= 10 * SECONDS_PER_UNIT.y
      return fits ? ok(seconds * 1000) : misuse('command-expected-duration', { text: excerpt(typed) })
    },
    suggest: (typed) => startingWith(typed, ['30m', '12h', '7d']),
  }
}
