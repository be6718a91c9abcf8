import { z } from 'zod'
import { defineDataFile } from '../progression/data-file.ts'

export const SHOP = defineDataFile({ name: 'shop', schema: () => z.unknown() })
