import { blockState } from '../../data/index.ts'
import type { Random, WorldConditions } from '../../world/index.ts'
import type { Island } from '../island.ts'
import type { DimensionName } from '../place.ts'
import type { Table } from './data.ts'
import type { Levels } from './levels.ts'

const PLAIN_STONE = ['cobblestone', 'stone']

/** Each block of the table with its chance, 0 to 1. */
export function sharesOf(table: Table): [block: string, share: number][] {
  const total = Object.values(table).reduce((sum, weight) => sum + weight, 0)
  return Object.entries(table).map(([block, weight]) => [block, weight / total])
}

function draw(table: Table, random: Random): string {
  const shares = sharesOf(table)
  let roll = random.float()
  return (shares.find(([, share]) => (roll -= share) < 0) ?? shares[0]!)[0]
}

/**
 * It asks for the island's level each time, so a purchase or a reload applies to the next block. Only the Nether has a
 * table for basalt, and in the End plain stone comes out as end stone.
 */
export const generatorOf =
  (levels: Levels, island: Island, dimension: DimensionName): WorldConditions['generator'] =>
  (made, random) => {
    const { stone, basalt } = levels.generator(island.record)
    const table = made !== 'basalt' ? stone : dimension === 'the_nether' ? basalt : undefined
    const block = table ? draw(table, random) : made
    return blockState(dimension === 'the_end' && PLAIN_STONE.includes(block) ? 'end_stone' : block)
  }
