import { z } from 'zod'
import { defineDataFile } from '../progression/data-file.ts'

export const QUESTS = defineDataFile({ name: 'quests', schema: () => z.unknown() })
