import { MAX_AMOUNT } from '../../island/index.ts'
import type { Argument } from '../core/declare.ts'
import { startingWith } from '../core/matching.ts'
import { excerpt, ok, type Outcome, problem } from '../core/outcome.ts'

const EXAMPLES = ['100', '1k', '10k']
const EVERYTHING = /(all|wszystko)\s*$/iy
const ZEROS = { '': 0, k: 3, m: 6, b: 9 } as const
const NUMBER = /^([-−]?) ?([\d.,](?:[\d., ]*\d)?) ?([kmb]?)$/
const THOUSANDS = /^[1-9]\d{0,2}([ ,])\d{3}(\1\d{3})*$/

type Fault = 'not-a-number' | 'negative' | 'fraction' | 'ambiguous'

/** Works on the digits as text, so that nothing is rounded. */
function valueOf(typed: string): number | Fault {
  const [, minus, digits = '', suffix] = NUMBER.exec(typed.toLowerCase().replace(/\s+/g, ' ').trim()) ?? []
  if (!/\d/.test(digits)) return 'not-a-number'
  if (minus) return 'negative'
  const zeros = ZEROS[suffix as keyof typeof ZEROS]
  if (THOUSANDS.test(digits) && (!suffix || digits.includes(' ')))
    return Number(digits.replace(/\D/g, '')) * 10 ** zeros
  const [, whole, mark, decimals = ''] = /^(\d*)(?:([.,])(\d+))?$/.exec(digits) ?? []
  // A point parts thousands in some languages, and a comma begins a fraction in others.
  if (whole === undefined || decimals.length === 3 || (mark === ',' && !suffix)) return 'ambiguous'
  if (/[1-9]/.test(decimals.slice(zeros))) return 'fraction'
  return Number(whole + decimals.padEnd(zeros, '0').slice(0, zeros))
}

function readAmount(typed: string, min: number): Outcome<number> {
  const [value, text] = [typed.length > 256 ? 'not-a-number' : valueOf(typed), excerpt(typed)]
  if (typeof value === 'string') return problem(`money-amount-${value}`, { text })
  if (value > MAX_AMOUNT) return problem('money-amount-huge', { text, max: MAX_AMOUNT })
  return value < min ? problem('money-amount-zero') : ok(value)
}

/** A whole number of coins or crystals, such as `1000`, `1 000`, `1,000` or `1.5k`. It takes the rest of the line. */
export function amount<Name extends string>(name: Name, { min }: { min: 0 | 1 } = { min: 1 }): Argument<Name, number> {
  return {
    name,
    shape: { parser: { type: 'greedy' }, askServer: true },
    read: (input) => readAmount(input.take(/.*/sy)![0], min),
    suggest: (typed) => startingWith(typed, EXAMPLES),
  }
}

export function amountOrAll<Name extends string>(name: Name): Argument<Name, number | 'all'> {
  const exact = amount(name)
  return {
    ...exact,
    read: (input, context) => (input.take(EVERYTHING) ? ok('all') : exact.read(input, context)),
    suggest: (typed) => startingWith(typed, ['all', ...EXAMPLES]),
  }
}
