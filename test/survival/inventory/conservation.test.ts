import { isDeepStrictEqual } from 'node:util'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Recipes } from '../../../recipes/recipes.ts'
import { at, maxStackOf } from '../../../world/index.ts'
import { drag } from './examples.ts'
import { EAST, HERE, room, stack } from './room.ts'

const BARREL = at(-1, 64, 0)
const TABLE = at(2, 64, 1)
const BLOCKS = [
  [HERE, 'chest[facing=south,type=right]'],
  [EAST, 'chest[facing=south,type=left]'],
  [BARREL, 'barrel'],
  [TABLE, 'crafting_table'],
]

/** No recipe takes only these, once repairing is left out. */
const INERT = ['dirt', 'dirt named', 'oak_sign', 'carved_pumpkin', 'iron_helmet', 'iron_boots cursed', 'shield']

/** What each item is made of, so that a right craft changes no total. Every recipe among these items is covered. */
const MADE_OF = {
  honey_bottle: { sweet: 3, glass: 1 },
  honey_block: { sweet: 12 },
  sugar: { sweet: 1 },
  glass_bottle: { glass: 1 },
  bone_block: { bone: 9 },
  bone: { bone: 3 },
  bone_meal: { bone: 1 },
  white_dye: { bone: 1 },
}

const DIRT = stack('dirt 64')

const weighted = (...pairs) => fc.oneof(...pairs.map(([weight, arbitrary]) => ({ weight, arbitrary })))
const tagged = (name, tag, fields = {}) => fc.record({ [name]: fc.constant(tag), ...fields })
const oneOf = fc.constantFrom

const slot = weighted([4, oneOf(0, 0, 5)], [3, fc.nat(9)], [4, fc.nat(45)], [2, fc.integer({ min: -2, max: 95 })])
const button = oneOf('left', 'right')
const anyButton = oneOf('left', 'right', 'middle')
const click = weighted(
  [5, tagged('type', 'pick', { slot, button })],
  [4, tagged('type', 'shift', { slot })],
  [3, tagged('type', 'swap', { slot, with: oneOf(0, 1, 8, 'offhand') })],
  [1, tagged('type', 'dropCursor', { button })],
  [1, tagged('type', 'clone', { slot })],
  [1, tagged('type', 'throw', { slot, all: fc.boolean() })],
  [2, tagged('type', 'collect', { slot, reverse: fc.boolean() })],
  [1, tagged('type', 'drag', { slot, button: anyButton, stage: oneOf('start', 'add', 'end') })],
)
const intent = weighted(
  [1, tagged('kind', 'dropHeld', { all: fc.boolean() })],
  [1, oneOf({ kind: 'swapHands' }, { kind: 'useItem', hand: 'mainhand', yaw: 0, pitch: 0 })],
)
const who = fc.nat(1)
const step = weighted(
  [24, tagged('do', 'click', { who, clicks: click.map((one) => [one]) })],
  [
    4,
    tagged('do', 'click', { who, clicks: fc.tuple(anyButton, fc.array(slot)).map(([b, slots]) => drag(b, ...slots)) }),
  ],
  [2, tagged('do', 'intent', { who, intent })],
  [3, tagged('do', 'open', { who, block: fc.nat(3) })],
  [1, tagged('do', 'close', { who })],
  [1, tagged('do', 'rejoin', { who })],
  [1, tagged('do', 'rebuild', { block: fc.nat(3) })],
  [2, tagged('do', 'deny', { kinds: fc.subarray(['drop', 'take 0', 'take 1', 'open -1'], { maxLength: 1 }) })],
)

