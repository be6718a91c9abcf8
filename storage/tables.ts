import type { IslandRecord } from '../island/ports.ts'

/** The tables of the newest format. `data` holds the whole record; the other columns exist to be searched. */
export interface Tables {
  /** Exactly one row. */
  wyspa_state: { format: number; checkpoint: number }
  players: { id: string; lower_name: string; last_seen: number; data: string }
  islands: { id: string; owner_id: string; status: IslandRecord['status']; requested_at: number; data: string }
  worlds: { id: string; data: string }
  documents: { id: string; data: string }
  chunks: { world_id: string; x: number; z: number; data: Uint8Array }
}
