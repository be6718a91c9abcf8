import { editDistance } from '../../data/ports.ts'

/** Keys match whatever their letter case and word breaks: `build-area`, `Build_Area`, `buildArea`. */
export const folded = (key: string): string => key.toLowerCase().replace(/[\s._-]/g, '')

const MAX_KEY_LENGTH = 80

/** The candidate that `typed` most likely means: a near spelling, or else one that shares its ending. */
export function closest(typed: string, candidates: readonly string[]): string | undefined {
  if (typed.length > MAX_KEY_LENGTH) return undefined
  const word = folded(typed)
  const [best] = candidates
    .map((candidate) => ({ candidate, edits: editDistance(word, folded(candidate)) }))
    .sort((a, b) => a.edits - b.edits)
  if (best && best.edits <= Math.min(3, Math.ceil(word.length / 3))) return best.candidate
  const ending = folded(typed.slice(typed.lastIndexOf('.') + 1))
  return ending.length < 4 ? undefined : candidates.find((candidate) => folded(candidate).endsWith(ending))
}
