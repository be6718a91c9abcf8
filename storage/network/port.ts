/** What the processes of one network agree on through their database. docs/network.md explains the scheme. */
import type { Checkpoint, IslandRecord } from '../../island/ports.ts'
import type { JsonObject } from '../../world/ports.ts'

export type NodeRole = 'lobby' | 'islands'

/** One run of one process. Its id is never used again. */
export interface NodeInfo {
  readonly id: string
  readonly name: string
  readonly role: NodeRole
  /** Where clients reach it. */
  readonly host: string
}

export interface LiveNode extends NodeInfo {
  readonly port: number
  readonly draining: boolean
  /** Milliseconds since it renewed its lease, by the database's clock. */
  readonly silentFor: number
}

export interface Beat {
  /** A node counts as draining, and has no port, until its first beat. */
  readonly draining: boolean
  readonly port: number
  /** Ends the nodes that have been silent for this long, and frees all that they held. */
  readonly endAfterMs?: number | undefined
}

/** Done in this order, and harmless to repeat. */
export interface Exchange {
  readonly send: readonly { readonly to: readonly string[]; readonly letter: JsonObject }[]
  /** Each goes straight to the node that has asked for it, if any. */
  readonly release: readonly string[]
  /** Also releases whatever else this node has held for `olderThanMs`, such as an island that nobody came to. */
  readonly releaseOthers?: { readonly but: readonly string[]; readonly olderThanMs: number } | undefined
  /** With `ask`, a node that holds it is told that it is wanted. */
  readonly claim: readonly { readonly key: string; readonly ask: boolean }[]
}

export interface Exchanged {
  /** The node that has each claimed key now. */
  readonly holders: readonly (readonly [key: string, nodeId: string])[]
  /** This node's keys that another has asked for. */
  readonly wanted: readonly string[]
  /** Oldest first. Once all is read, it has every notice that was written before the claims. */
  readonly letters: readonly JsonObject[]
  readonly moreLetters: boolean
}

/** The letter that each checkpoint leaves for the other nodes. */
export type ChangeNotice = {
  readonly kind: 'changed'
  readonly islands: string[]
  readonly documents: string[]
  /** Players who have come onto a team. */
  readonly joined: string[]
}

/**
 * Other nodes may have changed a shared record since this one read it, so it comes with the version that this node's
 * changes started from, and only the difference is written.
 */
export interface SharedCheckpoint extends Checkpoint {
  bases?: { islands: IslandRecord[]; documents: { key: string; data: JsonObject }[] }
  /** Someone waits for it, so the other nodes are woken. */
  urgent?: boolean
}

/** A player's leave to come to one node, once. A new one replaces their last. */
export interface Ticket {
  readonly playerId: string
  readonly nodeId: string
  /** Of the secret that the client carries. */
  readonly hash: string
  readonly errand: JsonObject
  readonly validMs: number
}

export interface Coordination {
  /** Before any other call. From then on commits are numbered from 1, and are refused once the node has been ended. */
  enter(node: NodeInfo): Promise<void>
  /** Renews the lease. It does not wait for other calls. Undefined if this node has been ended. */
  beat(beat: Beat): Promise<LiveNode[] | undefined>
  exchange(exchange: Exchange): Promise<Exchanged>
  /** The node that holds the key. A free one is given to the candidate with the fewest worlds and sessions, if there is any. */
  place(key: string, candidates: readonly string[]): Promise<string | undefined>
  issueTicket(ticket: Ticket): Promise<void>
  /** The errand, if the player has a valid ticket for this node with that hash, or with any if none is given. */
  redeemTicket(playerId: string, hash: string | undefined): Promise<JsonObject | undefined>
  /** Adds to a counter in a document, and answers with its value before that. */
  reserve(key: string, field: string, count: number): Promise<number>
  /** Resolves true when another node has something for this one, or false after a second. It does not wait for other calls. */
  bell(): Promise<boolean>
  /** Ends this node, and frees what it held. */
  leave(): Promise<void>
}
