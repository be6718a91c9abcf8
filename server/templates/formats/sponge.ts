/** Sponge schematics, as WorldEdit saves them: versions 1 and 2, and version 3, which nests its parts. */
import { z } from 'zod'
import type { JsonObject } from '../../../data/index.ts'
import { at } from '../../../world/index.ts'
import { checked, checkVolume, compound, type RawBlock, type Schematic, triple, VERSION_1_13 } from './schematic.ts'
import { fieldsOf } from './json.ts'
import type { FileLimits } from './limits.ts'

const WHAT = 'Sponge schematic'
const AIR = 'minecraft:air'

/** An unsigned short, which NBT stores as a signed one. */
const side = z.int().transform((length) => (length < 0 ? length & 0xffff : length))

const header = z.object({
  Version: z.int(),
  DataVersion: z.int().default(VERSION_1_13),
  Width: side,
  Height: side,
  Length: side,
  Offset: triple.default([0, 0, 0]),
  Metadata: z
    .object({ WEOffsetX: z.int().default(0), WEOffsetY: z.int().default(0), WEOffsetZ: z.int().default(0) })
    .prefault({}),
  Entities: z.array(z.object({ Id: z.string().default('unnamed') })).default([]),
})

const content = z.object({
  Palette: z.record(z.string(), z.int()),
  Data: z.custom<readonly number[]>(Array.isArray),
  BlockEntities: z.array(compound).default([]),
})

const position = z.object({ Pos: triple })

function* varints(bytes: readonly number[]): Iterable<number> {
  let [value, shift] = [0, 0]
  for (const byte of bytes) {
    value |= (byte & 0x7f) << shift
    shift += 7
    if (byte & 0x80) continue
    yield value
    value = shift = 0
  }
}

export function readSponge(root: JsonObject, limits: FileLimits): Schematic {
  const { Version, DataVersion, Width, Height, Length, Offset, Metadata, Entities } = checked(header, root, WHAT)
  if (Version < 1 || Version > 3) throw new Error(`it is a ${WHAT} of version ${Version}; versions 1 to 3 are read`)
  checkVolume([Width, Height, Length], limits)
  const flat = { Palette: root.Palette, Data: root.BlockData, BlockEntities: root.BlockEntities ?? root.TileEntities }
  const { Palette, Data, BlockEntities } = checked(content, Version === 3 ? fieldsOf(root.Blocks) : flat, WHAT)
  const states = new Map(Object.entries(Palette).map(([state, index]) => [index, state]))
  const nbtAt = new Map(
    BlockEntities.map(({ Pos, ...fields }) => {
      const [x, y, z] = checked(position, { Pos }, WHAT).Pos
      return [x + (z + y * Length) * Width, Version === 3 ? fieldsOf(fields.Data) : fields]
    }),
  )

  function* blocks(): Iterable<RawBlock> {
    let cell = -1
    for (const index of varints(Data)) {
      if (++cell >= Width * Height * Length) break
      const state = states.get(index)
      if (state === AIR) continue
      const pos = at(cell % Width, Math.floor(cell / Width / Length), Math.floor(cell / Width) % Length)
      if (state === undefined) throw new Error(`the block at ${pos.x} ${pos.y} ${pos.z} is not in its palette`)
      yield { pos, state, nbt: nbtAt.get(cell) }
    }
    if (cell + 1 !== Width * Height * Length) throw new Error('its blocks do not match its width, height and length')
  }

  // Both lead from the origin to the lowest corner. Before version 3, `Offset` is that corner's place in its world.
  const [x, y, z] = Version === 3 ? Offset : [Metadata.WEOffsetX, Metadata.WEOffsetY, Metadata.WEOffsetZ]
  const origin = at(0 - x, 0 - y, 0 - z)
  const biomes = Object.keys(fieldsOf(fieldsOf(root.Biomes).Palette ?? root.BiomePalette))
  const more = { height: Height, biomes, metadata: fieldsOf(root.Metadata) }
  return { ...more, dataVersion: DataVersion, origin, blocks: blocks(), entities: Entities.map(({ Id }) => Id) }
}
