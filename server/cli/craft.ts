import { fullId, itemType, nearest, registryEntries, shortId } from '../../data/index.ts'
import { describeProblem } from '../../recipes/index.ts'
import { stackOf, type Slot } from '../../world/index.ts'
import { loadTyped, printable, runTool, UsageError } from './packs.ts'

export interface CraftFlags {
  pack?: string[]
}

const SIDE = 3

/** Standard output gets the result and nothing else. Exits with 1 if the grid makes nothing. */
export function runCraft(typedGrid: string, { pack = [] }: CraftFlags): Promise<void> {
  return runTool(async () => {
    const grid = gridOf(typedGrid)
    const { data, problems } = await loadTyped(pack)
    const errors = problems.filter(({ severity }) => severity === 'error')
    if (errors[0]) {
      const more = errors.length > 1 ? ` (and ${errors.length - 1} more, which "wyspa check" lists)` : ''
      console.error(printable(`problem: ${describeProblem(errors[0])}${more}`))
    }
    const result = data.recipes.craft(grid, SIDE)?.result
    if (result) console.log(`${fullId(result.item)} x${result.count}`)
    else console.error('That grid makes nothing.')
    return result !== undefined
  })
}

/** Rows are parted by `/` and slots by `,`. What a row leaves out is empty. */
function gridOf(typed: string): Slot[] {
  const rows = typed.split('/').map((row) => row.split(',').map(slotOf))
  if (rows.some((row, y) => row.some((slot, x) => slot && Math.max(x, y) >= SIDE))) {
    throw new UsageError(`A grid is at most ${SIDE} rows, parted by "/", of ${SIDE} slots, parted by ",".`)
  }
  return Array.from({ length: SIDE * SIDE }, (_, i) => rows[Math.floor(i / SIDE)]?.[i % SIDE] ?? null)
}

function slotOf(typed: string): Slot {
  const name = shortId(typed.trim().toLowerCase())
  if (name === '' || name === 'air') return null
  if (itemType(name)) return stackOf(name)
  const meant = nearest(name, registryEntries('item'))
  throw new UsageError(`Unknown item ${JSON.stringify(typed.trim())}${meant ? `; did you mean "${meant}"?` : ''}`)
}
