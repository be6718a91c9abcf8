import { z } from 'zod'
import { defineDataFile } from '../progression/data-file.ts'

export const POINTS = defineDataFile({ name: 'points', schema: () => z.unknown() })
