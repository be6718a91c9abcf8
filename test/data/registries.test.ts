import { describe, expect, test } from 'vitest'
import { entityType, registryEntries, registryId, shortId, syncedRegistries } from '../../data/index.ts'
import { hasAnswerKeys, readAnswerKey, vanillaFiles } from '../support/answer-keys.ts'

test('a synced entry has its position as its id, and carries data', () => {
  const registries = syncedRegistries()
  expect(registries).toHaveLength(28)
  for (const { id, entries } of registries) {
    expect(entries.map(({ key }) => registryId(shortId(id), shortId(key)))).toEqual([...entries.keys()])
    expect(entries.filter(({ value }) => value.type !== 'compound')).toEqual([])
  }
})

test('unknown names have no id', () => {
  expect(registryId('item', 'constructor')).toBeUndefined()
  expect(registryId('__proto__', 'stone')).toBeUndefined()
  expect(registryEntries('no_such_registry')).toEqual([])
})

test('sounds count from 0 and effects go by their ids', () => {
  expect(registryId('sound_event', 'entity.allay.ambient_with_item')).toBe(0)
  expect(registryEntries('mob_effect')).toEqual(expect.arrayContaining(['unluck', 'hero_of_the_village']))
})

test('entities have a size and the id that the registry gives them', () => {
  expect(entityType('player')).toEqual({
    id: registryId('entity_type', 'player'),
    name: 'player',
    width: 0.6,
    height: 1.8,
  })
  expect(entityType('constructor')).toBeUndefined()
})

describe.skipIf(!hasAnswerKeys)("against the game's registries", () => {
  test.each([
    'block',
    'item',
    'entity_type',
    'fluid',
    'game_event',
    'potion',
    'point_of_interest_type',
    'block_entity_type',
    'menu',
    'mob_effect',
    'sound_event',
    'particle_type',
  ])('%s has the same ids', (registry) => {
    const { entries } = readAnswerKey('registries-26.1.json')[`minecraft:${registry}`]
    const byId = Object.keys(entries).sort((a, b) => entries[a].protocol_id - entries[b].protocol_id)
    expect(registryEntries(registry)).toEqual(byId.map(shortId))
  })

  test('the synced registries have the same entries', async () => {
    const paths = [...(await vanillaFiles()).keys()]
    for (const registry of syncedRegistries().map(({ id }) => shortId(id))) {
      const names = paths
        .filter((path) => path.startsWith(`${registry}/`))
        .map((path) => path.slice(registry.length + 1))
      expect(registryEntries(registry).toSorted(), registry).toEqual(names.sort())
    }
  })
})
