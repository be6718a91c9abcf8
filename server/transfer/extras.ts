/**
 * What our files hold beyond the Sponge format, where other tools pass it over: `WyspaData` in a block entity, and `Wyspa`
 * in the metadata. Each is JSON in a list of strings, since NBT has no booleans or nulls, and its strings are short.
 */
import { z } from 'zod'
import { itemType, type Json } from '../../data/index.ts'
import type { DimensionName, IslandRecord } from '../../island/index.ts'
import { canonicalComponents } from '../../protocol/index.ts'
import { isList, isObject } from '../../recipes/index.ts'
import { worldSchema } from '../../storage/index.ts'
import type { EntityRecord, Point, Pose } from '../../world/index.ts'

const PIECE = 20_000
const VERSION = 1
/** Above any date in milliseconds, and far enough below 2^53 that counting on from it stays exact. */
const MAX_NUMBER = 2 ** 48
/** Of an entity, along each axis: blocks from the middle, and blocks a tick. */
const MAX_DISTANCE = 100_000
const MAX_SPEED = 64

/** In ASCII, so that no piece ends within a character. */
export function packJson(value: unknown): string[] {
  const escape = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`
  const text = JSON.stringify(value).replace(/[\u0080-\uffff]/g, escape)
  return Array.from({ length: Math.ceil(text.length / PIECE) }, (_, i) => text.slice(i * PIECE, (i + 1) * PIECE))
}

export const unpackJson = (pieces: Json): Json =>
  JSON.parse(z.array(z.string()).catch([]).parse(pieces).join('')) as Json

const pose = z.object({ x: z.number(), y: z.number(), z: z.number(), yaw: z.number(), pitch: z.number() })

const ticks = z.int().min(0).max(MAX_NUMBER)

const extrasSchema = z.object({
  version: z.literal(VERSION),
  /** Where the schematic's lowest corner lies in its world. */
  corner: z.object({ x: z.int(), y: z.int(), z: z.int() }),
  spawn: pose,
  size: z.int().min(16).max(256),
  type: z.string().max(64),
  world: worldSchema.extend({ age: ticks, dayTime: ticks }),
})
export type Extras = z.infer<typeof extrasSchema>

export const packExtras = (extras: Omit<Extras, 'version'>): string[] => packJson({ version: VERSION, ...extras })

/** Throws, saying why. */
export function unpackExtras(pieces: Json): Extras {
  const json = unpackJson(pieces)
  if (isObject(json) && Number(json.version) > VERSION) throw new Error('it was exported by a newer Wyspa')
  const { data, error } = extrasSchema.safeParse(json)
  if (error)
    throw new Error(`its Wyspa data is damaged: ${z.core.toDotPath(error.issues[0]!.path)} is missing or wrong`)
  return data
}

/** Throws if the data has anything that clients could not be shown: a bad component, or a number that no play reaches. */
export function checkData(value: Json | undefined): void {
  if (typeof value === 'number' && Math.abs(value) > MAX_NUMBER) throw new Error(`${value} is too large`)
  if (isList(value)) return value.forEach(checkData)
  if (!isObject(value)) return
  const { components, ...rest } = value
  const item = typeof rest.item === 'string' && itemType(rest.item) ? rest.item : undefined
  const verdict = isObject(components) ? canonicalComponents(components, item) : undefined
  if (verdict?.ok === false) throw new Error(verdict.problem)
  Object.values(rest).forEach(checkData)
}

const within = (limit: number, { x, y, z }: Point) => Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) <= limit

/** Throws for an entity that no play could have left so. Moving one that is far off or fast enough would never end. */
export function checkEntity({ position, velocity, data }: EntityRecord): void {
  if (!within(MAX_DISTANCE, position) || !within(MAX_SPEED, velocity)) throw new Error('it is too far off or too fast')
  checkData(data)
}

const outerSpawns = ({ sections }: IslandRecord) => (isObject(sections?.spawns) ? sections.spawns : {})

export const spawnIn = (record: IslandRecord, dimension: DimensionName): Pose =>
  pose.safeParse(outerSpawns(record)[dimension]).data ?? record.spawn

export function withSpawn(record: IslandRecord, dimension: DimensionName, spawn: Pose): IslandRecord {
  if (dimension === 'overworld') return { ...record, spawn }
  return { ...record, sections: { ...record.sections, spawns: { ...outerSpawns(record), [dimension]: { ...spawn } } } }
}
