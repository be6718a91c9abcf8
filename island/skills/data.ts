import { z } from 'zod'
import { defineDataFile } from '../progression/data-file.ts'

export const SKILLS = defineDataFile({ name: 'skills', schema: () => z.unknown() })
