import { z } from 'zod'
import { defineDataFile } from './data-file.ts'

/** What the island minigames pay. server/game/arena-host.ts pays it. */
export const MINIGAMES = defineDataFile({
  name: 'minigames',
  schema: ({ price }) => z.strictObject({ prizes: z.array(price).max(8), paidRoundsPerDay: z.int().min(0).max(1000) }),
})
