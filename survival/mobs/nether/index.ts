/** The Nether's monsters. */
import type { MobDefinition } from '../definition.ts'
import { blaze } from './blaze.ts'
import { magmaCube } from './magma-cube.ts'
import { piglin } from './piglin.ts'
import { witherSkeleton } from './wither-skeleton.ts'
import { zombifiedPiglin } from './zombified-piglin.ts'

export const netherMobs: readonly MobDefinition[] = [blaze, magmaCube, piglin, witherSkeleton, zombifiedPiglin]
