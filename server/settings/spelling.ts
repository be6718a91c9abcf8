/** Keys match whatever their letter case and word breaks: `build-area`, `Build_Area`, `buildArea`. */
export const folded = (key: string): string => key.toLowerCase().replace(/[\s._-]/g, '')

/** Letters to add, drop or change to turn one word into the other. */
function distance(a: string, b: string): number {
  let above = Array.from({ length: b.length + 1 }, (_, column) => column)
  for (let row = 0; row < a.length; row++) {
    const current = [row + 1]
    for (let column = 0; column < b.length; column++) {
      const change = above[column]! + (a[row] === b[column] ? 0 : 1)
      current.push(Math.min(change, above[column + 1]! + 1, current[column]! + 1))
    }
    above = current
  }
  return above[b.length]!
}

const MAX_KEY_LENGTH = 80

/** The candidate that `typed` most likely means: a near spelling, or else one that shares its ending. */
export function closest(typed: string, candidates: readonly string[]): string | undefined {
  if (typed.length > MAX_KEY_LENGTH) return undefined
  const word = folded(typed)
  const [best] = candidates
    .map((candidate) => ({ candidate, edits: distance(word, folded(candidate)) }))
    .sort((a, b) => a.edits - b.edits)
  if (best && best.edits <= Math.min(3, Math.ceil(word.length / 3))) return best.candidate
  const ending = folded(typed.slice(typed.lastIndexOf('.') + 1))
  return ending.length < 4 ? undefined : candidates.find((candidate) => folded(candidate).endsWith(ending))
}
