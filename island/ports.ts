/** The database as the game sees it. */
import type { PlayerRecord } from '../survival/ports.ts'
import type { Dimension, JsonObject, Pose, SavedWorld } from '../world/ports.ts'

/** A player who may be offline. The id counts; the name is the one that they had when it was written. */
export interface Person {
  readonly id: string
  readonly name: string
}

/** A player belongs to at most one island of each kind. */
export type IslandKind = 'player' | 'society'

export const MEMBER_ROLES = ['coOwner', 'moderator', 'officer', 'member', 'recruit'] as const
export type MemberRole = (typeof MEMBER_ROLES)[number]
/** A society's leader is its owner. */
export type Role = 'owner' | MemberRole | 'trusted' | 'visitor'

export const ACCESS_MODES = ['private', 'public', 'whitelist'] as const
export const TIME_MODES = ['normal', 'day', 'night', 'sunrise', 'sunset'] as const
export const WEATHER_MODES = ['normal', 'clear', 'rain', 'storm'] as const
export const POINT_SOURCES = ['blocks', 'quests', 'team', 'helpers', 'blueprints'] as const

/** What follows an island's world id in the ids of its other worlds, which exist from their first use. */
export const WORLD_SUFFIXES: Readonly<Record<Dimension['name'], string>> = {
  overworld: '',
  the_nether: '/nether',
  the_end: '/end',
}

/** That world, then the Nether and the End that it may have. They are loaded, versioned, replaced and purged as one. */
export const worldFamily = (worldId: string): string[] =>
  Object.values(WORLD_SUFFIXES).map((suffix) => worldId + suffix)

/** Everything about an island but its worlds. A society is the record of its island. */
export interface IslandRecord {
  readonly id: string
  readonly kind: IslandKind
  readonly ownerId: string
  readonly ownerName: string
  readonly name: string
  /** The template's name. */
  readonly type: string
  /** An abandoned island was never finished. Like a deleted one, it is nobody's island, whoever it still lists. */
  readonly status: 'creating' | 'ready' | 'abandoned' | 'deleted'
  /** Milliseconds since 1970. */
  readonly requestedAt: number
  readonly deletedAt?: number | undefined
  /** The side of the build area, in blocks. */
  readonly size: number
  readonly spawn: Pose
  /** Only for societies. Its name is unique in any letter case. It is frozen while its leader is not a VIP. */
  readonly society?: { readonly name: string; readonly frozen: boolean } | undefined

  /** Without the owner. */
  readonly members: readonly (Person & { readonly role: MemberRole })[]
  readonly trusted: readonly Person[]
  readonly whitelist: readonly Person[]
  readonly bans: readonly (Person & { readonly reason?: string | undefined; readonly at: number })[]
  /** What differs from the defaults, by `<role>.<permission>`. */
  readonly permissions: Readonly<Record<string, boolean>>

  readonly access: (typeof ACCESS_MODES)[number]
  readonly greeting?: string | undefined
  readonly biome: string
  readonly pvp: boolean
  readonly explosions: boolean
  readonly mobSpawning: boolean
  readonly time: (typeof TIME_MODES)[number]
  readonly weather: (typeof WEATHER_MODES)[number]

  readonly points: Readonly<Record<(typeof POINT_SOURCES)[number], number>>
  readonly visits: number
  readonly rating: { readonly stars: number; readonly votes: number }
  /** What single features keep, such as the bank and the quests, by name. The game checks their shape. */
  readonly sections?: JsonObject | undefined
}

/** One movement of money. A purse is `player/<id>` or `island/<id>`; there is none where money was made or spent. */
export interface LedgerRow {
  readonly at: number
  readonly from?: string | undefined
  readonly to?: string | undefined
  readonly coins: number
  readonly crystals: number
  readonly reason: string
  readonly detail?: string | undefined
  /** The name and the id of the player who asked for it. */
  readonly by?: string | undefined
  readonly byId?: string | undefined
}

/** A movement as one purse saw it: the amounts are negative if it paid. A purse's lines add up to its balance. */
export interface LedgerLine extends Omit<LedgerRow, 'from' | 'to'> {
  /** The purse on the other side. */
  readonly other?: string | undefined
}

export const bankKey = (islandId: string): string => `island/${islandId}`

export const isLive = ({ status }: IslandRecord): boolean => status === 'creating' || status === 'ready'

export const totalPoints = ({ points }: IslandRecord): number =>
  POINT_SOURCES.reduce((sum, source) => sum + points[source], 0)

/** The owner first. */
export const teamOf = ({ ownerId, ownerName, members }: IslandRecord): (Person & { readonly role: Role })[] => [
  { id: ownerId, name: ownerName, role: 'owner' },
  ...members,
]

