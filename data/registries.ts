import { BLOCK_ENTITY_TYPES } from './block-entities.ts'
import { blockTypes } from './blocks.ts'
import { FLUIDS, GAME_EVENTS, MENUS, POINTS_OF_INTEREST, POTIONS } from './coded-registries.ts'
import { entityTypes } from './entities.ts'
import { readGameTable, shortId, type Json } from './game-data.ts'
import { itemTypes } from './items.ts'

/** The fields of one `registry_data` packet. Its ids are full ids, and an entry's number is its position. */
export interface SyncedRegistry {
  readonly id: string
  /** Each value is NBT in prismarine-nbt's tagged form. */
  readonly entries: readonly { readonly key: string; readonly value: { readonly type: string; readonly value: Json } }[]
}

/** The 28 registries sent at login. Each call parses them afresh, so that they need not stay in memory. */
export function syncedRegistries(): SyncedRegistry[] {
  return Object.values(readGameTable<{ dimensionCodec: Record<string, SyncedRegistry> }>('loginPacket').dimensionCodec)
}

type Named = readonly { readonly name: string }[]
const namesOf = (table: Named) => table.map(({ name }) => name)

/** minecraft-data calls effects by class name, such as `JumpBoost`. */
const effectId = (name: string) => (name === 'BadLuck' ? 'unluck' : name.replace(/\B[A-Z]/g, '_$&').toLowerCase())

/** Registries that the client has built in. Ids are positions: minecraft-data's own sound ids are one too high. */
const BUILT_IN = new Map<string, () => readonly string[]>([
  ['block', () => namesOf(blockTypes)],
  ['item', () => namesOf(itemTypes)],
  ['entity_type', () => namesOf(entityTypes)],
  ['block_entity_type', () => BLOCK_ENTITY_TYPES],
  ['fluid', () => FLUIDS],
  ['game_event', () => GAME_EVENTS],
  ['potion', () => POTIONS],
  ['point_of_interest_type', () => POINTS_OF_INTEREST],
  ['menu', () => MENUS],
  ['mob_effect', () => namesOf(readGameTable<Named>('effects')).map(effectId)],
  ['sound_event', () => namesOf(readGameTable<Named>('sounds'))],
  ['particle_type', () => namesOf(readGameTable<Named>('particles'))],
])

interface Registry {
  readonly names: readonly string[]
  readonly ids: ReadonlyMap<string, number>
}

const indexed = (names: readonly string[]): Registry => ({ names, ids: new Map(names.map((name, id) => [name, id])) })

const builtIn = new Map<string, Registry>()
let synced: Map<string, Registry> | undefined

function lookUp(registry: string): Registry | undefined {
  const read = BUILT_IN.get(registry)
  if (read) {
    if (!builtIn.has(registry)) builtIn.set(registry, indexed(read()))
    return builtIn.get(registry)
  }
  synced ??= new Map(
    syncedRegistries().map(({ id, entries }) => [shortId(id), indexed(entries.map(({ key }) => shortId(key)))]),
  )
  return synced.get(registry)
}

/** The short ids in a registry such as `item` or `worldgen/biome`, by number. Empty for an unknown registry. */
export function registryEntries(registry: string): readonly string[] {
  return lookUp(registry)?.names ?? []
}

/** The number that stands for a short id on the wire, counted from 0. Undefined if either name is unknown. */
export function registryId(registry: string, name: string): number | undefined {
  return lookUp(registry)?.ids.get(name)
}
