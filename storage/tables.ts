import type { Generated } from 'kysely'
import type { IslandKind, IslandRecord, Version } from '../island/ports.ts'
import type { NodeInfo } from './network/port.ts'

/** The tables of the newest format. `data` holds the whole record; the other columns exist to be searched. */
export interface Tables {
  /** Exactly one row. */
  wyspa_state: { format: number; checkpoint: number }
  players: { id: string; lower_name: string; last_seen: number; data: string }
  islands: {
    id: string
    owner_id: string
    status: IslandRecord['status']
    requested_at: number
    data: string
    /** Which list shows it, if any. */
    listing: 'public' | 'society' | null
    points: number
    /** The island's and its owner's names, folded. */
    search: string
    /** Folded, and null unless it is a society. */
    society_name: string | null
    /** When it was deleted, or for an abandoned one asked for. Null while it is live. */
    ended_at: number | null
  }
  /** The owners and members of live islands. */
  memberships: { player_id: string; kind: IslandKind; island_id: string }
  worlds: { id: string; data: string }
  documents: { id: string; data: string }
  chunks: { world_id: string; x: number; z: number; data: Uint8Array }
  /** `data` is a copy of that in `worlds`. */
  versions: { world_id: string; number: number; taken_at: number; reason: Version['reason']; data: string }
  version_chunks: Tables['chunks'] & { number: number }
  /** One line for each purse that a movement changed, numbered within that purse. The amounts have signs. */
  ledger: {
    purse: string
    number: number
    moved_at: number
    coins: number
    crystals: number
    other: string | null
    reason: string
    detail: string | null
    by_name: string | null
    by_id: string | null
  }

  /** The running processes of a network. The rows of these four tables last only as long as their node's. */
  nodes: NodeInfo & { port: number; draining: number; renewed_at: number; checkpoint: number }
  holds: { key: string; node_id: string; since: number; wanted_by: string | null }
  letters: { id: Generated<number>; node_id: string; sent_at: number; data: string }
  tickets: { player_id: string; node_id: string; hash: string; errand: string; expires_at: number }
}
