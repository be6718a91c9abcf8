/** Something the game would reject or draw wrong. `rule` is a key of a topic's `rules`. */
export class Violation extends Error {
  constructor(rule, detail) {
    super(`[${rule}] ${detail}`)
    this.name = 'Violation'
    this.rule = rule
    this.detail = detail
  }
}

export function fail(rule, detail) {
  throw new Violation(rule, detail)
}

export function check(holds, rule, detail) {
  if (!holds) fail(rule, detail)
}

export function checkRange(value, min, max, what) {
  check(value >= min && value <= max, 'value-range', `${what} is ${value}, outside ${min} to ${max}`)
}
