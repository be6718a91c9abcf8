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
  enchanted_book: { book: 1 },
  filled_map: { map: 1 },
  netherite_axe: { diamond_axe: 1, netherite_ingot: 1, [TEMPLATE]: 1 },
}

/** Inputs that need components. */
const MARKED = {
  golden_axe: { damage: 24 },
  enchanted_book: { stored_enchantments: { power: 1 } },
  filled_map: { map_id: 0 },
}

/** A banner's layers are dye, and each 8 points of an axe's wear are an ingot owed. */
function partsOf({ item, components: { banner_patterns: layers = [], damage = 0 } = {} }) {
  return { red_dye: layers.length, gold_ingot: 0 - damage / 8, ...(MADE_OF[item] ?? { [item]: 1 }) }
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
      .map(([item, count]) => ({ item, count: Math.min(count, maxStackOf({ item })), components: MARKED[item] }))
  // A second axe could be joined with the first.
  const filled = stackOf([...inputs.flat().filter((item) => item !== 'golden_axe'), 'bucket', 'feather'])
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
  ola.player.game.maps = { scaleOf: () => 0, isLocked: () => false }
  if (block === 'beacon') blocks.fill(at(-1, 63, 0), at(1, 63, 2), 'iron_block')
  blocks.set(BLOCK, block)
  const seats = [ola, join('Kuba')]
  for (const [index, seat] of seats.entries()) {
    seat.player.experience.setLevel(index === 0 ? 50 : 2)
    seat.open(BLOCK)
    for (const [slot, held] of seat.client.window ? loaded.entries() : []) {
      seat.player.inventory.set(41, held)
      if (held) seat.click({ type: 'pick', slot, button: 'left' })
    }
    if (block !== 'enchanting_table') seat.player.screen.press(index)
    storages[index].forEach((held, slot) => seat.player.inventory.set(slot, held))
  }

  function totals() {
    const stacks = blocks.entities('item').map((entity) => entity.stack)
    stacks.push(...(blocks.dataAt(BLOCK)?.items ?? []))
    for (const { inventory, loose, enderChest = [] } of seats.map(({ player }) => player.save(0))) {
      stacks.push(...inventory, ...loose, ...enderChest)
    }
    const sums = { heat: 0, lapis_lazuli: 0, emerald: 0 }
    for (const held of stacks) {
      if (!held) continue
      if (!(held.count >= 1 && held.count <= maxStackOf(held))) throw new Error(`Bad stack ${JSON.stringify(held)}`)
      const parts = partsOf(held)
      for (const part in parts) sums[part] = (sums[part] ?? 0) + parts[part] * held.count
      seen.add(held.item)
      for (const name in held.components) seen.add(name)
    }
    return sums
  }

  const expected = totals()
  function tick() {
    world.step()
    const { since, burnLeft, burnTotal } = blocks.dataAt(BLOCK) ?? {}
    if (since === world.age && burnLeft > 0 && burnLeft === burnTotal) expected.heat--
  }
  function press({ player }, button) {
    const [seed, powers] = [player.enchantmentSeed, blocks.dataAt(BLOCK)]
    player.screen.press(button)
    player.screen.rename('name'.slice(button))
    player.screen.setBeacon(['speed', 'haste', 'strength'][button] ?? null, null)
    if (player.enchantmentSeed !== seed) expected.lapis_lazuli -= button + 1
    if (blocks.dataAt(BLOCK) === powers) return
    expected.emerald--
    seen.add('power')
  }
  for (const step of steps) {
    const seat = seats[step.who]
    // The inventory's own window crafts, which is not what is counted here.
    if (step.do === 'click' && seat.client.window) seat.click(...step.clicks)
    if (step.do === 'press') press(seat, step.button)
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
  ['enchanting_table', [['book'], ['lapis_lazuli']], ['enchanted_book']],
  ['anvil', [['golden_axe', 'stick'], ['gold_ingot']], ['repair_cost', 'custom_name']],
  ['grindstone', [['enchanted_book']], ['book']],
  ['loom', [['white_banner'], ['red_dye'], ['creeper_banner_pattern', 'feather']], ['banner_patterns']],
  ['cartography_table', [['filled_map'], ['map']], ['filled_map']],
  ['beacon', [['emerald']], ['power']],
  ['ender_chest', [['stick'], ['enchanted_book']], ['stick']],
])(
  'nothing that two players do at a %s changes items other than by its work or as its price',
  (block, inputs, made) => {
    const seen = new Set()
    fc.assert(
      fc.property(scenes(inputs), (scene) => play(block, scene, seen)),
      { seed: 26, numRuns: 45 },
    )
    expect([...seen]).toEqual(expect.arrayContaining(made))
  },
)
