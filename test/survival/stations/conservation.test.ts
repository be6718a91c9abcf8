import { isDeepStrictEqual } from 'node:util'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { at, maxStackOf } from '../../../world/index.ts'
import { drag } from '../inventory/examples.ts'
import { room } from '../inventory/room.ts'
import { dataWith } from './scene.ts'

const BLOCK = at(0, 64, 1)
const TEMPLATE = 'netherite_upgrade_smithing_template'

/** What each item is made of, so that a right use of a recipe changes no total. `heat` may only be burnt. */
const MADE_OF = {
  beef: { meat: 3 },
  cooked_beef: { meat: 1 },
  coal: { heat: 1 },
  stick: { heat: 1 },
  lava_bucket: { heat: 1, bucket: 1 },
  water_bucket: { bucket: 1 },
  wet_sponge: { sponge: 1 },
  cobblestone: { rock: 2 },
  cobblestone_slab: { rock: 1 },
  cobblestone_stairs: { rock: 2 },
  cobblestone_wall: { rock: 2 },
  netherite_axe: { diamond_axe: 1, netherite_ingot: 1, [TEMPLATE]: 1 },
}

const quick = (type) => ({ type, ingredient: 'beef', result: { id: 'cooked_beef', count: 3 }, cookingtime: 9 })
let shared
const quickData = () =>
  (shared ??= dataWith({
    ...Object.fromEntries(['smelting', 'blasting', 'smoking', 'campfire_cooking'].map((type) => [type, quick(type)])),
    sponge: { type: 'smelting', ingredient: 'wet_sponge', result: 'sponge', cookingtime: 30 },
  }))

const weighted = (...pairs) => fc.oneof(...pairs.map(([weight, arbitrary]) => ({ weight, arbitrary })))
const tagged = (name, tag, fields = {}) => fc.record({ [name]: fc.constant(tag), ...fields })
const oneOf = fc.constantFrom

const slot = weighted([5, fc.nat(3)], [5, fc.nat(40)], [1, oneOf(-1, 41, 90)])
const button = oneOf('left', 'right')
const click = weighted(
  [4, tagged('type', 'pick', { slot, button })],
  [7, tagged('type', 'shift', { slot })],
  [3, tagged('type', 'swap', { slot, with: oneOf(0, 1, 8, 'offhand') })],
  [1, tagged('type', 'dropCursor', { button })],
  [1, tagged('type', 'throw', { slot, all: fc.boolean() })],
  [1, tagged('type', 'collect', { slot, reverse: fc.boolean() })],
)
const who = fc.nat(1)
const step = weighted(
  [24, tagged('do', 'click', { who, clicks: click.map((one) => [one]) })],
  [2, tagged('do', 'click', { who, clicks: fc.tuple(button, fc.array(slot)).map(([b, slots]) => drag(b, ...slots)) })],
  [4, tagged('do', 'press', { who, button: fc.integer({ min: -1, max: 3 }) })],
  [6, tagged('do', 'tick', { ticks: oneOf(1, 2, 9, 35) })],
  [5, tagged('do', 'use', { who, held: fc.nat(8) })],
  [1, tagged('do', 'close', { who })],
  [1, tagged('do', 'rejoin', { who })],
  [1, tagged('do', 'rebuild')],
  [1, tagged('do', 'deny', { kinds: fc.subarray(['drop', 'take', 'use'], { maxLength: 1 }) })],
)

/** `inputs` lists what suits each input slot. Most scenes start with those filled, or little would ever be made. */
function scenes(inputs) {
  const stackOf = (items) =>
    fc
      .tuple(oneOf(...items), oneOf(1, 2, 15, 63, 64))
      .map(([item, count]) => ({ item, count: Math.min(count, maxStackOf({ item })) }))
  const filled = stackOf([...inputs.flat(), 'bucket', 'feather'])
  const storage = oneOf(0, 0, 1, 6).chain((empty) =>
    fc.array(weighted([6, filled], [empty, fc.constant(null)]), { minLength: 36, maxLength: 36 }),
  )
  return fc.record({
    loaded: fc.tuple(...inputs.map((items) => fc.option(stackOf(items), { freq: 12 }))),
    storages: fc.tuple(storage, storage),
    maxEntities: oneOf(3, 10_000),
    steps: fc.array(step, { minLength: 20, maxLength: 70, size: 'max' }),
  })
}

