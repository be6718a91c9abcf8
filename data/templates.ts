import { existsSync, readFileSync } from 'node:fs'
import { z } from 'zod'
import { type BlockState, parseBlockState } from './blocks.ts'
import { type JsonObject, packagePath } from './game-data.ts'
import { itemType } from './items.ts'

const CHEST_SLOTS = 27

const entry = z.strictObject({
  block: z.string(),
  mark: z.literal('sure_sapling').optional(),
  /** A container's stacks, from its first slot on. */
  items: z.array(z.tuple([z.string(), z.int().min(1)])).optional(),
  /** The key of a message whose lines a sign shows. */
  message: z.string().optional(),
  /** A sign's lines, the same in every language. */
  lines: z.array(z.string()).max(4).optional(),
})

const pointOf = (coordinate: z.ZodNumber) => ({ x: coordinate, y: coordinate, z: coordinate })

/** Layers run upwards from `origin`, rows from north to south, and characters from west to east. A dot is air. */
const file = z.strictObject({
  biome: z.string(),
  origin: z.object(pointOf(z.number().int())),
  spawn: z.object({ ...pointOf(z.number()), yaw: z.number().default(0), pitch: z.number().default(0) }),
  key: z.record(z.string().length(1), entry),
  layers: z.array(z.array(z.string())),
})

type Position = z.infer<typeof file>['origin']
export type LayoutEntry = z.infer<typeof entry>

/** A template in our own format, whose names of blocks and items have not been looked up yet. */
export interface Layout extends Pick<z.infer<typeof file>, 'biome' | 'spawn' | 'origin'> {
  /** Each call goes through the blocks afresh. Throws at a character that the key lacks. */
  cells(): Iterable<LayoutEntry & { readonly pos: Position }>
}

export interface TemplateBlock extends Pick<LayoutEntry, 'mark' | 'message'> {
  readonly pos: Position
  readonly block: BlockState
  /** The block entity's data, as a world keeps it. */
  readonly data?: JsonObject | undefined
}

export interface Template extends Pick<Layout, 'biome' | 'spawn'> {
  readonly blocks: readonly TemplateBlock[]
}

/** Throws, naming the first field that is wrong. */
export function readLayout(json: unknown): Layout {
  const { data, error } = file.safeParse(json)
  if (error) throw new Error(`${z.core.toDotPath(error.issues[0]!.path) || 'the file'}: ${error.issues[0]!.message}`)
  const { biome, spawn, origin, key, layers } = data
  function* cells() {
    for (const [y, rows] of layers.entries()) {
      for (const [z, row] of rows.entries()) {
        for (const [x, character] of [...row].entries()) {
          if (character === '.') continue
          if (!key[character]) throw new Error(`layers[${y}][${z}] uses "${character}", which the key lacks`)
          yield { ...key[character], pos: { x: origin.x + x, y: origin.y + y, z: origin.z + z } }
        }
      }
    }
  }
  return { biome, spawn, origin, cells }
}

function dataOf({ items, lines }: LayoutEntry): JsonObject | undefined {
  if (lines) return { front: { lines, color: 'black', glowing: false } }
  if (!items) return undefined
  const stacks = items.map(([item, count]) => {
    if (count > (itemType(item)?.maxStack ?? 0)) throw new Error(`no slot holds ${count} of ${item}`)
    return { item, count }
  })
  return { items: Array.from({ length: CHEST_SLOTS }, (_, slot) => stacks[slot] ?? null) }
}

const pathOf = (name: string) => packagePath('data/templates', `${name}.json`)

export const isBuiltinTemplate = (name: string): boolean => /^[a-z0-9_-]+$/.test(name) && existsSync(pathOf(name))

/** Reads one of the built-in templates. Throws, naming file and field, if it is broken. */
export function loadTemplate(name: string): Template {
  if (!isBuiltinTemplate(name)) throw new Error(`there is no template ${name}`)
  try {
    const layout = readLayout(JSON.parse(readFileSync(pathOf(name), 'utf8')))
    const blocks = Array.from(layout.cells(), (cell): TemplateBlock => {
      const parsed = parseBlockState(cell.block)
      if (!parsed.ok) throw new Error(`${parsed.reason}: ${parsed.part}`)
      return { pos: cell.pos, block: parsed.state, mark: cell.mark, message: cell.message, data: dataOf(cell) }
    })
    return { biome: layout.biome, spawn: layout.spawn, blocks }
  } catch (error) {
    throw new Error(`${pathOf(name)}: ${(error as Error).message}`, { cause: error })
  }
}
