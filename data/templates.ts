import { readFileSync } from 'node:fs'
import { z } from 'zod'
import { type BlockState, parseBlockState } from './blocks.ts'
import { packagePath } from './game-data.ts'
import { itemType } from './items.ts'

const state = z.string().transform((text, context): BlockState => {
  const parsed = parseBlockState(text)
  if (parsed.ok) return parsed.state
  context.addIssue(`${parsed.reason}: ${parsed.part}`)
  return z.NEVER
})

const entry = z.strictObject({
  block: state,
  mark: z.literal('sure_sapling').optional(),
  /** A container's stacks, from its first slot on. */
  items: z.array(z.tuple([z.string().refine(itemType, 'unknown item'), z.int().min(1).max(64)])).optional(),
  /** The key of a message whose lines a sign shows. */
  message: z.string().optional(),
})

const point = { x: z.number(), y: z.number(), z: z.number() }

/** Layers run upwards from `origin`, rows from north to south, and characters from west to east. A dot is air. */
const file = z.strictObject({
  biome: z.string(),
  origin: z.object(point),
  spawn: z.object({ ...point, yaw: z.number(), pitch: z.number() }),
  key: z.record(z.string().length(1), entry),
  layers: z.array(z.array(z.string())),
})

export interface Template extends Pick<z.infer<typeof file>, 'biome' | 'spawn'> {
  readonly blocks: readonly (z.infer<typeof entry> & { pos: { x: number; y: number; z: number } })[]
}

/** Reads one of the built-in templates. Throws, naming file and field, if it is broken. */
export function loadTemplate(name: string): Template {
  const path = packagePath('data/templates', `${name}.json`)
  const { data, error } = file.safeParse(JSON.parse(readFileSync(path, 'utf8')))
  if (error) throw new Error(`${path}: ${z.prettifyError(error)}`)
  const { biome, spawn, origin, key } = data
  const blocks = data.layers.flatMap((rows, y) =>
    rows.flatMap((row, z) =>
      [...row].flatMap((character, x) => {
        if (character === '.') return []
        if (!key[character]) throw new Error(`${path}: layer ${y} uses "${character}", which the key lacks`)
        return { ...key[character], pos: { x: origin.x + x, y: origin.y + y, z: origin.z + z } }
      }),
    ),
  )
  return { biome, spawn, blocks }
}
