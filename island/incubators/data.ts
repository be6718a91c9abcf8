import { z } from 'zod'
import { defineDataFile } from '../progression/data-file.ts'

export const INCUBATORS = defineDataFile({ name: 'incubators', schema: () => z.unknown() })