function scenes(kinds) {
  const filledSlot = fc.tuple(oneOf(...kinds), oneOf(1, 2, 5, 15, 63, 64)).map(([kind, count]) => {
    const [item, extra = ''] = kind.split(' ')
    return stack(`${item} ${Math.min(count, maxStackOf({ item }))} ${extra}`)
  })
  const slots = (length) =>
    oneOf(0, 1, 6, 200).chain((empty) =>
      fc.array(weighted([6, filledSlot], [empty, fc.constant(null)]), { minLength: length, maxLength: length }),
    )
  // Full but for what the first and last hotbar slots hold, which is where results and remainders overflow.
  const crammed = fc
    .tuple(filledSlot, filledSlot)
    .map(([a, b]) => [a, ...Array(7).fill(DIRT), b, ...Array(27).fill(DIRT)])
  const player = fc.record({
    storage: fc.oneof(slots(36), crammed),
    grid: filledSlot,
    block: oneOf(0, 1, 2, 3, 4, 4, 4),
  })
  return fc.record({
    players: fc.tuple(player, player),
    stored: fc.tuple(slots(27), slots(27), slots(27)),
    maxEntities: oneOf(3, 10_000),
    steps: fc.array(step, { minLength: 10, maxLength: 60, size: 'max' }),
  })
}

let plain
function withoutRepair(data) {
  const kept = () => [...data.recipes.all].filter(([, { type }]) => !/repair/.test(type))
  return (plain ??= { ...data, recipes: new Recipes(new Map(kept())) })
}

/** Plays a scene, checking after every step what a checkpoint would save. Returns the items that it ended with. */
function play({ players, stored, maxEntities, steps }) {
  const { ola, join, blocks, denied, sync } = room({ maxEntities })
  ola.player.game.data = withoutRepair(ola.player.game.data)
  const seats = [ola, join('Kuba')]
  BLOCKS.forEach(([pos, block]) => blocks.set(pos, block.replace(',type=right', '')))
  stored.forEach((items, index) => blocks.set(...BLOCKS[index], { items }))
  players.forEach(({ storage, grid, block }, index) => {
    const { inventory } = seats[index].player
    if (BLOCKS[block]) seats[index].open(BLOCKS[block][0])
    storage.forEach((held, slot) => inventory.set(slot, held))
    if (block >= 3) inventory.set(42, grid)
    inventory.set(39, stack('iron_helmet 1'))
  })

  const everything = () =>
    [
      ...seats.map(({ player }) => player.save(0)).flatMap(({ inventory, loose }) => [...inventory, ...loose]),
      ...BLOCKS.flatMap(([pos]) => blocks.dataAt(pos)?.items ?? []),
      ...blocks.entities('item').map((entity) => entity.stack),
    ].filter(Boolean)
  function totals() {
    const sums = {}
    for (const held of everything()) {
      if (!(held.count >= 1 && held.count <= maxStackOf(held))) throw new Error(`Bad stack ${JSON.stringify(held)}`)
      const parts = MADE_OF[held.item] ?? { [held.item + (held.components ? '*' : '')]: 1 }
      for (const [part, each] of Object.entries(parts)) sums[part] = (sums[part] ?? 0) + each * held.count
    }
    return sums
  }

  const start = totals()
  for (const step of steps) {
    const seat = seats[step.who]
    if (step.do === 'click') for (const click of step.clicks) seat.player.screen.click(click)
    if (step.do === 'intent') seat.send(step.intent)
    if (step.do === 'open') seat.open(BLOCKS[step.block][0])
    if (step.do === 'close') seat.close()
    if (step.do === 'rejoin') seats[step.who] = seat.rejoin()
    if (step.do === 'rebuild')
      for (const block of ['air', BLOCKS[step.block][1]]) blocks.set(BLOCKS[step.block][0], block)
    if (step.do === 'deny') denied.clear()
    for (const kind of step.kinds ?? []) denied.add(kind)
    if (!isDeepStrictEqual(totals(), start)) break
  }
  sync()
  expect(totals()).toEqual(start)
  return everything().map(({ item }) => item)
}

const RUNS = { seed: 26, numRuns: 250 }

test('nothing that two players do makes or destroys an item, or overfills a slot', () => {
  fc.assert(
    fc.property(scenes(INERT), (scene) => void play(scene)),
    RUNS,
  )
})

test('crafting changes items only as its recipes say', () => {
  const seen = new Set()
  const record = (scene) => play(scene).forEach((item) => seen.add(item))
  fc.assert(fc.property(scenes(['honey_bottle', 'bone', 'bone_meal', 'bone_block']), record), RUNS)
  expect([...seen]).toEqual(expect.arrayContaining(['sugar', 'glass_bottle', 'white_dye']))
})
