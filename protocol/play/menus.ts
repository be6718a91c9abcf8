/** What the wire must know of single menus. */
import type { WindowValue } from '../../survival/ports.ts'
import { knownId } from '../wire/registries.ts'

/** A window's values travel as 16 bits. */
const MAX_VALUE = 0x7fff
const ENCHANTMENT_SEED = 3

/**
 * The result slots that a client fills or empties by its own rules whenever a slot before them changes, be it by a
 * click or by us. It may set the window's values too, and tells of neither.
 */
export const OWN_RESULTS: ReadonlyMap<string, number> = new Map([
  ['stonecutter', 1],
  ['anvil', 2],
  ['grindstone', 2],
  ['cartography_table', 2],
  ['merchant', 2],
  ['loom', 3],
  ['smithing', 3],
])

export function encodeValue(menu: string, property: number, value: WindowValue): number {
  if (typeof value !== 'number') {
    if (menu === 'beacon') return value === null ? 0 : knownId('mob_effect', value) + 1
    return value === null ? -1 : knownId('enchantment', value)
  }
  // The seed only picks the runes, so any 16 of its bits will do.
  if (menu === 'enchantment' && property === ENCHANTMENT_SEED) return (value << 16) >> 16
  return Math.max(-MAX_VALUE, Math.min(Math.trunc(value), MAX_VALUE))
}
