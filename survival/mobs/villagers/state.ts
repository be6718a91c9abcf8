import { z } from 'zod'
import { type Entity, type EntityCue, itemStackSchema } from '../../../world/index.ts'
import { DAY_TICKS } from '../../sky/daylight.ts'
import type { MobEvent } from '../definition.ts'
import type { Mob } from '../mob.ts'
import { mobsNear } from '../senses.ts'
import { careerSchema } from './career.ts'

export const POCKETS = 8

const place = z.object({ x: z.int(), y: z.int(), z: z.int() }).nullable()

/** Times are ages of the world. */
export const villagerState = careerSchema.extend({
  /** Null for an adult. */
  grownAt: z.int().nullable(),
  breedsAt: z.int(),
  /** The job block and the head of the bed that it has claimed. */
  job: place,
  home: place,
  asleep: z.boolean(),
  sleptAt: z.int().nullable(),
  sawGolemAt: z.int().nullable(),
  /** When it last restocked, on which of the world's days, and how often on that day. */
  restock: z.object({ at: z.int(), day: z.int(), count: z.int() }),
  gossipFadesAt: z.int(),
  pockets: z.array(itemStackSchema).max(POCKETS),
})

export type VillagerState = z.infer<typeof villagerState>
export type Villager = Mob<VillagerState>
export type VillagerEvent = MobEvent<VillagerState>

export const isVillager = (entity: Entity): entity is Villager => entity.type === 'villager'

export const isBaby = ({ state }: Villager): boolean => state.grownAt !== null

/** The other villagers within `range`, the nearest first. */
export const neighboursOf = ({ mob, world }: MobEvent, range: number): Villager[] =>
  mobsNear(world, mob, range, isVillager) as Villager[]

export function emote({ mob, world }: Pick<MobEvent, 'mob' | 'world'>, cue: EntityCue): void {
  world.announceAbout({ kind: 'entityCue', id: mob.id, cue }, [mob])
}

/** What the hour asks of it. Children, and those without a job, are idle while the others work. */
export function activityOf({ mob, world }: VillagerEvent): 'idle' | 'work' | 'meet' | 'rest' {
  const hour = world.dayTime % DAY_TICKS
  if (hour < 10 || hour >= 12_000) return 'rest'
  if (isBaby(mob) || hour < 2000 || hour >= 11_000) return 'idle'
  if (hour >= 9000) return 'meet'
  return mob.state.job ? 'work' : 'idle'
}
