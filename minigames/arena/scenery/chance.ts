import type { Random } from '../../../world/index.ts'

export const pick = <T>(random: Random, choices: readonly T[]): T => choices[random.int(0, choices.length - 1)]!

export function shuffled<T>(random: Random, items: Iterable<T>): T[] {
  const all = [...items]
  for (let i = all.length - 1; i > 0; i--) {
    const other = random.int(0, i)
    ;[all[i], all[other]] = [all[other]!, all[i]!]
  }
  return all
}