/** What an island's name, or its owner's, is searched by, and what makes two societies' names the same: no case, no accents. */
export const folded = (text: string): string =>
  text.toLowerCase().normalize('NFKD').replace(/\p{M}/gu, '').replaceAll('ł', 'l').replaceAll('ı', 'i')

export type IslandQuery =
  /** The live island that the player owns or belongs to. */
  | { readonly by: 'member'; readonly playerId: string; readonly kind: IslandKind }
  | { readonly by: 'ids'; readonly ids: readonly string[] }
  /** A live society. */
  | { readonly by: 'societyName'; readonly name: string }
  /** Those being created, oldest request first. */
  | { readonly by: 'unfinished' }
  /** Ready public islands of players, most points first. `search` is a part of the island's or its owner's name. */
  | { readonly by: 'public'; readonly search: string; readonly limit: number }
  /** Ready islands of players, whatever their access, most points first, and among equals the oldest. */
  | { readonly by: 'top'; readonly limit: number }
  /** Live societies, most points first. */
  | { readonly by: 'societies'; readonly limit: number }
  /** Deleted islands that a player owned, or that a society of that name had, the last deleted first. */
  | { readonly by: 'deleted'; readonly of: { ownerId: string } | { society: string }; readonly limit: number }
  /** Those deleted by then, or asked for by then and abandoned, oldest first. */
  | { readonly by: 'ended'; readonly until: number; readonly limit: number }

/** `damaged` has the rows that matched and could not be read. */
export interface IslandRows {
  readonly records: readonly IslandRecord[]
  readonly damaged: readonly { readonly id: string; readonly problem: string }[]
}

/** An earlier state of a world and of the rest of its `worldFamily`, under one number that is never used again. */
export interface Version {
  readonly number: number
  readonly takenAt: number
  /** `later` follows `quit`. `restore` and `import` are what those replaced, and `damaged` the same of a world that would not load. */
  readonly reason: 'quit' | 'later' | 'unload' | 'restore' | 'import' | 'damaged'
}

/** It does nothing if the blocks, the entities and the items in both are as in the last version. */
export interface VersionRequest extends Omit<Version, 'number'> {
  readonly worldId: string
  /** How many stay. Damaged ones are counted apart, so that they push out no others. */
  readonly keep: number
}

/** A world gets its last changes, is kept as a version, and gives way to a whole other one of the same id. */
export interface Replacement {
  readonly outgoing: SavedWorld | undefined
  readonly version: VersionRequest
  readonly incoming: SavedWorld
  /** The same for the rest of its `worldFamily`. Those that are not among `incoming` are deleted. */
  readonly others?: { readonly outgoing: readonly SavedWorld[]; readonly incoming: readonly SavedWorld[] }
}

/** An island's record, worlds and versions go for good, and its bank is closed. It does nothing to a live island. */
export interface Purge {
  readonly islandId: string
  readonly worldId: string
}

/** Everything that changed since the last checkpoint, as of one tick. */
export interface Checkpoint {
  /** One more than the last. Committing the same number again does nothing, so a retry is harmless. */
  number: number
  players: PlayerRecord[]
  islands: IslandRecord[]
  worlds: SavedWorld[]
  /** Records that stand alone and are read by key, such as a map or a recipe book. Their owners check their shape. */
  documents?: { key: string; data: JsonObject }[]
  /** Every movement behind the balances in `islands` and `documents`, in order. */
  ledger?: LedgerRow[]
  /** In order, and before `worlds`, which has what changed after them. */
  replacements?: Replacement[]
  /** Of the worlds as this checkpoint leaves them. */
  versions?: VersionRequest[]
  purges?: Purge[]
}

/** Reads see every commit that was asked for before them. Damaged data rejects, with an error that names the row. */
export interface Storage {
  /** 0 for a new database. */
  lastCheckpoint(): Promise<number>
  /** All of it or none, and on disk when the promise resolves. */
  commit(checkpoint: Checkpoint): Promise<void>
  player(id: string): Promise<PlayerRecord | undefined>
  /** In any letter case. Of several who have had the name, the one seen last. */
  playerNamed(name: string): Promise<PlayerRecord | undefined>
  /** A damaged row does not reject, so that it hides no other. */
  islands(query: IslandQuery): Promise<IslandRows>
  /** The place that so many points have in the `top` list: one more than the islands that have more. */
  placeOf(points: number): Promise<number>
  /** A purse's lines, the newest first. */
  ledger(purse: string, range: { skip: number; limit: number }): Promise<LedgerLine[]>
  world(id: string): Promise<SavedWorld | undefined>
  /** The newest first. */
  versions(worldId: string): Promise<Version[]>
  version(worldId: string, number: number): Promise<SavedWorld | undefined>
  document(key: string): Promise<JsonObject | undefined>
  close(): Promise<void>
}
