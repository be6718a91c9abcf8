import type { Offers } from '../../survival/ports.ts'
import type { ItemStack } from '../../world/ports.ts'
import { encodePatch } from '../items/patches.ts'
import { encodeSeen, lightened } from '../items/stacks.ts'
import { begin } from '../wire/codec.ts'
import { Reader } from '../wire/reader.ts'
import { knownId } from '../wire/registries.ts'
import type { Writer } from '../wire/writer.ts'

const MAX_TRADES = 64

/** A cost lists the components that it wants as a stack's patch does, but has no count of removed ones. */
function writeCost(writer: Writer, cost: ItemStack): void {
  const { item, count, components = {} } = lightened(cost)
  const wanted = Object.entries(components).filter(([name]) => !name.startsWith('!'))
  const patch = new Reader(encodePatch(Object.fromEntries(wanted)))
  writer.varint(knownId('item', item)).varint(count).varint(patch.varint())
  patch.varint()
  writer.bytes(patch.rest())
}

export function encodeOffers(windowId: number, { trades, level, experience, showsLevel, restocks }: Offers): Buffer {
  const shown = trades.slice(0, MAX_TRADES)
  const writer = begin('play/trade_list').varint(windowId).varint(shown.length)
  for (const { cost, secondCost, result, uses, maxUses, xp, specialPrice, priceMultiplier, demand } of shown) {
    if (knownId('item', result.item) === 0) throw new Error('An offer of nothing disconnects a client')
    writeCost(writer, cost)
    writer.bytes(encodeSeen(result)).bool(secondCost !== undefined)
    if (secondCost) writeCost(writer, secondCost)
    writer
      .bool(uses >= maxUses)
      .i32(uses)
      .i32(maxUses)
      .i32(xp)
      .i32(specialPrice)
      .f32(priceMultiplier)
      .i32(demand)
  }
  return writer.varint(level).varint(experience).bool(showsLevel).bool(restocks).finish()
}
