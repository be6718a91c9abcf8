import {
  action,
  backButton,
  type Button,
  type Buttons,
  frame,
  type Icon,
  MENU_WIDTH,
  openMenu,
  pagedMenu,
  type Player,
} from '../../survival/index.ts'
import { maxStackOf } from '../../world/index.ts'
import { countCarried } from '../progression/goods.ts'
import type { Skyblock } from '../skyblock.ts'
import { walletLabel } from './bank-menu.ts'
import { SHOP, type ShopData, type Ware } from './data.ts'

const PER_ROW = 7
const ROWS = [3, 4, 5] as const

/** One visit to the shop. A reload closes its windows, so that nobody trades at a price that they were not shown. */
export class ShopMenus {
  private readonly data: ShopData
  private readonly stillAllowed = () => this.sky.realm.progression.of(SHOP) === this.data

  constructor(
    private readonly sky: Skyblock,
    private readonly player: Player,
    private readonly back: (() => void) | undefined,
  ) {
    this.data = sky.realm.progression.of(SHOP)
  }

  openCategories(): void {
    const { sky, player, data, stillAllowed } = this
    const rows = ROWS[Math.ceil(data.categories.length / PER_ROW) - 1] ?? ROWS[0]
    const categories = data.categories.map(({ name, icon, wares }, index): [number, Button] => [
      (Math.floor(index / PER_ROW) + 1) * MENU_WIDTH + (index % PER_ROW) + 1,
      {
        icon: { item: icon, name: name[player.language] },
        press: () => this.openList(name[player.language], () => wares),
      },
    ])
    const carried = () => [...data.wares.values()].filter(({ item, sell }) => sell && countCarried(player, item) > 0)
    openMenu(player, {
      title: player.translate('shop-title'),
      rows,
      stillAllowed,
      buttons: () => ({
        ...frame(player, rows, this.back),
        3: walletLabel(sky, player),
        5: action(player, 'chest', 'shop-carried', () => this.openList(player.translate('shop-carried'), carried)),
        ...Object.fromEntries(categories),
      }),
    })
  }

  private openList(title: string, wares: () => readonly Ware[]): void {
    const { sky, player, stillAllowed } = this
    const entry = (ware: Ware): Button => ({
      icon: { ...this.iconOf(ware), hint: player.translate('shop-choose') },
      press: () => this.openWare(title, ware, () => openMenu(player, list)),
    })
    const list = pagedMenu(player, {
      title,
      stillAllowed,
      entries: () => wares().map(entry),
      empty: { item: 'barrier', name: player.translate('shop-empty') },
      extras: () => ({ 4: walletLabel(sky, player), 49: backButton(player, () => this.openCategories()) }),
    })
    openMenu(player, list)
  }

  /** Its buttons lie in the top row, where no list has an entry, so that a double click on one trades nothing. */
  private openWare(title: string, ware: Ware, back: () => void): void {
    const { sky, player, stillAllowed } = this
    openMenu(player, {
      title,
      rows: 3,
      stillAllowed,
      buttons: () => ({
        ...frame(player, 3, back),
        ...this.offers(ware),
        4: walletLabel(sky, player),
        13: { icon: this.iconOf(ware) },
      }),
    })
  }

  /** A lot, a stack, and all. */
  private offers(ware: Ware): Buttons {
    const { sky, player } = this
    const { lot, buy, sell } = ware
    const perStack = Math.floor(maxStackOf(sky.items.stack(ware.item)) / lot)
    const icon = (item: string, key: string, lots: number, price: number): Icon => {
      const name = player.translate(key, { count: lots * lot, coins: lots * price })
      return { item, name, count: lots * lot > 64 ? 1 : lots * lot, glows: key.endsWith('-all') }
    }
    const buying = (key: string, lots: number) =>
      buy ? { icon: icon('lime_dye', key, lots, buy), press: () => sky.shop.buy(player, ware, lots) } : undefined
    const selling = (key: string, lots: number, amount: number | 'all' = lots) =>
      sell ? { icon: icon('orange_dye', key, lots, sell), press: () => sky.shop.sell(player, ware, amount) } : undefined
    const most = sky.shop.lotsToBuy(player, ware)
    const ration = sky.shop.rationOf(player, ware.item)
    const offers = {
      1: ration > 0 && buying('shop-buy', 1),
      2: ration > 1 && perStack > 1 && buying('shop-buy', perStack),
      3: ration > 1 && most > 0 && buying('shop-buy-all', most),
      5: selling('shop-sell', 1),
      6: perStack > 1 && selling('shop-sell', perStack),
      7: selling('shop-sell-all', sky.shop.lotsToSell(player, ware), 'all'),
    }
    return Object.fromEntries(Object.entries(offers).flatMap(([slot, button]) => (button ? [[slot, button]] : [])))
  }

  private iconOf({ item, lot, buy, sell }: Ware): Icon {
    const { player } = this
    const icon = this.sky.items.icon(item, player)
    const terms = [
      buy && player.translate('shop-costs', { count: lot, coins: buy }),
      this.sky.shop.rationOf(player, item) === 0 && player.translate('refusal-pet-owned'),
      sell && player.translate('shop-pays', { count: lot, coins: sell }),
      sell && player.translate('shop-you-have', { count: countCarried(player, item) }),
    ]
    return { ...icon, count: lot, lore: [...(icon.lore ?? []), ...terms.filter((line) => typeof line === 'string')] }
  }
}
