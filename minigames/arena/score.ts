import { TICKS_PER_SECOND } from '../../world/index.ts'

/**
 * Whole numbers, compared from the first: more is better, so times are negative, and one that is absent is 0. It is a
 * result, fit for a prize or a personal best, only if the first is above 0.
 */
export type Score = readonly number[]

export const isResult = (score: Score): boolean => (score[0] ?? 0) > 0

/** Above 0 if `a` is the better. */
export function compareScores(a: Score, b: Score): number {
  for (let i = 0; i < Math.max(a.length, b.length); i++) {
    const lead = (a[i] ?? 0) - (b[i] ?? 0)
    if (lead !== 0) return lead
  }
  return 0
}

/** Best first. Equals share a place, and the next is skipped: 1, 1, 3. */
export function ranked<T extends { readonly score: Score }>(all: readonly T[]): { place: number; entry: T }[] {
  return [...all]
    .sort((a, b) => compareScores(b.score, a.score))
    .map((entry) => ({ entry, place: 1 + all.filter(({ score }) => compareScores(score, entry.score) > 0).length }))
}

export const ticksIn = (seconds: number): number => Math.round(seconds * TICKS_PER_SECOND)

/** Such as 1:02. */
export const minutesText = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`

/** Such as 1:02.35. */
export function stopwatchText(ticks: number): string {
  const hundredths = ((ticks % TICKS_PER_SECOND) * 100) / TICKS_PER_SECOND
  return `${minutesText(Math.floor(ticks / TICKS_PER_SECOND))}.${String(hundredths).padStart(2, '0')}`
}