/** Plays a scene, checking after every step what a checkpoint would save. Adds every item that it meets to `seen`. */
function play(block, { loaded, storages, maxEntities, steps }, seen) {
  const { ola, join, world, blocks, denied, sync } = room({ maxEntities })
  ola.player.game.data = quickData()
  blocks.fill(at(-12, 63, -12), at(12, 63, 12), 'stone')
  blocks.set(BLOCK, block)
  const seats = [ola, join('Kuba')]
  for (const [index, seat] of seats.entries()) {
    seat.open(BLOCK)
    for (const [slot, held] of seat.client.window ? loaded.entries() : []) {
      seat.player.inventory.set(41, held)
      if (held) seat.click({ type: 'pick', slot, button: 'left' })
    }
    seat.player.screen.press(index)
    storages[index].forEach((held, slot) => seat.player.inventory.set(slot, held))
  }

  function totals() {
    const stacks = blocks.entities('item').map((entity) => entity.stack)
    stacks.push(...(blocks.dataAt(BLOCK)?.items ?? []))
    for (const { inventory, loose } of seats.map(({ player }) => player.save(0))) stacks.push(...inventory, ...loose)
    const counts = new Map()
    for (const held of stacks) {
      if (!held) continue
      if (!(held.count >= 1 && held.count <= maxStackOf(held))) throw new Error(`Bad stack ${JSON.stringify(held)}`)
      counts.set(held.item, (counts.get(held.item) ?? 0) + held.count)
    }
    const sums = { heat: 0 }
    for (const [item, count] of counts) {
      const parts = MADE_OF[item] ?? { [item]: 1 }
      for (const part in parts) sums[part] = (sums[part] ?? 0) + parts[part] * count
      seen.add(item)
    }
    return sums
  }

  const expected = totals()
  function tick() {
    world.step()
    const { since, burnLeft, burnTotal } = blocks.dataAt(BLOCK) ?? {}
    if (since === world.age && burnLeft > 0 && burnLeft === burnTotal) expected.heat--
  }
  for (const step of steps) {
    const seat = seats[step.who]
    // The inventory's own window crafts, which is not what is counted here.
    if (step.do === 'click' && seat.client.window) seat.click(...step.clicks)
    if (step.do === 'press') seat.player.screen.press(step.button)
    if (step.do === 'tick') for (let i = 0; i < step.ticks; i++) tick()
    if (step.do === 'use') {
      seat.send({ kind: 'selectSlot', slot: step.held })
      seat.open(BLOCK)
    }
    if (step.do === 'close') seat.close()
    if (step.do === 'rejoin') seats[step.who] = seat.rejoin()
    if (step.do === 'rebuild') for (const state of ['air', block]) blocks.set(BLOCK, state)
    if (step.do === 'deny') denied.clear()
    for (const kind of step.kinds ?? []) denied.add(kind)
    sync()
    const found = totals()
    // `expect` is slow, and is needed only to show a difference.
    if (!isDeepStrictEqual(found, expected)) expect(found).toEqual(expected)
  }
}

const FUELS = ['coal', 'stick', 'lava_bucket']

test.each([
  ['furnace', [['beef', 'wet_sponge'], FUELS], ['cooked_beef', 'sponge', 'water_bucket']],
  ['blast_furnace', [['beef'], FUELS], ['cooked_beef']],
  ['smoker', [['beef'], FUELS], ['cooked_beef']],
  ['campfire', [['beef']], ['cooked_beef']],
  ['stonecutter', [['cobblestone']], ['cobblestone_slab', 'cobblestone_stairs']],
  ['smithing_table', [[TEMPLATE], ['diamond_axe'], ['netherite_ingot']], ['netherite_axe']],
])('nothing that two players do at a %s changes items other than by a recipe or as fuel', (block, inputs, made) => {
  const seen = new Set()
  fc.assert(
    fc.property(scenes(inputs), (scene) => play(block, scene, seen)),
    { seed: 26, numRuns: 80 },
  )
  expect([...seen]).toEqual(expect.arrayContaining(made))
})
