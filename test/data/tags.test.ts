import { describe, expect, test } from 'vitest'
import { itemTypes, registryId, shortId, syncedRegistries } from '../../data/index.ts'
import { builtinTagFiles } from '../../data/pack/tags/index.ts'
import { expandTags } from '../../data/pack/tags/rules.ts'
import { hasAnswerKeys, vanillaFiles } from '../support/answer-keys.ts'

/** Tags are keyed as `block/mineable/axe`. */
const ours = new Map([...builtinTagFiles()].map(([path, { values }]) => [/tags\/(.+)\.json$/.exec(path)[1], values]))

const registryOf = (key) => key.split('/')[0]
const isNested = (value) => value.startsWith('#')

function members(tags, key) {
  const flat = tags
    .get(key)
    .flatMap((value) => (isNested(value) ? members(tags, `${registryOf(key)}/${shortId(value.slice(1))}`) : value))
  return [...new Set(flat.map(shortId))]
}

describe('the rule notation', () => {
  const expand = (...topics) => Object.fromEntries(expandTags(['red_bed', 'blue_bed', 'red_wool', 'stone'], topics))

  test('patterns, choices and exceptions', () => {
    expect(expand({ '{a,b}': '*_bed red_{bed,wool} -blue_*' })).toEqual({
      a: ['minecraft:red_bed', 'minecraft:red_wool'],
      b: ['minecraft:red_bed', 'minecraft:red_wool'],
    })
  })

  test('a pattern leaves to a nested tag what that tag holds', () => {
    expect(expand({ red: '#beds red_*', beds: '*_bed' }).red).toEqual(['#minecraft:beds', 'minecraft:red_wool'])
  })

  test.each(['stoen', '*_door', '#missing', '-green_bed'])('%s is reported as matching nothing', (word) => {
    expect(() => expand({ a: word })).toThrow(/In tag a, .* matches nothing/)
  })

  test('a tag cannot be defined twice', () => {
    expect(() => expand({ a: 'stone' }, { '{a,b}': 'stone' })).toThrow('Tag a is defined twice')
  })
})

describe('the built-in tags', () => {
  test('hold only entries that have an id', () => {
    const unknown = [...ours.keys()].flatMap((key) =>
      members(ours, key).filter((name) => registryId(registryOf(key), name) === undefined),
    )
    expect(unknown).toEqual([])
  })

  test('nest, so that extending oak_logs extends logs and what an axe cuts', () => {
    const extended = new Map(ours).set('block/oak_logs', ['minecraft:bedrock'])
    expect(members(extended, 'block/logs')).toContain('bedrock')
    expect(members(extended, 'block/mineable/axe')).toContain('bedrock')
  })

  test('include every tag that a tool refers to', () => {
    const used = itemTypes.flatMap(({ tool }) => tool?.rules.flatMap((rule) => rule.blocks) ?? []).filter(isNested)
    expect(used).toContain('#mineable/pickaxe')
    expect(used.filter((tag) => !ours.has(`block/${tag.slice(1)}`))).toEqual([])
  })

  test('include every tag that the synced registries refer to, without which clients refuse to join', () => {
    const names = new Set([...ours.keys()].map((key) => key.slice(key.indexOf('/') + 1)))
    const used = [...JSON.stringify(syncedRegistries()).matchAll(/"#minecraft:([^"]+)"/g)].map((match) => match[1])
    expect(used).toContain('in_overworld')
    expect(used.filter((tag) => !names.has(tag))).toEqual([])
  })
})

describe.skipIf(!hasAnswerKeys)("against the game's tags", () => {
  async function theirs() {
    const sent = [...(await vanillaFiles())].filter(([path]) => /^tags\/(?!worldgen|villager_trade)/.test(path))
    return new Map(sent.map(([path, { values }]) => [path.slice('tags/'.length), values]))
  }

  async function differences(read) {
    const game = await theirs()
    return [...game.keys()].flatMap((key) => {
      const [wanted, found] = [read(game, key), read(ours, key)]
      return [
        ...wanted.filter((name) => !found.includes(name)).map((name) => `${key} lacks ${name}`),
        ...found.filter((name) => !wanted.includes(name)).map((name) => `${key} should not have ${name}`),
      ]
    })
  }

  test('the same tags exist', async () => {
    expect([...ours.keys()].sort()).toEqual([...(await theirs()).keys()].sort())
  })

  test('each has the same members', async () => {
    expect(await differences(members)).toEqual([])
  })

  test('each nests the same tags', async () => {
    expect(await differences((tags, key) => tags.get(key).filter(isNested))).toEqual([])
  })

  test.each(['enchantment/tooltip_order', 'banner_pattern/no_item_required'])('%s keeps its order', async (key) => {
    expect(members(ours, key)).toEqual(members(await theirs(), key))
  })
})
