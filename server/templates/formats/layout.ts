/** Our own format, which data/templates.ts defines. */
import { type Layout, type LayoutEntry, readLayout } from '../../../data/index.ts'
import { decode, parseJson } from '../../../recipes/index.ts'
import type { RawBlock, Schematic } from './schematic.ts'

function nbtOf({ items, lines }: LayoutEntry): RawBlock['nbt'] {
  if (lines) return { front_text: { messages: lines } }
  return items && { Items: items.map(([id, count], Slot) => ({ Slot, id, count })) }
}

/** Its positions are already those of the world. Throws, saying why. */
export function readLayoutFile(bytes: Buffer): Schematic & Pick<Layout, 'biome' | 'spawn'> {
  const parsed = parseJson(decode(bytes).replace(/^\uFEFF+/, ''))
  if (!parsed.ok) throw new Error(`it is ${parsed.cause}`)
  const layout = readLayout(parsed.json)
  function* blocks(): Iterable<RawBlock> {
    for (const cell of layout.cells()) {
      yield { pos: cell.pos, state: cell.block, mark: cell.mark, message: cell.message, nbt: nbtOf(cell) }
    }
  }
  const { biome, spawn, origin } = layout
  return { dataVersion: Infinity, origin, blocks: blocks(), entities: [], biome, spawn }
}
