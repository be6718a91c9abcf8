/** What a structure block saves. */
import { z } from 'zod'
import type { JsonObject } from '../../../data/index.ts'
import { at } from '../../../world/index.ts'
import type { FileLimits } from './limits.ts'
import { checked, checkVolume, compound, type RawBlock, type Schematic, triple, VERSION_1_12 } from './schematic.ts'

const palette = z.array(z.object({ Name: z.string(), Properties: z.record(z.string(), z.string()).default({}) }))

const file = z.object({
  DataVersion: z.int().default(Infinity),
  size: triple,
  palette: palette.optional(),
  /** Variants, of which the first is taken. */
  palettes: z.array(palette).optional(),
  blocks: z.array(z.object({ pos: triple, state: z.int(), nbt: compound.optional() })),
  entities: z.array(z.object({ nbt: z.object({ id: z.string().optional() }).optional() })).default([]),
})

export function readStructure(root: JsonObject, limits: FileLimits): Schematic {
  const structure = checked(file, root, 'structure')
  if (structure.DataVersion <= VERSION_1_12) {
    throw new Error('it was saved before Minecraft 1.13; load it in a newer game and save it again')
  }
  checkVolume(structure.size, limits)
  const states = (structure.palette ?? structure.palettes?.[0] ?? []).map(({ Name, Properties }) => {
    const pairs = Object.entries(Properties).map((pair) => pair.join('='))
    return pairs.length > 0 ? `${Name}[${pairs.join(',')}]` : Name
  })
  function* blocks(): Iterable<RawBlock> {
    for (const { pos, state, nbt } of structure.blocks) {
      const inside = pos.every((value, axis) => value >= 0 && value < structure.size[axis]!)
      if (!inside) throw new Error(`the block at ${pos.join(' ')} is outside the structure's size`)
      if (states[state] === undefined) throw new Error(`the block at ${pos.join(' ')} is not in its palette`)
      yield { pos: at(...pos), state: states[state], nbt }
    }
  }
  const entities = structure.entities.map(({ nbt }) => nbt?.id ?? 'unnamed')
  return { dataVersion: structure.DataVersion, origin: at(0, 0, 0), blocks: blocks(), entities }
}
