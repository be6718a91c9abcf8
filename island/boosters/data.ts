import { z } from 'zod'
import { defineDataFile } from '../progression/data-file.ts'

export const BOOSTERS = defineDataFile({ name: 'boosters', schema: () => z.unknown() })
