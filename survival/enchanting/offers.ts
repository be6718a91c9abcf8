/** What an enchanting table offers, by vanilla's algorithm. One seed gives the same odds as there, but other draws. */
import { enchantabilityOf, enchantmentsFor, enchantmentsOn, type Levels, type Tags } from '../../recipes/index.ts'
import { at, type BlockPos, type ItemStack, Random, type World } from '../../world/index.ts'
import { plainItemOf } from '../items/plain.ts'

const MAX_SHELVES = 15

export interface TableOffer {
  /** The experience level that it asks for. It takes only 1, 2 or 3. */
  readonly level: number
  readonly enchantments: Levels
  /** The one of them that is shown beforehand. */
  readonly clue: string
}

/** Shelves count two blocks away, at the table's height or one above, with nothing solid in between. */
export function shelvesAround(tags: Tags, world: World, pos: BlockPos): number {
  const is = (role: string, x: number, y: number, z: number) =>
    tags.has('block', role, world.blockAt(at(pos.x + Math.trunc(x), pos.y + y, pos.z + Math.trunc(z))).name)
  let shelves = 0
  for (let x = -2; x <= 2; x++) {
    for (let z = -2; z <= 2; z += Math.abs(x) === 2 ? 1 : 4) {
      for (const y of [0, 1]) {
        if (is('enchantment_power_provider', x, y, z) && is('enchantment_power_transmitter', x / 2, y, z / 2)) shelves++
      }
    }
  }
  return Math.min(MAX_SHELVES, shelves)
}

function levelOf(row: number, shelves: number, random: Random): number {
  const base = random.int(1, 8) + (shelves >> 1) + random.int(0, shelves)
  return [Math.max(1, Math.floor(base / 3)), Math.floor((base * 2) / 3) + 1, Math.max(base, shelves * 2)][row]!
}

function offerAt(tags: Tags, stack: ItemStack, level: number, random: Random): TableOffer | undefined {
  const options = tags.members('enchantment', 'in_enchanting_table')
  const drawn = Object.entries(enchantmentsFor({ tags, stack, options }, level, random))
  if (drawn.length === 0) return undefined
  if (stack.item === 'book' && drawn.length > 1) drawn.splice(random.int(0, drawn.length - 1), 1)
  return { level, enchantments: Object.fromEntries(drawn), clue: drawn[random.int(0, drawn.length - 1)]![0] }
}

/** The three rows from the top; undefined for an empty one. */
export function tableOffers(tags: Tags, stack: ItemStack, shelves: number, seed: number): (TableOffer | undefined)[] {
  const enchantable =
    plainItemOf(stack) && enchantabilityOf(stack) > 0 && Object.keys(enchantmentsOn(stack)).length === 0
  const levels = new Random(seed, 'levels')
  return [0, 1, 2].map((row) => {
    const level = levelOf(row, shelves, levels)
    return enchantable && level > row ? offerAt(tags, stack, level, new Random(seed, `row ${row}`)) : undefined
  })
}
