import { coreRegistries, shortId } from '../facts/game.ts'
import { GAMEPLAY_TAGS, ITEM_DEFAULT_TAGS, tagsReferredTo } from '../facts/tags.ts'
import { check, fail } from '../violation.ts'
import { plainNbt } from '../wire/nbt.ts'
import { entryName } from './references.ts'

const pairs = (table) => Object.entries(table).flatMap(([registry, tags]) => tags.map((tag) => [registry, tag]))

/** Remembers what `work` gives for each object. Registry entries are the same objects on most joins. */
function perObject(work) {
  const results = new WeakMap()
  return (object) => results.get(object) ?? results.set(object, work(object)).get(object)
}

const dataOf = perObject(plainNbt)
const tagsOf = perObject(tagsReferredTo)

/** The fields that every entry of the game's own pack has, taken as the required ones. */
function requiredFields(registry) {
  const entries = [...coreRegistries().get(registry).values()]
  return Object.keys(entries[0]).filter((key) => key !== 'attributes' && entries.every((entry) => key in entry))
}

function registryData(s, { id, entries }) {
  const registry = shortId(id)
  const core = coreRegistries().get(registry)
  check(core, 'unknown-id', `the client has no registry ${id} to fill`)
  if (!s.registries.has(registry)) s.registries.set(registry, [])
  if (!s.registryData.has(registry)) s.registryData.set(registry, new Map())
  const known = s.registryData.get(registry)
  const fields = requiredFields(registry)
  const need = (name, holds, problem) => holds || fail('registry-data', `${registry} ${name} ${problem}`)
  for (const { key, value } of entries) {
    const name = shortId(key)
    const data = value ? dataOf(value) : s.knowsCorePack ? core.get(name) : undefined
    need(name, !known.has(name), 'is sent twice')
    need(name, typeof data === 'object', 'has no data and is in no known pack')
    for (const field of fields) need(name, field in data, `lacks ${field}`)
    if (registry === 'dimension_type')
      need(name, data.height > 0 && data.height % 16 === 0 && data.min_y % 16 === 0, 'is not made of whole sections')
    known.set(name, data)
    s.registries.get(registry).push(name)
  }
}

function resolveTags(s, registries) {
  for (const { tagType, tags } of registries) {
    const registry = shortId(tagType)
    check(s.registry(registry), 'unknown-id', `tags for ${tagType}, a registry that the client does not have`)
    const members = (ids) => ids.map((id) => entryName(s, registry, id))
    s.tags.set(registry, new Map(tags.map(({ tagName, entries }) => [shortId(tagName), members(entries)])))
  }
}

function checkTags(s) {
  const data = [...s.registryData.values()].flatMap((entries) => [...entries.values()])
  const members = (registry, tag) => s.tags.get(registry)?.get(shortId(tag))
  for (const [registry, tag] of [...data.flatMap(tagsOf), ...pairs(ITEM_DEFAULT_TAGS), ...pairs(GAMEPLAY_TAGS)])
    check(members(registry, tag), 'tag-missing', `no ${registry} tag ${tag}`)
  for (const [registry, tag] of pairs(GAMEPLAY_TAGS))
    check(members(registry, tag).length > 0, 'tag-empty', `the ${registry} tag ${tag} has no members`)
}

export const configuration = {
  rules: {
    'registry-missing': 'one of the 28 registries not sent',
    'registry-entry-missing': "a registry without one of the game's own entries",
    'registry-data': 'an entry that is repeated, lacks a field, or has no data without a known pack',
    'tag-missing': 'no tag of a name that registry data, a default item or a packet refers to',
    'tag-empty': 'no members in a tag that the client digs, climbs, swims or lights the sky by',
    'feature-flags': 'feature flags without minecraft:vanilla',
  },
  state: () => ({ registries: new Map(), registryData: new Map(), tags: new Map(), sentTags: [] }),
  sent: {
    select_known_packs(s, { packs }) {
      s.knowsCorePack = packs.some(({ namespace, id }) => namespace === 'minecraft' && id === 'core')
    },
  },
  configuration: {
    feature_flags: (s, { features }) =>
      check(features.map(shortId).includes('vanilla'), 'feature-flags', `only [${features}] enabled`),
    select_known_packs() {},
    registry_data: registryData,
    tags: (s, { tags }) => s.sentTags.push(...tags),
    finish_configuration(s) {
      for (const [registry, core] of coreRegistries()) {
        const entries = s.registryData.get(registry)
        check(entries, 'registry-missing', `${registry} was not sent`)
        for (const name of core.keys()) check(entries.has(name), 'registry-entry-missing', `${registry} lacks ${name}`)
      }
      resolveTags(s, s.sentTags)
      checkTags(s)
      s.state = 'play'
    },
  },
  play: {
    tags(s, { tags }) {
      resolveTags(s, tags)
      checkTags(s)
    },
  },
}
