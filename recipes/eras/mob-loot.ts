/** The conditions and functions of mob and fishing tables, in their 26.1 form. */
import { shortId, type Json, type JsonObject } from '../../data/index.ts'
import { isObject, without } from './upgrade.ts'

/** Renamed in 1.21. */
const ENTITIES = new Map<Json | undefined, string>([
  ['killer', 'attacker'],
  ['direct_killer', 'direct_attacker'],
  ['killer_player', 'attacking_player'],
])

/** Takes one condition or function. Anything else is returned as it is. */
export function upgradeMobLoot(node: JsonObject): JsonObject {
  const kind = node.function ?? node.condition
  switch (typeof kind === 'string' ? shortId(kind) : undefined) {
    case 'looting_enchant':
      return { ...node, function: 'enchanted_count_increase', enchantment: 'looting' }
    case 'random_chance_with_looting':
      return withLooting(node)
    case 'enchant_randomly':
      return { options: node.enchantments, ...node }
    case 'entity_properties':
      return { ...node, entity: ENTITIES.get(node.entity) ?? node.entity, predicate: upgradeEntity(node.predicate) }
    case 'damage_source_properties':
      if (!isObject(node.predicate)) return node
      return { ...node, predicate: { ...node.predicate, source_entity: upgradeEntity(node.predicate.source_entity) } }
    case 'location_check':
      return { ...node, predicate: upgradeBiome(node.predicate) }
    default:
      return node
  }
}

function withLooting({ chance, looting_multiplier: step }: JsonObject): JsonObject {
  const base = typeof chance === 'number' && typeof step === 'number' ? chance + step : undefined
  return {
    condition: 'random_chance_with_enchanted_bonus',
    enchantment: 'looting',
    unenchanted_chance: chance,
    enchanted_chance: { type: 'linear', base, per_level_above_first: step },
  }
}

/** One `biome` until 1.20.5. */
const upgradeBiome = (place: Json | undefined) =>
  isObject(place) && place.biome !== undefined ? { ...without(place, 'biome'), biomes: place.biome } : place

/** The hook had a field of its own until 1.19. In 26.2 every field is an id, and each type has its own. */
function upgradeEntity(predicate: Json | undefined): Json | undefined {
  if (!isObject(predicate)) return predicate
  return Object.fromEntries(
    Object.entries(predicate).map(([written, value]) => {
      const key = shortId(written)
      const type = key === 'fishing_hook' ? key : /^type_specific\/(.+)/.exec(key)?.[1]
      if (type && isObject(value)) return ['type_specific', { ...value, type: type === 'cube_mob' ? 'slime' : type }]
      return [key === 'entity_type' ? 'type' : key, value]
    }),
  )
}
