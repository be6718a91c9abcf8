/** Paying for a tier with a minion's produce, in any of its forms. */
import type { Player } from '../../survival/index.ts'
import { countCarried, takeCarried } from '../progression/goods.ts'
import type { MinionData, MinionType } from './data.ts'
import { type MinionState, restocked, wholeItems } from './state.ts'
import { mainProduct } from './tiers.ts'

/** One `item` is `worth` so many of `loose`, in which change is given. */
interface Form {
  readonly item: string
  readonly worth: number
  readonly loose: string
}

/** As it is made, smelted, and either of them compacted. The loose ones come first. */
export function formsOf({ smelter, compactor }: MinionData, type: MinionType): Form[] {
  const product = mainProduct(type)
  const loose = [product, smelter[product] ?? product].map((item) => ({ item, worth: 1, loose: item }))
  const pressed = loose.flatMap(({ item }) => {
    const press = compactor[item]
    return press ? { item: press.into, worth: press.from, loose: item } : []
  })
  return [...loose, ...pressed].filter(({ item }, index, all) => all.findIndex((form) => form.item === item) === index)
}

/** In the minion's storage and the player's inventory together. */
export const fundsOf = (player: Player, { stock }: MinionState, forms: readonly Form[]): number =>
  forms.reduce((sum, { item, worth }) => sum + (wholeItems(stock[item]) + countCarried(player, item)) * worth, 0)

/** The funds must cover the price. Storage pays before the inventory, and takes the change. */
export function pay(player: Player, state: MinionState, forms: readonly Form[], price: number): MinionState {
  const changes: [string, number][] = []
  const fromStorage = (item: string, most: number) => {
    const taken = Math.min(most, wholeItems(state.stock[item]))
    changes.push([item, -taken])
    return taken
  }
  let owed = price
  for (const take of [fromStorage, (item: string, most: number) => takeCarried(player, item, most)]) {
    for (const { item, worth, loose } of forms) {
      owed -= take(item, Math.ceil(owed / worth)) * worth
      if (owed <= 0) return restocked(state, [...changes, [loose, -owed]])
    }
  }
  throw new Error(`A price of ${price} was not covered`)
}
