import { shortId, type TemplateBlock } from '../../../data/index.ts'
import { readBlockData } from './block-data.ts'
import type { Reading } from './items.ts'
import { figure } from './limits.ts'
import type { Schematic } from './schematic.ts'
import { type Upgraded, upgradeState } from './states.ts'

/** Blocks that serve to make structures, or that exist only for a moment. */
const SCAFFOLD = /^(structure_block|jigsaw|moving_piston)$/

/**
 * A schematic's blocks in today's names, with their data and without air. What cannot be taken goes into
 * `reading.omissions`. Throws, saying why, if the file is damaged.
 */
export function* eachBlock(schematic: Schematic, reading: Reading): Iterable<TemplateBlock> {
  const { dataVersion } = schematic
  const { omissions } = reading
  const upgrades = new Map<string, Upgraded>()
  for (const { pos, state: text, nbt, mark, message } of schematic.blocks) {
    if (!upgrades.has(text)) upgrades.set(text, upgradeState(text, dataVersion))
    const { name, state, unknown } = upgrades.get(text)!
    const exact = state && nbt && reading.exactData?.(state, nbt)
    if (!state) omissions.add('unknown blocks', name)
    else if (!exact && SCAFFOLD.test(name)) omissions.add('technical blocks', name)
    else if (!state.isAir && name !== 'structure_void') {
      for (const property of unknown) omissions.add('unknown block properties', property)
      const data = exact ?? (nbt && readBlockData(state, nbt, dataVersion, reading))
      yield { pos, block: state, data, mark, message }
    }
  }
  for (const type of schematic.entities) omissions.add('entities', shortId(type))
}

/** All of `eachBlock`. Also throws for more than `maxBlocks`. */
export function readBlocks(schematic: Schematic, reading: Reading, maxBlocks: number): TemplateBlock[] {
  const blocks: TemplateBlock[] = []
  for (const block of eachBlock(schematic, reading)) {
    if (blocks.push(block) > maxBlocks)
      throw new Error(`it has more than ${figure(maxBlocks)} blocks, not counting air`)
  }
  return blocks
}
