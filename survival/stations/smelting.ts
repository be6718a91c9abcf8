/** What a furnace does with time, as pure functions. */
import { type ItemStack, maxStackOf, sameKind, type Slot, stackOf, typeOf, withCount } from '../../world/index.ts'
import { plainItemOf } from '../items/plain.ts'

export type Furnace = {
  /** Input, fuel and output. It stays the same array until an item changes. */
  readonly items: readonly Slot[]
  /** Ticks of fire left, and how many the last fuel gave. */
  readonly burnLeft: number
  readonly burnTotal: number
  /** Ticks spent on the present input. */
  readonly cooked: number
  /** The recipes whose experience has not been paid yet. */
  readonly used: readonly { readonly recipe: string; readonly times: number }[]
}

/** One item's cooking. */
export type Dish = {
  readonly recipe: string
  readonly result: ItemStack
  readonly ticks: number
}

/** The recipes and fuels of one kind of furnace. */
export interface Kitchen {
  dishOf(input: ItemStack): Dish | undefined
  /** 0 for what does not burn. */
  burnTicks(fuel: ItemStack): number
}

/** The same as that many single ticks. Its cost follows the items cooked and burnt, and not the ticks. */
export function advance(furnace: Furnace, ticks: number, kitchen: Kitchen): Furnace {
  for (let left = ticks; left > 0;) {
    const next = ticksToEvent(furnace, kitchen)
    if (next > left) return coast(furnace, left, kitchen)
    furnace = tick(coast(furnace, next - 1, kitchen), kitchen)
    left -= next
  }
  return furnace
}

/** In how many ticks an item or the fire changes, or the furnace comes to rest. Infinity if it is at rest. */
export function ticksToEvent(furnace: Furnace, kitchen: Kitchen): number {
  const { burnLeft, cooked } = furnace
  const [input, fuel] = furnace.items
  const dish = dishWithRoom(furnace, kitchen)
  if (burnLeft > 0) return dish ? Math.min(burnLeft, Math.max(1, dish.ticks - cooked)) : burnLeft
  if (input && fuel) return cooked > 0 || (dish && kitchen.burnTicks(fuel) > 0) ? 1 : Infinity
  return cooked > 0 ? Math.ceil(cooked / 2) : Infinity
}

/** Only for fewer ticks than the next event is away. */
function coast(furnace: Furnace, ticks: number, kitchen: Kitchen): Furnace {
  const { burnLeft, cooked } = furnace
  if (ticks === 0) return furnace
  if (burnLeft === 0) return { ...furnace, cooked: Math.max(0, cooked - 2 * ticks) }
  return { ...furnace, burnLeft: burnLeft - ticks, cooked: dishWithRoom(furnace, kitchen) ? cooked + ticks : 0 }
}

function tick(before: Furnace, kitchen: Kitchen): Furnace {
  let furnace = { ...before, burnLeft: Math.max(0, before.burnLeft - 1) }
  const [input, fuel] = furnace.items
  if (furnace.burnLeft === 0 && !(input && fuel)) return { ...furnace, cooked: Math.max(0, furnace.cooked - 2) }
  const dish = dishWithRoom(furnace, kitchen)
  if (dish && fuel && furnace.burnLeft === 0) furnace = ignite(furnace, fuel, kitchen.burnTicks(fuel))
  if (!dish || furnace.burnLeft === 0) return { ...furnace, cooked: 0 }
  return furnace.cooked + 1 < dish.ticks ? { ...furnace, cooked: furnace.cooked + 1 } : serve(furnace, dish)
}

function dishWithRoom({ items: [input, , output] }: Furnace, kitchen: Kitchen): Dish | undefined {
  const dish = input ? kitchen.dishOf(input) : undefined
  if (!dish || !output) return dish
  return sameKind(output, dish.result) && output.count + dish.result.count <= maxStackOf(output) ? dish : undefined
}

function ignite(furnace: Furnace, fuel: ItemStack, ticks: number): Furnace {
  if (ticks === 0) return furnace
  const { remainder } = typeOf(fuel)
  const left = withCount(fuel, fuel.count - 1) ?? (remainder ? stackOf(remainder) : null)
  return { ...furnace, items: furnace.items.with(1, left), burnLeft: ticks, burnTotal: ticks }
}

function serve(furnace: Furnace, { recipe, result }: Dish): Furnace {
  const [input, fuel, output] = furnace.items as [ItemStack, Slot, Slot]
  const wrungOut = plainItemOf(input) === 'wet_sponge' && fuel?.count === 1 && sameKind(fuel, stackOf('bucket'))
  const items = [
    withCount(input, input.count - 1),
    wrungOut ? stackOf('water_bucket') : fuel,
    withCount(result, (output?.count ?? 0) + result.count),
  ]
  const times = (furnace.used.find((each) => each.recipe === recipe)?.times ?? 0) + 1
  const used = [...furnace.used.filter((each) => each.recipe !== recipe), { recipe, times }]
  return { ...furnace, items, cooked: 0, used }
}
