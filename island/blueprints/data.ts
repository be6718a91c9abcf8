import { z } from 'zod'
import { defineDataFile } from '../progression/data-file.ts'

export const BLUEPRINTS = defineDataFile({ name: 'blueprints', schema: () => z.unknown() })
