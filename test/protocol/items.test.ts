import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { itemType, registryId } from '../../data/index.ts'
import { checkComponents } from '../../protocol/index.ts'
import { decodeCreativeStack, Echoes, encodeSlot } from '../../protocol/items/stacks.ts'
import { componentNames } from '../../protocol/wire/layouts.ts'
import { ProtocolError } from '../../protocol/wire/reader.ts'
import { Writer } from '../../protocol/wire/writer.ts'
import { creativeBytes, EVERY_COMPONENT } from './stacks.ts'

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

  test('an instrument is a bare holder, and a container has a place for each slot', () => {
    const value = (components) => [...encodeSlot(stone(components)).subarray(5)]
    expect(value({ instrument: 'minecraft:call_goat_horn' })).toEqual([registryId('instrument', 'call_goat_horn') + 1])
    const dirt = [itemType('dirt').id, 5, 0, 0]
    expect(value({ container: [{ slot: 2, item: { id: 'dirt', count: 5 } }] })).toEqual([3, 0, 0, 1, ...dirt])
  })

  test.each([
    [{ nonsense: 1 }, 'nonsense: unknown component'],
    [{ constructor: 1 }, 'constructor: unknown component'],
    [{ tool: {} }, 'tool: not supported'],
    [{ damage: -1 }, 'damage: expected a whole number from 0'],
    [{ enchantments: { wit: 1 } }, 'enchantments: expected a known enchantment, not "wit"'],
    [{ fireworks: { flight: 1 } }, 'fireworks: expected no field flight'],
    [{ container: [{ slot: 0, item: 'air' }] }, 'container: expected an item other than air'],
    [{ custom_data: { a: 'x'.repeat(30_000) } }, 'custom_data: a stack'],
    [{ '!nonsense': {} }, '!nonsense: expected a known component'],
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

describe('stacks from the creative inventory', () => {
  test('an echo gets the components that were sent, however they were spelled', () => {
    const sent = stone({
      potion_contents: 'minecraft:luck',
      custom_name: { text: 'A' },
      dyed_color: [1, 0, 0],
      damage: 0,
    })
    const echoes = new Echoes()
    echoes.remember(sent)
    const echo = stone({ dyed_color: 0xff0000, custom_name: 'A', potion_contents: { potion: 'luck' } })
    expect(echoes.restore(decodeCreativeStack(creativeBytes(echo)).stack)).toEqual(sent)
    const other = stone({ ...echo.components, custom_name: 'B' })
    expect(echoes.restore(other)).toBe(other)
  })

  test('what cannot be held is refused by name', () => {
    expect(offered('bees', Buffer.of(0))).toEqual({ ok: false, component: 'bees' })
    expect(offered('max_stack_size', Buffer.of(100))).toEqual({ ok: false, component: 'max_stack_size' })
    expect(offered('custom_data', Buffer.alloc(300_000, 10))).toEqual({ ok: false, component: 'custom_data' })
    expect(() => decodeCreativeStack(Buffer.of(100, 1, 0, 0))).toThrow(ProtocolError)
  })

  test('any bytes give a refusal or a stack that can be sent on', () => {
    const name = fc.constantFrom(...Object.keys(EVERY_COMPONENT).filter((key) => !key.startsWith('!')))
    const bytes = fc.array(fc.integer({ min: 0, max: 12 })).map((values) => Buffer.from(values))
    const safe = (key, value) => {
      const result = offered(key, value)
      return !result.ok || checkComponents(result.stack.components) === undefined
    }
    fc.assert(fc.property(name, bytes, safe), { seed: 1, numRuns: 3000 })
  })
})
