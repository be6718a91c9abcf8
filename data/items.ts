import { readGameTable } from './game-data.ts'
import { toolPropertiesOf, type ToolProperties } from './tools.ts'

/** `body` and `saddle` belong to animals. */
export type EquipSlot = 'head' | 'chest' | 'legs' | 'feet' | 'offhand' | 'body' | 'saddle'

export interface ItemType {
  readonly id: number
  readonly name: string
  readonly maxStack: number
  /** 0 for what does not wear out. */
  readonly maxDamage: number
  /** The item left behind when this one is used up by crafting. */
  readonly remainder?: string
  readonly equipSlot?: EquipSlot
  /** A right click equips it, if the holder has that slot. */
  readonly swappable: boolean
  /** Survives fire and lava when dropped. */
  readonly fireResistant: boolean
  readonly tool?: ToolProperties
}

const REMAINDERS: readonly [RegExp, string][] = [
  [/^(water|lava|milk)_bucket$/, 'bucket'],
  [/^(honey_bottle|dragon_breath)$/, 'glass_bottle'],
]

const EQUIPMENT: readonly [RegExp, EquipSlot][] = [
  [/_(helmet|head|skull)$|^carved_pumpkin$/, 'head'],
  [/_chestplate$|^elytra$/, 'chest'],
  [/_leggings$/, 'legs'],
  [/_boots$/, 'feet'],
  [/^shield$/, 'offhand'],
  [/_(armor|harness)$|(?<!moss)_carpet$/, 'body'],
  [/^saddle$/, 'saddle'],
]

/** A right click places or raises these instead of equipping them. */
const USED_IN_HAND = /_(head|skull)$|^(carved_pumpkin|shield)$/
const FIRE_RESISTANT = /^netherite_(?!upgrade)|^ancient_debris$/

const firstMatch = <T>(rules: readonly [RegExp, T][], name: string) => rules.find(([rule]) => rule.test(name))?.[1]

interface RawItem {
  id: number
  name: string
  stackSize: number
  maxDurability?: number
}

/** By id. Id 0 is `air`. */
export const itemTypes: readonly ItemType[] = readGameTable<RawItem[]>('items').map(({ id, name, ...raw }) => {
  const equipSlot = firstMatch(EQUIPMENT, name)
  return {
    id,
    name,
    maxStack: raw.stackSize,
    maxDamage: raw.maxDurability ?? 0,
    remainder: firstMatch(REMAINDERS, name),
    equipSlot,
    swappable: equipSlot !== undefined && !USED_IN_HAND.test(name),
    fireResistant: FIRE_RESISTANT.test(name),
    tool: toolPropertiesOf(name),
  }
})

const typesByName = new Map(itemTypes.map((type) => [type.name, type]))

export function itemType(name: string): ItemType | undefined {
  return typesByName.get(name)
}
