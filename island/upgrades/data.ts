import { z } from 'zod'
import { defineDataFile } from '../progression/data-file.ts'
import type { Fields } from '../progression/fields.ts'

export const UPGRADE_KINDS = ['size', 'members', 'limits', 'warps', 'generator'] as const
export type UpgradeKind = (typeof UPGRADE_KINDS)[number]

const MAX_WARPS = 100
const MAX_STEPS = 32
const MAX_TABLE = 16

/** Weights by block name. */
export type Table = Readonly<Record<string, number>>

function schema({ price, block }: Fields) {
  const steps = <Shape extends z.ZodRawShape>(shape: Shape) =>
    z.array(z.strictObject({ ...shape, price })).max(MAX_STEPS)
  const ladder = <Shape extends z.ZodRawShape>(shape: Shape) =>
    z.strictObject({ start: z.strictObject(shape), steps: steps(shape) })
  const limit = z.int().min(0).max(100_000)
  const solid = block.refine((name) => !/^((cave_|void_)?air|water|lava)$/.test(name), 'expected a solid block')
  const table = z
    .record(solid, z.number().positive().max(1_000_000))
    .refine((all) => Object.keys(all).length >= 1, 'at least one block')
    .refine((all) => Object.keys(all).length <= MAX_TABLE, `at most ${MAX_TABLE} blocks`)
    .optional()
  return z.strictObject({
    size: z.strictObject({ steps: steps({ size: z.int().min(16).max(256).multipleOf(2) }) }),
    members: z.strictObject({ steps: steps({ members: z.int().min(1).max(100) }) }),
    limits: ladder({ hoppers: limit, spawners: limit, pistons: limit }),
    warps: ladder({ warps: z.int().min(0).max(MAX_WARPS) }),
    generator: ladder({ stone: table, basalt: table }),
  })
}

export type UpgradesData = z.output<ReturnType<typeof schema>>

export const UPGRADES = defineDataFile<UpgradesData>({ name: 'upgrades', schema })
