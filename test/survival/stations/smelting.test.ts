import fc from 'fast-check'
import { expect, test } from 'vitest'
import { advance } from '../../../survival/stations/smelting.ts'

const DISHES = {
  sand: { recipe: 'glass', result: { item: 'glass', count: 1 }, ticks: 20 },
  wet_sponge: { recipe: 'sponge', result: { item: 'sponge', count: 1 }, ticks: 7 },
  raw_iron: { recipe: 'nuggets', result: { item: 'iron_nugget', count: 9 }, ticks: 1 },
}
const FUELS = { bamboo: 1, stick: 10, coal: 45, lava_bucket: 300 }
const kitchen = { dishOf: ({ item }) => DISHES[item], burnTicks: ({ item }) => FUELS[item] ?? 0 }

const less = (stack) => (stack.count > 1 ? { ...stack, count: stack.count - 1 } : null)

/** The game's tick, with no short cuts. */
function plainTick({ items: [input, fuel, output], burnLeft, burnTotal, cooked, used }) {
  if (burnLeft > 0) burnLeft--
  if (burnLeft > 0 || (input && fuel)) {
    const dish = DISHES[input?.item]
    const fits = dish && (!output || (output.item === dish.result.item && output.count + dish.result.count <= 64))
    if (burnLeft === 0 && fits && FUELS[fuel.item]) {
      burnLeft = burnTotal = FUELS[fuel.item]
      fuel = fuel.item === 'lava_bucket' ? { item: 'bucket', count: 1 } : less(fuel)
    }
    cooked = burnLeft > 0 && fits ? cooked + 1 : 0
    if (cooked > 0 && cooked >= dish.ticks) {
      if (input.item === 'wet_sponge' && fuel?.item === 'bucket') fuel = { item: 'water_bucket', count: 1 }
      output = { ...dish.result, count: (output?.count ?? 0) + dish.result.count }
      used = [{ recipe: dish.recipe, times: (used[0]?.times ?? 0) + 1 }]
      input = less(input)
      cooked = 0
    }
  } else cooked = Math.max(0, cooked - 2)
  return { items: [input, fuel, output], burnLeft, burnTotal, cooked, used }
}

const slotOf = (...items) =>
  fc.option(
    fc
      .tuple(fc.constantFrom(...items), fc.constantFrom(1, 2, 5, 60, 64))
      .map(([item, count]) => ({ item, count: item.endsWith('bucket') ? 1 : count })),
    { freq: 6 },
  )
const furnaces = fc
  .tuple(
    slotOf(...Object.keys(DISHES), 'dirt'),
    slotOf(...Object.keys(FUELS), 'bucket'),
    fc.oneof(fc.constant(null), slotOf('glass', 'iron_nugget')),
    fc.nat(30),
    fc.nat(25),
  )
  .map(([input, fuel, output, burnLeft, cooked]) => ({
    items: [input, fuel, output],
    burnLeft,
    burnTotal: 45,
    cooked,
    used: [],
  }))

test('advancing by any stretches equals ticking one by one', () => {
  const stretches = fc.array(fc.oneof(fc.nat(3), fc.nat(400)), { minLength: 1, maxLength: 6 })
  const property = fc.property(furnaces, stretches, (start, lengths) => {
    let [fast, slow] = [start, start]
    for (const length of lengths) {
      fast = advance(fast, length, kitchen)
      for (let i = 0; i < length; i++) slow = plainTick(slow)
      expect(fast).toEqual(slow)
    }
  })
  fc.assert(property, { seed: 26, numRuns: 2000 })
})

test('a week costs no more lookups than the items that it cooks and burns', () => {
  let lookups = 0
  const counting = { ...kitchen, dishOf: (stack) => (lookups++, kitchen.dishOf(stack)) }
  const items = [{ item: 'sand', count: 64 }, { item: 'coal', count: 64 }, null]
  const after = advance({ items, burnLeft: 0, burnTotal: 0, cooked: 0, used: [] }, 7 * 24 * 72_000, counting)
  expect(after.items).toEqual([null, { item: 'coal', count: 35 }, { item: 'glass', count: 64 }])
  expect(lookups).toBeLessThan(4 * (64 + 29))
})
