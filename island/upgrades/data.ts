import { z } from 'zod'
import { defineDataFile } from '../progression/data-file.ts'

export const UPGRADES = defineDataFile({ name: 'upgrades', schema: () => z.unknown() })
