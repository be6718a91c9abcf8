import { z } from 'zod'
import { defineDataFile } from '../progression/data-file.ts'

const MAX_LEVEL = 1_000_000

const opening = z.strictObject({ level: z.int().min(1).max(MAX_LEVEL) })
const schema = z.strictObject({ the_nether: opening, the_end: opening })

export const DIMENSIONS = defineDataFile({ name: 'dimensions', schema: () => schema })
