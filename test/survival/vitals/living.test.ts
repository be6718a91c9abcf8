import { describe, expect, test } from 'vitest'
import {
  combatStats,
  consumableOf,
  deathKeyOf,
  effectColour,
  itemTypes,
  potionColour,
  potionEffects,
  registryEntries,
  shieldBreakTicks,
  shortId,
  wearPerBlow,
} from '../../../data/index.ts'
import { ADMIN, at } from '../../../world/index.ts'
import { hasAnswerKeys, readAnswerKey, vanillaFiles } from '../../support/answer-keys.ts'
import { AHEAD, HERE, hit, yard } from './scene.ts'

const CELL = at(12, 65, 14)
const FLOOR = at(12, 64, 14)

test('a blow pushes and shows, and for ten ticks only the excess of a stronger one counts', async () => {
  const { game, ola, world, dummy } = await yard()
  const cow = dummy()
  game.tick()
  hit(world, cow, 'mob_attack', 4, { from: HERE })
  expect({ ...cow.velocity }).toEqual({ x: 0, y: 0.4, z: 0.4 })
  game.tick(9)
  expect([3, 6].map((amount) => hit(world, cow, 'mob_attack', amount).landed)).toEqual([false, true])
  game.tick()
  expect([cow.health, ola.client.events.filter(({ kind }) => kind === 'entityHurt').length]).toEqual([14, 1])
  hit(world, cow, 'mob_attack', 3)
  expect(cow.health).toBe(11)
})

test('a fall costs its length less three, unless something softens it', async () => {
  const { island, world, dummy } = await yard()
  const lost = (floor, inside, height, rest = 65, effect = undefined) => {
    island.set(FLOOR, floor)
    island.set(CELL, inside)
    const cow = dummy(at(12.5, rest + height, 14.5))
    if (effect) cow.addEffect(world, effect, 100)
    for (let left = height - 1; left >= 0; left--) {
      cow.position.y = rest + left
      cow.onGround = left === 0
      cow.fall(world, -1)
    }
    return 20 - cow.health
  }
  expect([3, 4, 22].map((height) => lost('stone', 'air', height))).toEqual([0, 1, 19])
  expect(['hay_block', 'slime_block'].map((floor) => lost(floor, 'air', 13))).toEqual([2, 0])
  expect(['water', 'cobweb', 'scaffolding'].map((inside) => lost('stone', inside, 13))).toEqual([0, 0, 0])
  expect(lost('hay_block', 'white_carpet', 13, 65.0625)).toBe(2)
  expect(['slow_falling', 'jump_boost'].map((effect) => lost('stone', 'air', 13, 65, effect))).toEqual([0, 9])
})

test.each([
  ['lava', 'stone', 'lava', 20, 8],
  ['a wall', 'stone', 'stone', 20, 2],
  ['glass', 'stone', 'glass', 20, 0],
  ['magma', 'magma_block', 'air', 20, 2],
  ['a cactus', 'sand', 'cactus', 20, 2],
  ['deep water', 'stone', 'water', 340, 4],
])('what %s does to a mob', async (_, floor, around, ticks, lost) => {
  const { game, ola, island, dummy } = await yard()
  ola.standAt(at(0.5, 90, 0.5))
  island.fill(at(12, 63, 14), FLOOR, 'stone')
  island.set(FLOOR, floor)
  island.fill(CELL, at(12, 66, 14), around)
  const cow = dummy()
  game.tick(ticks)
  expect(20 - cow.health).toBe(lost)
})

test('flames hurt once a second until water or rain puts them out, and the void kills', async () => {
  const { game, island, world, dummy } = await yard()
  const [dry, wet, proof, lost] = [dummy(at(15.5, 65, 10.5)), dummy(), dummy(HERE), dummy(at(12, -200, 12))]
  island.set(CELL, 'water')
  proof.addEffect(world, 'fire_resistance', 100)
  for (const each of [dry, wet, proof]) each.ignite(100)
  game.tick(2)
  island.set(CELL, 'air')
  game.tick(48)
  expect([dry, wet, proof, lost].map(({ health }) => health)).toEqual([17, 20, 20, 0])
  world.edit(ADMIN, (edit) => edit.setSky({ weather: { kind: 'rain', until: 1e6 } }))
  game.tick()
  expect(dry.traits().onFire).toBe(false)
})

