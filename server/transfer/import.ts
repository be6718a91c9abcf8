import {
  type Checkpoint,
  type DimensionName,
  Island,
  type IslandRecord,
  isLive,
  newRecord,
  type Skyblock,
  type Storage,
  worldFamily,
  worldIdOf,
} from '../../island/index.ts'
import type { SavedWorld } from '../../world/index.ts'
import { withSpawn } from './extras.ts'
import { companionsOf } from './file-names.ts'
import type { Progress } from './progress.ts'
import { readWorld, type ReadWorld } from './read-world.ts'
import { type Target, TransferError } from './target.ts'

export interface ImportOptions {
  readonly path: string
  /** Reads that file alone, as this world. Otherwise an overworld brings the Nether and the End that lie beside it. */
  readonly dimension?: DimensionName | undefined
  /** Widens the build area to this. */
  readonly size?: number | undefined
  readonly progress: Progress
}

export interface PreparedImport {
  readonly record: IslandRecord
  readonly worlds: readonly ReadWorld[]
  /** Whether it overwrites worlds, which are then kept as a version. */
  readonly replaces: boolean
  /** Writes it all as one checkpoint. */
  commit(): Promise<void>
}

function startingRecord({ realm, directory }: Skyblock, { record, person }: Target): IslandRecord {
  if (!record) {
    const name = realm.game.messages.format('en', 'island-name', { owner: person.name })
    return newRecord(realm, person, { name, type: 'classic' })
  }
  if (!isLive(record)) throw new TransferError(`${record.name} is ${record.status}.`)
  if (person && person.id !== record.ownerId) {
    throw new TransferError(
      `${person.name} is on the team of ${record.ownerName}. To replace that island, name its owner.`,
    )
  }
  const [checked] = directory.adopt({ records: [record], damaged: [] })
  if (!checked) throw new TransferError(`The record of ${record.name} is damaged.`)
  return checked
}

function explaining<T>(what: string, work: () => T): T {
  try {
    return work()
  } catch (cause) {
    const reason = (cause as Error).message.replace(/\s*\n\s*/g, ' ').replace(/\.$/, '')
    throw new TransferError(`${what} cannot be imported: ${reason}.`, { cause })
  }
}

function readWorlds(sky: Skyblock, { id, size }: IslandRecord, options: ImportOptions): ReadWorld[] {
  const { path, dimension, progress } = options
  const read = (file: string, area: number) =>
    explaining(file, () => readWorld(file, { sky, islandId: id, area, dimension, progress }))
  const first = read(path, size)
  if (dimension || first.saved.world.dimension !== 'overworld') return [first]
  const worlds = [first, ...companionsOf(path).map((file) => read(file, Math.max(size, first.source?.size ?? 0)))]
  if (new Set(worlds.map(({ saved }) => saved.world.id)).size === worlds.length) return worlds
  throw new TransferError(`Two of the files named like ${path} hold the same world. Import each with --dimension.`)
}

function recordWith(record: IslandRecord, { saved: { world }, spawn, source }: ReadWorld): IslandRecord {
  const own = world.dimension === 'overworld' && {
    biome: world.biome,
    type: record.status === 'creating' && source ? source.type : record.type,
  }
  return { ...withSpawn(record, world.dimension, spawn), ...own, size: Math.max(record.size, source?.size ?? 0) }
}

/**
 * Reads the files and proves that the island will load, without writing anything. `sky` lends its rules, and must belong
 * to a game that never ticks or saves.
 */
export async function prepareImport(
  sky: Skyblock,
  storage: Storage,
  target: Target,
  options: ImportOptions,
): Promise<PreparedImport> {
  const { clock, settings } = sky.realm
  const before = startingRecord(sky, target)
  const replaces = before.status === 'ready'
  const widened = { ...before, size: Math.max(before.size, options.size ?? 0) }
  const worlds = readWorlds(sky, widened, options)
  // Time away counts from now.
  const incoming = worlds.map(({ saved }) => ({ ...saved, world: { ...saved.world, savedAt: clock.now() } }))
  const worldId = worldIdOf(before)
  const saves: SavedWorld[] = []
  for (const id of worldFamily(worldId)) {
    const saved = incoming.find(({ world }) => world.id === id) ?? (await storage.world(id))
    if (saved) saves.push(saved)
  }
  const [home, ...outer] = saves
  if (home?.world.id !== worldId)
    throw new TransferError(`${before.ownerName} has no island yet. Import its overworld first.`)

  options.progress('Checking the island')
  const ready: IslandRecord = { ...worlds.reduce(recordWith, widened), status: 'ready' }
  const island = explaining(options.path, () => new Island(sky, ready, saves))
  sky.directory.add(ready)
  sky.points.blocks.review(island)
  sky.points.set(ready, 'blocks', Math.max(0, sky.points.blocks.of(island)))
  const record = sky.directory.byId(ready.id)!

  const version = { worldId, takenAt: clock.now(), reason: 'import', keep: settings.history.versions } as const
  const replacement = { outgoing: undefined, version, incoming: home, others: { outgoing: [], incoming: outer } }
  const changes: Omit<Checkpoint, 'number'> = {
    ...{ players: [], islands: [record] },
    ...(replaces ? { worlds: [], replacements: [replacement] } : { worlds: saves }),
  }
  const commit = async () => storage.commit({ number: (await storage.lastCheckpoint()) + 1, ...changes })
  return { record, worlds, replaces, commit }
}
