import { z } from 'zod'
import { DIMENSION_NAMES } from '../place.ts'
import { folded, type IslandRecord } from '../ports.ts'
import { can, isOnTeam } from '../protection/roles.ts'
import { poseSchema } from '../travel/pose.ts'

export const VISIBILITIES = ['public', 'private'] as const
export const MAX_NAME = 16

const NAME = new RegExp(`^[\\p{L}\\p{Nd}_-]{1,${MAX_NAME}}$`, 'u')

export const warpSchema = z.object({
  name: z.string(),
  visibility: z.enum(VISIBILITIES),
  pose: poseSchema,
  /** Absent for the overworld. */
  dimension: z.enum(DIMENSION_NAMES).optional(),
})

export type Warp = Readonly<z.output<typeof warpSchema>>

export const isNamed = ({ name }: Warp, typed: string): boolean => folded(name) === folded(typed)

/** `public` and `private` are no names, since whoever types one alone has left the name out. */
export const isGoodName = (name: string): boolean =>
  NAME.test(name) &&
  !/\p{Default_Ignorable_Code_Point}/u.test(name) &&
  !VISIBILITIES.some((word) => word === folded(name))

/** For someone who is let in on the island. */
export const mayUse = (record: IslandRecord, playerId: string, { visibility }: Warp): boolean =>
  visibility === 'public' || can(record, playerId, 'useWarps')

export const mayManage = (record: IslandRecord, playerId: string): boolean =>
  isOnTeam(record, playerId) && can(record, playerId, 'manageWarps')
