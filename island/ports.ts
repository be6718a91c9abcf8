/** The database as the game sees it. */
import type { PlayerRecord } from '../survival/ports.ts'
import type { JsonObject, Pose, SavedWorld } from '../world/ports.ts'

export interface IslandRecord {
  id: string
  ownerId: string
  name: string
  /** The template's name. */
  type: string
  /** An abandoned island was never finished, and is nobody's island. An owner has at most one in the other states. */
  status: 'creating' | 'ready' | 'abandoned'
  /** Milliseconds since 1970. */
  requestedAt: number
  /** The side of the build area, in blocks. */
  size: number
  spawn: Pose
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
  /** The owner's island, ready or being created. */
  islandOf(ownerId: string): Promise<IslandRecord | undefined>
  /** Islands being created, oldest request first. */
  unfinishedIslands(): Promise<IslandRecord[]>
  world(id: string): Promise<SavedWorld | undefined>
  document(key: string): Promise<JsonObject | undefined>
  close(): Promise<void>
}
