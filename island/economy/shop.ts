import type { ItemStack } from '../../world/index.ts'
import type { Skyblock } from '../skyblock.ts'
import { SHOP } from './data.ts'

export class Shop {
  constructor(readonly sky: Skyblock) {}

  /** What the shop would take of the stack, in whole lots, and pay for it. Undefined if it never takes such a thing. */
  offerFor({ item, count, components = {} }: ItemStack): { count: number; coins: number } | undefined {
    const ware = this.sky.realm.progression.of(SHOP).wares.get(item)
    if (!ware?.sell || Object.keys(components).length > 0) return undefined
    const lots = Math.floor(count / ware.lot)
    return { count: lots * ware.lot, coins: lots * ware.sell }
  }

  sellPrice(stack: ItemStack): number | undefined {
    return this.offerFor(stack)?.coins
  }
}
