import { z } from 'zod'
import type { JsonObject, TemplateBlock } from '../../../data/index.ts'
import type { BlockPos } from '../../../world/index.ts'
import { figure, type FileLimits } from './limits.ts'

/** A block as a file has it. */
export interface RawBlock extends Pick<TemplateBlock, 'pos' | 'mark' | 'message'> {
  /** Such as `minecraft:oak_log[axis=y]`, in the names of the game version that wrote it. */
  readonly state: string
  /** The block entity, as the game saves it. */
  readonly nbt?: JsonObject | undefined
}

/** What every format comes to. */
export interface Schematic {
  /** The game's number for the version that wrote it; infinite for our own format. */
  readonly dataVersion: number
  /** The point by which it is pasted. For WorldEdit, that is where its maker stood when copying. */
  readonly origin: BlockPos
  /** Can be gone through once, and may throw on the way, saying what is damaged. Air may be left out. */
  readonly blocks: Iterable<RawBlock>
  /** The type of each entity. */
  readonly entities: readonly string[]
  /** These three are only a Sponge schematic's. */
  readonly height?: number
  readonly biomes?: readonly string[]
  readonly metadata?: JsonObject
}

/** The last version before 1.13 gave most blocks new names and meanings. */
export const VERSION_1_12 = 1343
export const VERSION_1_13 = 1631

export const triple = z.tuple([z.int(), z.int(), z.int()])
/** A compound, passed on as it is. */
export const compound = z.custom<JsonObject>((value) => typeof value === 'object' && value && !Array.isArray(value))

/** Throws, naming the first field that is wrong. */
export function checked<T>(schema: z.ZodType<T>, json: unknown, what: string): T {
  const { data, error } = schema.safeParse(json)
  if (error) throw new Error(`it is a damaged ${what}: ${z.core.toDotPath(error.issues[0]!.path)} is missing or wrong`)
  return data
}

export function checkVolume(size: readonly [number, number, number], { volume }: FileLimits): void {
  if (size[0] * size[1] * size[2] <= volume) return
  throw new Error(`it is ${size.join(' x ')} blocks, and the limit is a volume of ${figure(volume)}`)
}
