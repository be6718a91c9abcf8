/** What a ticket says of its player. It stays in the database: the client carries only a secret. */
import { createHash, randomBytes } from 'node:crypto'
import { z } from 'zod'
import type { JsonObject } from '../../data/index.ts'
import type { Text } from '../../world/index.ts'

export const errandSchema = z.object({
  /** An island's id or `lobby`. Without it, wherever a login would lead. */
  to: z.string().optional(),
  warp: z.string().optional(),
  command: z.string().optional(),
  asAdmin: z.boolean().optional(),
  /** Servers that have passed them on without letting them in. */
  passed: z.int().default(0),
  /** They have not been in a world since they connected. */
  fresh: z.boolean().default(false),
  bypass: z.boolean().default(false),
  /** The island whose team their chat goes to. */
  channel: z.string().optional(),
  /** What they were last told, since a transfer clears a client's chat. */
  lines: z.array(z.custom<Text>()).default([]),
})

export type Errand = z.output<typeof errandSchema>

export const newErrand = (fields: Partial<Errand>): Errand => errandSchema.parse(fields)

export const asJson = (errand: Errand): JsonObject => JSON.parse(JSON.stringify(errand)) as JsonObject

export const newSecret = (): string => randomBytes(32).toString('base64url')

export const hashOf = (secret: string): string => createHash('sha256').update(secret).digest('base64url')
