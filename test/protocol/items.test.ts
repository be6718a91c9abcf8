import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { itemType, registryId } from '../../data/index.ts'
import { canonicalComponents } from '../../protocol/index.ts'
import { decodeCreativeStack, Echoes } from '../../protocol/items/creative.ts'
import { encodeSlot } from '../../protocol/items/stacks.ts'
import { componentNames } from '../../protocol/wire/layouts.ts'
import { ProtocolError } from '../../protocol/wire/reader.ts'
import { Writer } from '../../protocol/wire/writer.ts'
import { builtinGameData } from '../../recipes/load.ts'
import { stackWith } from '../../recipes/types/components.ts'
import { asClientReads, checkComponents, creativeBytes, EVERY_COMPONENT } from './stacks.ts'

const stone = (components) => ({ item: 'stone', count: 1, components })

/** One component with any bytes as its value. */
function offered(name, bytes) {
  const writer = new Writer().varint(1).varint(1).varint(1).varint(0)
  return decodeCreativeStack(writer.varint(componentNames().indexOf(name)).sized(bytes).finish())
}

describe('components', () => {
  test.each(Object.entries(EVERY_COMPONENT))('%s comes back as it went', (name, value) => {
    const stack = stone({ [name]: value })
    expect(checkComponents(stack.components)).toBeUndefined()
    expect(decodeCreativeStack(creativeBytes(stack))).toEqual({ ok: true, stack })
  })

  test('all 110 are covered', () => {
    expect(Object.keys(EVERY_COMPONENT).toSorted()).toEqual(['!tool', ...componentNames()].toSorted())
  })

  test('a client reads the numbers that differ from positions in a list', () => {
    expect(asClientReads(EVERY_COMPONENT)).toMatchObject({
      'rabbit/variant': 99,
      'tropical_fish/pattern': 1025,
      map_post_processing: 1,
      equippable: { slot: 'off_hand' },
      consumable: { animation: 'spear' },
      profile: { type: 'complete', name: 'Notch', skinPatch: { model: 'slim' } },
      lodestone_tracker: { globalPosition: { location: { x: -300, y: -5, z: 70_000 } } },
      written_book_content: { rawTitle: 'Dziennik', author: 'Ola', generation: 1, resolved: true },
    })
  })

  test('a tag goes by name only to a client that has it', () => {
    const components = { repairable: { items: '#minecraft:planks' }, damage_resistant: { types: '#pack:gone' } }
    expect(asClientReads(components, builtinGameData().tags.all)).toEqual({
      repairable: { items: { name: 'minecraft:planks' } },
      damage_resistant: { ids: [] },
    })
    expect(asClientReads(components, new Map()).repairable).toEqual({ items: { ids: [] } })
  })

  test('an instrument is a bare holder, and a container has a place for each slot', () => {
    const value = (components) => [...encodeSlot(stone(components)).subarray(5)]
    expect(value({ instrument: 'minecraft:call_goat_horn' })).toEqual([registryId('instrument', 'call_goat_horn') + 1])
    const dirt = [itemType('dirt').id, 5, 0, 0]
    expect(value({ container: [{ slot: 2, item: { id: 'dirt', count: 5 } }] })).toEqual([3, 0, 0, 1, ...dirt])
  })

  test.each([
    [{ nonsense: 1 }, 'nonsense: unknown component'],
    [{ constructor: 1 }, 'constructor: unknown component'],
    [{ tool: {} }, 'tool: rules: expected a list'],
    [{ profile: 'two words' }, 'profile: name: expected a string like'],
    [{ debug_stick_state: { stone: 'axis' } }, 'expected a property of stone'],
    [{ writable_book_content: { pages: Array(101).fill('') } }, 'pages: expected a list of at most 100'],
    [{ damage: -1 }, 'damage: expected a whole number from 0'],
    [{ enchantments: { wit: 1 } }, 'enchantments: expected a known enchantment, not "wit"'],
    [{ fireworks: { flight: 1 } }, 'fireworks: expected no field flight'],
    [{ container: [{ slot: 0, item: 'air' }] }, 'container: item: expected an item other than air'],
    [{ '!nonsense': {} }, '!nonsense: unknown component'],
  ])('case %# is named as unsendable, and left out of the stack', (components, problem) => {
    expect(checkComponents({ repair_cost: 1, ...components })).toContain(problem)
    expect(encodeSlot(stone({ ...components, repair_cost: 1 }))).toEqual(encodeSlot(stone({ repair_cost: 1 })))
  })

  test('no JSON makes encoding throw', () => {
    const name = fc.constantFrom(...Object.keys(EVERY_COMPONENT))
    const encodes = (key, value) => encodeSlot(stone({ [key]: value })).length >= 4
    fc.assert(fc.property(name, fc.jsonValue(), encodes), { seed: 1, numRuns: 2000 })
  })
})

