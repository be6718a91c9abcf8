import { z } from 'zod'
import { type EntityRecord, itemStackSchema, type Text } from '../../world/index.ts'
import type { JsonObject } from '../../data/index.ts'
import type { Game } from '../game.ts'
import type { MobDefinition } from './definition.ts'
import { SPAWN_REASONS } from './kinds.ts'
import { Mob } from './mob.ts'

const slot = itemStackSchema.nullable()

const savedMob = z.object({
  reason: z.enum(SPAWN_REASONS),
  yaw: z.number(),
  onGround: z.boolean(),
  state: z.unknown(),
  vitals: z.unknown(),
  persistent: z.boolean().default(false),
  name: z.union([z.string(), z.record(z.string(), z.json())]).optional(),
  gear: z.object({ mainhand: slot, offhand: slot, feet: slot, legs: slot, chest: slot, head: slot }).optional(),
  playersKillUntil: z.int().min(0).default(0),
})

/** Throws if the record is damaged. Goals, paths and targets are not saved: a mob finds them again. */
export function loadMob<State extends JsonObject>(
  game: Game,
  definition: MobDefinition<State>,
  { position, uuid, data }: EntityRecord,
): Mob<State> {
  const saved = savedMob.parse(data)
  const mob = new Mob(game, definition, position, definition.state.parse(saved.state), saved.reason, uuid)
  mob.loadVitals(saved.vitals)
  mob.yaw = mob.head.yaw = saved.yaw
  mob.onGround = saved.onGround
  mob.persistent = saved.persistent
  mob.customName = (saved.name as Text | undefined) ?? null
  mob.playersKillUntil = saved.playersKillUntil
  if (saved.gear) mob.equip(saved.gear)
  return mob
}
