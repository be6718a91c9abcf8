import { z } from 'zod'
import { defineDataFile } from '../progression/data-file.ts'

export const MINIONS = defineDataFile({ name: 'minions', schema: () => z.unknown() })
