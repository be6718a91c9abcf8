import { isDeepStrictEqual } from 'node:util'
import { ALLOWED, type ItemStack, type Slot, type Verdict, withCount } from '../../../../world/index.ts'
import type { Draft, Holdings } from '../../../inventory/draft.ts'
import { GRID_SLOT } from '../../../inventory/inventory.ts'
import { ItemWindow } from '../../../inventory/item-window.ts'
import {
  insert,
  inventorySlot,
  type Layout,
  otherPartOf,
  STORAGE,
  STORAGE_BACKWARDS,
  type WindowSlot,
} from '../../../inventory/layout.ts'
import type { WindowSource } from '../../../inventory/window.ts'
import { plainItemOf } from '../../../items/plain.ts'
import type { Player } from '../../../player/player.ts'
import type { Click, Offers } from '../../../ports.ts'
import { type Offer, priceOf, specialPrice } from './offers.ts'

/** A merchant, as one customer deals with it. */
export interface Counter extends WindowSource {
  /** Stays the same array until an offer changes. */
  offers(): readonly Offer[]
  standing(): Omit<Offers, 'trades'>
  readonly reputation: number
  /** The customer has paid for one use of that offer, and has the goods. */
  sold(index: number): void
}

const PAYMENTS = [inventorySlot(GRID_SLOT), inventorySlot(GRID_SLOT + 1)] as const
const RESULT = PAYMENTS.length

const isOfKind = (stack: Slot, { item, components = {} }: ItemStack): boolean =>
  plainItemOf(stack) === item &&
  Object.entries(components).every(([name, value]) => isDeepStrictEqual(stack?.components?.[name], value))

const covers = (stack: Slot, cost: Slot): boolean =>
  cost ? isOfKind(stack, cost) && stack!.count >= cost.count : !stack

/** Which offer the payment slots pay for, and the taking of it. */
class Till {
  /** As in the client, the first offer counts as no choice. */
  selected = 0
  /** The offers that a click has used so far. The merchant learns of them only if the click is allowed. */
  private readonly used = new WeakMap<Holdings, number[]>()

  constructor(private readonly counter: Counter) {}

  /** Two payments 0 and 1, the result 2, then the player's 36. */
  layout(): Layout {
    const result: WindowSlot = {
      isResult: true,
      limit: () => 0,
      get: (holdings) => this.dealIn(holdings)?.result ?? null,
      set: (draft) => this.pay(draft),
    }
    return {
      slots: [...PAYMENTS, result, ...STORAGE],
      shiftTargets(slot) {
        if (slot > RESULT) return [otherPartOf(slot - RESULT - 1)]
        return [slot === RESULT ? STORAGE_BACKWARDS : STORAGE]
      },
    }
  }

  private dealIn(holdings: Holdings) {
    const { counter, selected } = this
    for (const slots of [PAYMENTS, PAYMENTS.toReversed()]) {
      for (const [index, offer] of counter.offers().entries()) {
        const taken = this.used.get(holdings)?.filter((each) => each === index).length ?? 0
        if ((selected > 0 && index !== selected) || offer.uses + taken >= offer.maxUses) continue
        const costs = [priceOf(offer, counter.reputation), offer.secondCost]
        if (slots.every((slot, i) => covers(slot.get(holdings), costs[i]!))) return { ...offer, index, slots, costs }
      }
    }
    return undefined
  }

  private pay(draft: Draft): void {
    const { index, slots, costs } = this.dealIn(draft)!
    slots.forEach((slot, i) => {
      const [stack, cost] = [slot.get(draft), costs[i]]
      if (stack && cost) slot.set(draft, withCount(stack, stack.count - cost.count))
    })
    this.used.set(draft, [...(this.used.get(draft) ?? []), index])
    draft.afterCommit(() => this.counter.sold(index))
  }
}

/** The payments are in the player's grid slots, so they are saved with the player and come back on closing. */
export class MerchantWindow extends ItemWindow {
  private readonly till: Till
  private shown: { readonly of: readonly Offer[]; readonly offers: Offers } | undefined

  constructor(
    player: Player,
    private readonly counter: Counter,
  ) {
    const till = new Till(counter)
    super(player, till.layout(), counter)
    this.till = till
  }

  offers(): Offers {
    const { counter } = this
    const of = counter.offers()
    if (this.shown?.of === of) return this.shown.offers
    const trades = of.map(({ secondCost, ...offer }) => ({
      ...offer,
      ...(secondCost && { secondCost }),
      specialPrice: specialPrice(offer, counter.reputation),
    }))
    this.shown = { of, offers: { trades, ...counter.standing() } }
    this.player.screen.resend()
    return this.shown.offers
  }

  /** A double click gathers nothing in this window. */
  override click(click: Click): Verdict {
    return click.type === 'collect' ? ALLOWED : super.click(click)
  }

  /** Gives the payments back, and then fills them with what that offer costs, up to a stack each. */
  selectTrade(index: number): void {
    const offer = this.counter.offers()[index]
    if (!offer) return
    this.till.selected = index
    const verdict = this.rearrange((draft) => {
      for (const slot of PAYMENTS) {
        const filledFirst = [true, false].flatMap((filled) =>
          STORAGE_BACKWARDS.filter((each) => (each.get(draft) !== null) === filled),
        )
        for (const target of filledFirst) move(draft, slot, target)
      }
      if (PAYMENTS.some((slot) => slot.get(draft))) return
      for (const [i, cost] of [offer.cost, offer.secondCost].entries()) {
        for (const source of STORAGE) if (cost && isOfKind(source.get(draft), cost)) move(draft, source, PAYMENTS[i]!)
      }
    })
    this.player.accept(verdict)
  }
}

function move(draft: Draft, from: WindowSlot, to: WindowSlot): void {
  const stack = from.get(draft)
  if (!stack || from.locked?.(draft)) return
  const left = insert(draft, to, stack)
  if (left !== stack) from.set(draft, left)
}
