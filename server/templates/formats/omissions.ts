import { figure } from './limits.ts'

const NAMES_SHOWN = 8
const MAX_NAME = 60

/** What a file holds and the game cannot take, counted by kind and name. */
export class Omissions {
  private readonly kinds = new Map<string, Map<string, number>>()

  add(kind: string, name: string, count = 1): void {
    const names = this.kinds.get(kind) ?? new Map<string, number>()
    const shown = name.slice(0, MAX_NAME).replace(/\p{Cc}/gu, ' ')
    this.kinds.set(kind, names.set(shown, (names.get(shown) ?? 0) + count))
  }

  /** One for each kind, such as `entities: 3 (cow x2, pig x1)`, with the commonest names first. */
  describe(): string[] {
    return Array.from(this.kinds, ([kind, names]) => {
      const counts = [...names].sort(([, a], [, b]) => b - a)
      const shown = counts.slice(0, NAMES_SHOWN).map(([name, count]) => `${name} x${figure(count)}`)
      if (counts.length > NAMES_SHOWN) shown.push(`${counts.length - NAMES_SHOWN} more kinds`)
      return `${kind}: ${figure(counts.reduce((sum, [, count]) => sum + count, 0))} (${shown.join(', ')})`
    })
  }
}
