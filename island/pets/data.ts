import { z } from 'zod'
import { defineDataFile } from '../progression/data-file.ts'

export const PETS = defineDataFile({ name: 'pets', schema: () => z.unknown() })
