/** The registries of data/, and those whose numbers only the wire needs. */
import { readGameTable, registryEntries, registryId, shortId } from '../../data/index.ts'
import type { Direction } from '../../world/ports.ts'
import { componentNames } from './layouts.ts'

export const DYES =
  'white orange magenta light_blue yellow lime pink gray light_gray cyan purple blue brown green red black'.split(' ')

/** In the order of their ids. */
export const DIRECTIONS: readonly Direction[] = ['down', 'up', 'north', 'south', 'west', 'east']

const OWN = new Map<string, () => readonly string[]>([
  ['data_component_type', componentNames],
  ['attribute', () => readGameTable<{ resource: string }[]>('attributes').map(({ resource }) => shortId(resource))],
  ['villager_type', () => 'desert jungle plains savanna snow swamp taiga'.split(' ')],
  [
    'villager_profession',
    () => [
      ...'none armorer butcher cartographer cleric farmer fisherman fletcher leatherworker librarian'.split(' '),
      ...'mason nitwit shepherd toolsmith weaponsmith'.split(' '),
    ],
  ],
  [
    'map_decoration_type',
    () => [
      ...'player frame red_marker blue_marker target_x target_point player_off_map player_off_limits'.split(' '),
      ...['mansion', 'monument', ...DYES.map((dye) => `banner_${dye}`), 'red_x'],
      ...['desert', 'plains', 'savanna', 'snowy', 'taiga'].map((biome) => `village_${biome}`),
      ...['jungle_temple', 'swamp_hut', 'trial_chambers'],
    ],
  ],
])

const loaded = new Map<string, readonly string[]>()

/** Short ids, by number. */
export function entriesOf(registry: string): readonly string[] {
  const read = OWN.get(registry)
  if (read && !loaded.has(registry)) loaded.set(registry, read())
  return loaded.get(registry) ?? registryEntries(registry)
}

export function idOf(registry: string, name: string): number | undefined {
  if (!OWN.has(registry)) return registryId(registry, name)
  const id = entriesOf(registry).indexOf(name)
  return id < 0 ? undefined : id
}

/** For names that the game has already checked. */
export function knownId(registry: string, name: string): number {
  const id = idOf(registry, name)
  if (id === undefined) throw new Error(`Unknown ${registry} ${name}`)
  return id
}
