/** Enchantments, and the stations that give, join and remove them. Start at table.ts. */
import type { BlockFamily } from '../blocks/behaviour.ts'
import { anvils } from './anvil.ts'
import { frostedIce } from './frosted-ice.ts'
import { grindstone } from './grindstone.ts'
import { enchantingTable } from './table.ts'

export const enchantingBlocks: readonly BlockFamily[] = [enchantingTable, anvils, grindstone, frostedIce]