describe('the one spelling', () => {
  const canonical = (...args) => canonicalComponents(...args).components
  const SPELLINGS = [
    [{ 'minecraft:potion_contents': 'minecraft:luck' }, { potion_contents: { potion: 'luck' } }],
    [
      { enchantments: { 'minecraft:mending': 1 }, '!minecraft:food': {} },
      { enchantments: { mending: 1 }, '!food': {} },
    ],
    [{ dyed_color: [1, 0, 0] }, { dyed_color: 0xff0000 }],
    [
      { fireworks: { flight_duration: 0, explosions: [{ shape: 'star', colors: [], has_trail: false }] } },
      { fireworks: { explosions: [{ shape: 'star' }] } },
    ],
    [
      { suspicious_stew_effects: [{ id: 'minecraft:speed', duration: 160 }] },
      { suspicious_stew_effects: [{ id: 'speed' }] },
    ],
    [
      { trim: { material: 'minecraft:gold', pattern: 'minecraft:eye' } },
      { trim: { material: 'gold', pattern: 'eye' } },
    ],
    [
      { written_book_content: { title: 'T', author: 'A', generation: 0 } },
      { written_book_content: { title: 'T', author: 'A' } },
    ],
  ]

  test.each(SPELLINGS)('of %j is that of recipes', (written, tidy) => {
    expect(canonical(written)).toEqual(tidy)
    expect(stackWith('stone', 1, written).components).toEqual(tidy)
  })

  test.each([
    [
      { custom_name: [{ text: 'a' }, { text: 'b', bold: 1 }] },
      { custom_name: { text: 'a', extra: [{ text: 'b', bold: true }] } },
    ],
    [{ writable_book_content: { pages: [{ raw: 'a' }] } }, { writable_book_content: { pages: ['a'] } }],
    [{ potion_duration_scale: Math.fround(0.1) }, { potion_duration_scale: 0.1 }],
    [{ repairable: { items: ['minecraft:stick'] } }, { repairable: { items: 'stick' } }],
    [
      { profile: { id: '00000001-0000-0002-0000-000300000004', properties: { textures: ['e30='] } } },
      { profile: { id: [1, 2, 3, 4], properties: [{ name: 'textures', value: 'e30=' }] } },
    ],
    [
      {
        container: [
          { slot: 5, item: 'dirt' },
          { slot: 1, item: { id: 'bow', count: 1, components: { damage: 0 } } },
        ],
      },
      {
        container: [
          { slot: 1, item: { id: 'bow' } },
          { slot: 5, item: { id: 'dirt' } },
        ],
      },
    ],
    [{ damage: 1, '!minecraft:damage': {} }, { '!damage': {} }],
  ])('of %j', (written, tidy) => expect(canonical(written)).toEqual(tidy))

  test('keeps what clients are never sent', () => {
    const components = {
      custom_name: { score: { name: '@s', objective: 'x' }, hover_event: { action: 'show_item', id: 'dirt' } },
      custom_data: { 'minecraft:a': 'minecraft:b', big: 2 ** 40, flag: 1 },
      lock: { items: 'stick' },
      can_break: { nbt: '{a:1}', predicates: { damage: { damage: 3 } } },
      repairable: { items: '#pack:later' },
    }
    expect(canonical(components)).toEqual(components)
    expect(Object.keys(asClientReads(components))).toEqual(Object.keys(components))
  })

  test("drops an item's own defaults only when told the item", () => {
    const components = { damage: 0, repair_cost: 0, max_stack_size: 1, lore: [] }
    expect([canonical(components), canonical(components, 'bow')]).toEqual([components, {}])
    expect(canonical(components, 'stick')).toEqual({ damage: 0, max_stack_size: 1 })
  })

  test('is that of every built-in result, and of every sample', () => {
    const results = [...builtinGameData().recipes.all.values()].flatMap(({ result }) =>
      result?.components ? [result] : [],
    )
    expect(results.length).toBeGreaterThan(0)
    for (const { item, components } of results) expect(canonical(components, item)).toEqual(components)
    for (const [name, value] of Object.entries(EVERY_COMPONENT))
      expect(canonical({ [name]: value })).toEqual({ [name]: value })
  })

  test('names a problem', () => {
    expect(canonicalComponents({ map_id: 'one' })).toEqual({
      ok: false,
      problem: expect.stringMatching(/^map_id: expected a whole/),
    })
    expect(checkComponents({ custom_data: { a: 'x'.repeat(40_000) } })).toContain('at most 32768 bytes')
  })
})

describe('stacks from the creative inventory', () => {
  test('an echo gets the components that were sent, however they were spelled', () => {
    const sent = stone({
      potion_contents: 'minecraft:luck',
      custom_name: { text: 'A' },
      dyed_color: [1, 0, 0],
      repair_cost: 0,
    })
    const echoes = new Echoes()
    echoes.remember(sent)
    const echo = stone({ dyed_color: 0xff0000, custom_name: 'A', potion_contents: { potion: 'luck' } })
    expect(echoes.restore(decodeCreativeStack(creativeBytes(echo)).stack)).toEqual(sent)
    const other = stone({ ...echo.components, custom_name: 'B' })
    expect(echoes.restore(other)).toBe(other)
  })

  test('what cannot be held is refused by name', () => {
    expect(offered('bees', Buffer.of(1))).toEqual({ ok: false, component: 'bees' })
    expect(offered('max_stack_size', Buffer.of(100))).toEqual({ ok: false, component: 'max_stack_size' })
    expect(offered('custom_data', Buffer.alloc(300_000, 10))).toEqual({ ok: false, component: 'custom_data' })
    expect(() => decodeCreativeStack(Buffer.of(100, 1, 0, 0))).toThrow(ProtocolError)
  })

  test('any bytes give a refusal or a stack that can be sent on', () => {
    const name = fc.constantFrom(...Object.keys(EVERY_COMPONENT).filter((key) => !key.startsWith('!')))
    const bytes = fc.array(fc.integer({ min: 0, max: 12 })).map((values) => Buffer.from(values))
    const safe = (key, value) => {
      const result = offered(key, value)
      return !result.ok || checkComponents(result.stack.components ?? {}) === undefined
    }
    fc.assert(fc.property(name, bytes, safe), { seed: 1, numRuns: 3000 })
  })
})
