import type { Player } from '../../survival/index.ts'
import { inFullStacks, type ItemStack } from '../../world/index.ts'
import { PET_ITEM } from '../pets/data.ts'
import { countCarried, isPlain, takeCarried } from '../progression/goods.ts'
import type { Skyblock } from '../skyblock.ts'
import type { Amount } from './bank.ts'
import { SHOP, type Ware } from './data.ts'
import { ShopMenus } from './shop-menus.ts'
import { accepted, coinsOf, reportDeed, walletOf } from './wallets.ts'

/** Trades whole lots for a wallet's coins, anywhere. A trade happens in full or not at all. */
export class Shop {
  constructor(private readonly sky: Skyblock) {}

  open(player: Player, back?: () => void): void {
    new ShopMenus(this.sky, player, back).openCategories()
  }

  /** What the shop would take of the stack, in whole lots, and pay for it. Undefined if it never takes such a thing. */
  offerFor(stack: ItemStack): { count: number; coins: number } | undefined {
    const ware = this.sky.realm.progression.of(SHOP).wares.get(stack.item)
    if (!ware?.sell || !isPlain(stack)) return undefined
    const lots = Math.floor(stack.count / ware.lot)
    return { count: lots * ware.lot, coins: lots * ware.sell }
  }

  sellPrice(stack: ItemStack): number | undefined {
    return this.offerFor(stack)?.coins
  }

  /** How many of an item the shop sells to that player at most. Nobody has a use for a second of a pet. */
  rationOf(player: Player, item: string): number {
    if (!item.startsWith(PET_ITEM)) return Infinity
    return this.sky.pets.isSpare(player, item) ? 0 : 1
  }

  /** The most lots that the player can pay for and carry. */
  lotsToBuy(player: Player, { item, lot, buy = Infinity }: Ware): number {
    const room = Math.min(player.inventory.roomFor(this.sky.items.stack(item)), this.rationOf(player, item))
    return Math.floor(Math.min(room / lot, coinsOf(this.sky, player) / buy))
  }

  /** The most lots that the player has, and has room for the price of. */
  lotsToSell(player: Player, { item, lot, sell = Infinity }: Ware): number {
    return Math.floor(Math.min(countCarried(player, item) / lot, this.sky.money.room(walletOf(player)).coins / sell))
  }

  buy(player: Player, { item, lot, buy }: Ware, lots: number): void {
    if (!buy) return
    const [kind, count, coins] = [this.sky.items.stack(item), lots * lot, lots * buy]
    if (this.rationOf(player, item) < count) return player.say('bad', 'refusal-pet-owned')
    if (player.inventory.roomFor(kind) < count) return player.say('bad', 'shop-no-room')
    const why = { reason: 'buy', detail: `${count} ${item}`, by: player }
    if (!accepted(player, this.sky.money.move({ ...why, from: walletOf(player), coins }))) return
    for (const stack of inFullStacks(kind, count)) player.inventory.keep(stack)
    this.conclude(player, 'buy', item, count, coins)
  }

  sell(player: Player, ware: Ware, amount: Amount): void {
    const { item, lot, sell } = ware
    if (!sell) return
    // If none can be sold, offering one lot gives the reason.
    const lots = amount === 'all' ? this.lotsToSell(player, ware) || 1 : amount
    const [count, coins] = [lots * lot, lots * sell]
    if (countCarried(player, item) < count) return player.say('bad', 'shop-too-few', { count })
    const why = { reason: 'sell', detail: `${count} ${item}`, by: player }
    if (!accepted(player, this.sky.money.move({ ...why, to: walletOf(player), coins }))) return
    takeCarried(player, item, count)
    this.conclude(player, 'sell', item, count, coins)
  }

  private conclude(player: Player, deed: 'buy' | 'sell', item: string, count: number, coins: number): void {
    const goods = this.sky.rewards.describe(player, { coins: 0, crystals: 0, items: { [item]: count } })
    player.client.showMessage({
      color: 'green',
      text: `${player.translate(`shop-${deed}-done`, { coins })} `,
      extra: goods,
    })
    reportDeed(this.sky, player, deed, item, count)
  }
}
