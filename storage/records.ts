/** The shapes that saved records must have. Whether a name is a known block or item is for the game to say. */
import { z } from 'zod'
import {
  ACCESS_MODES,
  type IslandRecord,
  MEMBER_ROLES,
  POINT_SOURCES,
  TIME_MODES,
  WEATHER_MODES,
} from '../island/ports.ts'
import type { PlayerRecord } from '../survival/ports.ts'
import type { BlockEntity, EntityRecord, ItemStack, JsonObject, WorldRecord } from '../world/ports.ts'

/** Reading drops unlisted fields, so a field added to a record, even an optional one, must not compile until listed. */
type Fields<T> = { [K in keyof Required<T>]: z.ZodType<T[K]> }

/** Passed through as parsed, so that a key such as `__proto__` survives. */
export const jsonObject = z.custom<JsonObject>(
  (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
  'expected an object',
)

/** JSON writes NaN and infinities as null. One runaway entity must not make its whole world unreadable. */
const coordinate = z
  .number()
  .nullable()
  .transform((value) => value ?? 0)

const point = z.object({ x: coordinate, y: coordinate, z: coordinate })
const pose = point.extend({ yaw: coordinate, pitch: coordinate })
const blockPos = z.object({ x: z.int(), y: z.int(), z: z.int() })

const stack = z.object({
  item: z.string(),
  count: z.int().min(1),
  components: jsonObject.optional(),
} satisfies Fields<ItemStack>)

export const playerSchema = z.object({
  id: z.string(),
  name: z.string(),
  language: z.enum(['pl', 'en']).optional(),
  worldId: z.string(),
  pose,
  gameMode: z.enum(['survival', 'creative', 'adventure', 'spectator']),
  flying: z.boolean(),
  heldSlot: z.int().min(0).max(8),
  inventory: z.array(stack.nullable()),
  loose: z.array(stack),
  experience: z.int().min(0).optional(),
  enderChest: z.array(stack.nullable()).max(27).optional(),
  enchantmentSeed: z.int32().optional(),
  vitals: jsonObject.optional(),
  lastSeen: z.number(),
} satisfies Fields<PlayerRecord>)

const person = z.object({ id: z.string(), name: z.string() })
const count = z.int().min(0)

export const islandSchema = z.object({
  id: z.string(),
  kind: z.enum(['player', 'society']),
  ownerId: z.string(),
  ownerName: z.string(),
  name: z.string(),
  type: z.string(),
  status: z.enum(['creating', 'ready', 'abandoned', 'deleted']),
  requestedAt: z.number(),
  deletedAt: z.number().optional(),
  size: z.int().positive(),
  spawn: pose,
  society: z.object({ name: z.string(), frozen: z.boolean() }).optional(),
  members: z.array(person.extend({ role: z.enum(MEMBER_ROLES) })),
  trusted: z.array(person),
  whitelist: z.array(person),
  bans: z.array(person.extend({ reason: z.string().optional(), at: z.number() })),
  permissions: z.record(z.string(), z.boolean()),
  access: z.enum(ACCESS_MODES),
  greeting: z.string().optional(),
  biome: z.string(),
  pvp: z.boolean(),
  explosions: z.boolean(),
  mobSpawning: z.boolean(),
  time: z.enum(TIME_MODES),
  weather: z.enum(WEATHER_MODES),
  points: z.record(z.enum(POINT_SOURCES), count),
  visits: count,
  rating: z.object({ stars: count, votes: count }),
  sections: jsonObject.optional(),
} satisfies Fields<IslandRecord>)

const entity = z.object({
  type: z.string(),
  uuid: z.string(),
  position: point,
  velocity: point,
  data: jsonObject,
} satisfies Fields<EntityRecord>)

const priority = z.int().min(-3).max(2)

export const worldSchema = z.object({
  id: z.string(),
  dimension: z.enum(['overworld', 'the_nether', 'the_end']),
  biome: z.string(),
  seed: z.number(),
  age: z.number(),
  dayTime: z.number(),
  weather: z.object({ kind: z.enum(['clear', 'rain', 'storm']), until: z.number() }).optional(),
  savedAt: z.number().optional(),
  entities: z.array(entity),
  ticks: z.array(z.object({ pos: blockPos, kind: z.enum(['block', 'fluid']), target: z.string(), delay: z.number() })),
  updates: z.array(blockPos),
  circuits: z
    .object({
      phase: priority.optional(),
      cues: z.array(z.object({ pos: blockPos, target: z.string(), delay: z.int().min(0), priority })),
      woken: z.array(blockPos),
    })
    .optional(),
} satisfies Fields<WorldRecord>)

/** A chunk without its place and its cells. */
export const chunkHeaderSchema = z.object({
  sections: z.array(
    z.object({
      y: z.int(),
      palette: z.array(z.string()).min(1),
      origins: z.array(z.enum(['placed', 'generated'])).default([]),
    }),
  ),
  blockEntities: z.array(z.object({ pos: blockPos, type: z.string(), data: jsonObject } satisfies Fields<BlockEntity>)),
  marks: z.array(z.object({ pos: blockPos, mark: z.string() })),
})

/** Throws an error that names the first wrong field. */
export function parseRecord<T>(schema: z.ZodType<T>, json: string): T {
  const result = schema.safeParse(JSON.parse(json))
  if (result.success) return result.data
  const [issue] = result.error.issues
  throw new Error(`${issue?.path.join('.') || 'record'}: ${issue?.message}`)
}
