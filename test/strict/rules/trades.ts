/** A merchant's list. The client works out each price by itself. */
import { itemOf, maxStackOf } from '../items.ts'
import { check, checkRange } from '../violation.ts'
import { addressed } from './windows.ts'

const costOf = (cost) => (cost ? itemOf({ ...cost, removeComponents: [] }) : undefined)

function offerOf(trade) {
  const [cost, secondCost, result] = [costOf(trade.inputItem1), costOf(trade.inputItem2), itemOf(trade.outputItem)]
  check(
    cost && result && secondCost !== null && cost.name !== 'air',
    'offer-empty',
    `${cost?.name} for ${result?.name}`,
  )
  const { nbTradeUses: uses, maximumNbTradeUses: maxUses, specialPrice, priceMultiplier, demand } = trade
  const surcharge = Math.max(0, Math.floor(Math.fround(cost.count * demand * priceMultiplier)))
  const price = Math.max(1, Math.min(maxStackOf(cost), cost.count + surcharge + specialPrice))
  return { cost, secondCost, result, price, uses, soldOut: trade.tradeDisabled || uses >= maxUses }
}

export const trades = {
  rules: {
    'offer-window': 'offers for a window that is no merchant',
    'offer-empty': 'an offer of nothing, or for nothing',
  },
  play: {
    trade_list(s, { windowId, trades: list, villagerLevel: level, experience }) {
      const window = addressed(s, windowId)
      if (!window) return
      check(window.type === 'merchant', 'offer-window', `offers for a ${window.type}`)
      checkRange(level, 0, 5, "a merchant's level")
      Object.assign(window, { offers: list.map(offerOf), level, experience })
    },
  },
}