test.each([
  ['cow', 'regeneration', 0, 12],
  ['cow', 'poison', 0, 6],
  ['cow', 'poison', 4, 1],
  ['cow', 'wither', 0, 8],
  ['cow', 'instant_health', 1, 18],
  ['cow', 'instant_damage', 0, 4],
  ['zombie', 'poison', 0, 10],
  ['zombie', 'instant_health', 0, 4],
])('a %s at 10 health with five seconds of %s %i is left with %i', async (type, effect, amplifier, health) => {
  const { game, world, dummy } = await yard()
  const mob = dummy(AHEAD, type)
  mob.health = 10
  mob.addEffect(world, effect, 100, amplifier)
  game.tick(100)
  expect([mob.health, mob.effects.shown]).toEqual([health, []])
})

test('a weaker effect that lasts longer comes back, also after a save', async () => {
  const { game, world, dummy } = await yard()
  const [first, second] = [dummy(), dummy()]
  first.addEffect(world, 'speed', 30, 0)
  first.addEffect(world, 'speed', 10, 2)
  expect(first.addEffect(world, 'speed', 5, 1)).toBe(false)
  second.loadVitals(first.saveVitals())
  expect(second.effects.speedFactor).toBeCloseTo(1.6)
  game.tick(10)
  expect(second.effects.shown).toEqual([{ effect: 'speed', amplifier: 0, ticks: 20 }])
  expect(() => second.loadVitals({ health: 3, effects: [{ effect: 'x', ticks: 1, amplifier: 0 }] })).toThrow('damaged')
})

test('every effect has a colour, and every potion but the four plain ones an effect', () => {
  expect(registryEntries('mob_effect').filter((effect) => effectColour(effect) === undefined)).toEqual([])
  const plain = registryEntries('potion').filter((potion) => potionEffects({ potion }).length === 0)
  expect(plain).toEqual(['water', 'mundane', 'thick', 'awkward'])
  expect(potionEffects({ potion: 'minecraft:strong_poison' })).toEqual([{ effect: 'poison', ticks: 432, amplifier: 1 }])
  expect(potionColour({ potion: 'healing' })).toBe(effectColour('instant_health'))
})

describe.skipIf(!hasAnswerKeys)("against the game's own data", () => {
  const rounded = (value) =>
    value && JSON.parse(JSON.stringify(value, (_, part) => (typeof part === 'number' ? +part.toFixed(3) : part)))

  function mealOf({ 'minecraft:consumable': meal, 'minecraft:food': food, ...rest }) {
    const step = (type) => meal.on_consume_effects?.find((each) => shortId(each.type) === type)
    const short = (id) => id && shortId(id)
    return (
      meal && {
        food: food && { nutrition: food.nutrition, saturation: food.saturation, always: food.can_always_eat ?? false },
        ticks: (meal.consume_seconds ?? 1.6) * 20,
        sound: shortId(meal.sound ?? 'entity.generic.eat'),
        remainder: short(rest['minecraft:use_remainder']?.id),
        doses: step('apply_effects')?.effects.map(({ id, duration, amplifier = 0 }) => ({
          effect: shortId(id),
          ticks: duration,
          amplifier,
        })),
        chance: step('apply_effects')?.probability,
        cures: step('clear_all_effects') ? 'all' : short(step('remove_effects')?.effects),
        cooldownTicks: rest['minecraft:use_cooldown'] && rest['minecraft:use_cooldown'].seconds * 20,
      }
    )
  }

  test('foods, weapons and armour', () => {
    const key = readAnswerKey('item-components-26.1.json')
    const [ours, theirs] = [{}, {}]
    for (const { name, equipSlot } of itemTypes) {
      // The bottle's effect is in a component of its own, and `body` armour is for animals.
      if (name === 'ominous_bottle' || equipSlot === 'body') continue
      const entry = key[`minecraft:${name}`]
      const components = entry.components ?? entry
      const { 'minecraft:weapon': weapon, 'minecraft:attribute_modifiers': modifiers = [] } = components
      const stats = modifiers.filter((each) => each.operation === 'add_value').map((m) => [shortId(m.type), m.amount])
      const present = (pairs) => Object.fromEntries(pairs.filter(([, amount]) => amount !== 0))
      theirs[name] = [
        mealOf(components),
        present(stats),
        weapon ? (weapon.item_damage_per_attack ?? 1) : 0,
        (weapon?.disable_blocking_for_seconds ?? 0) * 20,
      ]
      const own = present(Object.entries(combatStats(name) ?? {}))
      ours[name] = [consumableOf(name), own, wearPerBlow(name), shieldBreakTicks(name)]
    }
    expect(rounded(ours)).toEqual(rounded(theirs))
  })

  test('death messages', async () => {
    const files = await vanillaFiles()
    const types = registryEntries('damage_type')
    expect(types.map(deathKeyOf)).toEqual(types.map((type) => files.get(`damage_type/${type}`).message_id))
  })
})
