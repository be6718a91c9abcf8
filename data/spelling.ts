/** Letters to add, drop, change or swap to turn one word into the other. */
export function editDistance(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)]
  for (let i = 1; i <= a.length; i++) {
    const [above, row] = [rows[i - 1]!, [i]]
    for (let j = 1; j <= b.length; j++) {
      const swap = i > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? rows[i - 2]![j - 2]! + 1 : Infinity
      row.push(Math.min(above[j]! + 1, row[j - 1]! + 1, above[j - 1]! + (a[i - 1] === b[j - 1] ? 0 : 1), swap))
    }
    rows.push(row)
  }
  return rows[a.length]![b.length]!
}

/** What a mistyped word probably means: a near spelling, or else the shortest candidate that contains it. */
export function nearest(typed: string, candidates: readonly string[]): string | undefined {
  const word = typed.toLowerCase()
  let best: string | undefined
  let allowed = Math.min(3, Math.floor(word.length / 3))
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - word.length) > allowed) continue
    const edits = editDistance(word, candidate)
    if (edits <= allowed) [best, allowed] = [candidate, edits - 1]
  }
  if (best || word.length < 3) return best
  return candidates.filter((candidate) => candidate.includes(word)).sort((a, b) => a.length - b.length)[0]
}
