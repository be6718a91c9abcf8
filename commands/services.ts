import type { JsonObject, MessageArgs } from '../data/index.ts'
import type { Skyblock } from '../island/index.ts'
import type { Arenas, Pang } from '../minigames/index.ts'
import type { PackProblem } from '../recipes/index.ts'
import type { Game, GameRules, Player, Tone } from '../survival/index.ts'
import type { Text, World } from '../world/index.ts'

/** A player who may be offline. */
export interface Identity {
  readonly id: string
  readonly name: string
}

export type OperatorChange = { ok: true; changed: boolean } | { ok: false; problem: string }

export type ListName = 'bans' | 'whitelist' | 'mutes'

/** In online mode, someone who was listed before they ever came has no id until their first login. */
export interface Listed {
  readonly id?: string | undefined
  readonly name: string
}

/** The details are those of bans and mutes. Times are milliseconds since 1970. */
export interface ListEntry extends Listed {
  readonly created?: number | undefined
  /** The name of whoever made it. */
  readonly source?: string | undefined
  readonly expires?: number | undefined
  readonly reason?: string | undefined
}

/** The problem is in English. */
export type ListChange = { ok: true } | { ok: false; problem: string }

/** One end of a private message. The console has no id. */
export type Correspondent = Listed

/** What is to reach players wherever they are. It is plain JSON, and `to` holds their ids. */
export type Notice =
  | { readonly kind: 'broadcast'; readonly text: Text }
  | ({ readonly to: readonly string[] } & (
      | {
          readonly kind: 'line'
          readonly tone: Tone
          readonly key: string
          readonly args: MessageArgs
          readonly command?: string | undefined
        }
      | { readonly kind: 'whisper'; readonly from: Correspondent; readonly message: string }
      | { readonly kind: 'kick'; readonly reason: Text }
    ))

export interface ServerListing {
  readonly name: string
  readonly role: 'lobby' | 'islands'
  readonly state: 'open' | 'draining' | 'silent'
  readonly players: number
  readonly isThis: boolean
}

export interface NetworkControl {
  servers(): readonly ServerListing[]
  /** Of this server. False if no other could take its players. */
  drain(on: boolean): boolean
}

export type PackPosition = 'first' | 'last' | { before: string } | { after: string }

/** After `ok` the game's data is new, whatever `problems` single files had. Otherwise nothing changed. */
export type PackChange =
  | { readonly ok: true; readonly problems: readonly PackProblem[] }
  | { readonly ok: false; readonly reason: 'failed'; readonly problems: readonly PackProblem[] }
  | { readonly ok: false; readonly reason: 'busy' }
  | {
      readonly ok: false
      readonly reason: 'unknown-pack' | 'already-enabled' | 'not-enabled' | 'always-on'
      readonly name: string
    }

/** The last `samples` ticks. A tick's time leaves out the wait for the next. */
export interface TickFigures {
  /** Ticks since the start. */
  readonly total: number
  readonly samples: number
  /** Ticks a second, 20 at most. */
  readonly tps: number
  readonly meanMs: number
  readonly medianMs: number
  readonly p95Ms: number
  readonly p99Ms: number
  readonly maxMs: number
}

/** What commands act on. */
export interface Services {
  readonly game: Game
  readonly skyblock: Skyblock
  readonly pang: Pang
  readonly arenas: Arenas
  readonly players: {
    all(): Iterable<Player>
    /** Those who play in the other processes of a network. */
    elsewhere(): readonly Identity[]
    /** Someone online, in any letter case. */
    named(name: string): Player | undefined
    /** Also finds those offline who have played here, or any valid name in offline mode. Calls back on a later tick. */
    lookUp(name: string, then: (found: Identity | undefined) => void): void
  }
  /** A change also updates the player's level and command tree. */
  readonly operators: {
    list(): readonly Identity[]
    grant(who: Identity): OperatorChange
    revoke(id: string): OperatorChange
  }
  /** Changes call back in a later tick, once they are kept and whoever they shut out has been kicked. */
  readonly moderation: {
    readonly whitelistOn: boolean
    entries(list: ListName): readonly ListEntry[]
    entryOf(list: ListName, who: Listed): ListEntry | undefined
    /** Replaces the player's entry, if they have one. */
    put(list: ListName, entry: ListEntry, then: (change: ListChange) => void): void
    remove(list: ListName, who: Listed, then: (change: ListChange | 'absent') => void): void
    turnWhitelist(on: boolean, then: (change: ListChange) => void): void
    reload(then: (change: ListChange) => void): void
    /** False for a muted player, who has then been told so. */
    mayChat(player: Player): boolean
  }
  readonly post: {
    send(notice: Notice): void
    showWhisper(player: Player, way: 'outgoing', other: Correspondent, message: string): void
    /** With whom they last exchanged a private message since they joined. */
    correspondentOf(player: Player): Correspondent | undefined
  }
  /** Undefined on a lone server. */
  readonly network: NetworkControl | undefined
  readonly gameRules: GameRules
  /** Changes call back in a later tick, in which the game has begun to use the new data. */
  readonly packs: {
    /** Enabled packs in load order, then the others. */
    list(): readonly { name: string; enabled: boolean }[]
    reload(then: (change: PackChange) => void): void
    enable(name: string, position: PackPosition | undefined, then: (change: PackChange) => void): void
    disable(name: string, then: (change: PackChange) => void): void
  }
  /** Also reads the messages again. If it returns problems, in English, nothing changed. */
  reloadProgression(): readonly string[]
  readonly control: {
    stop(): void
    /** Calls back once everything is on disk. */
    saveAll(then: () => void): void
    sprint(ticks: number, then: (report: { ticks: number; ms: number }) => void): void
    /** False if no sprint was running. */
    stopSprint(): boolean
    isSprinting(): boolean
  }
  readonly timings: {
    recent(): TickFigures
    /** Milliseconds a tick, lately. */
    costOf(world: World): number
  }
  /** The spelling in which equal items stack, or why clients could not be shown these components, in English. */
  canonicalComponents(
    components: JsonObject,
    item: string,
  ): { ok: true; components: JsonObject } | { ok: false; problem: string }
  /** Of this server. */
  readonly maxPlayers: number
  /** The most blocks that one `/fill` may cover. */
  readonly fillLimit: number
  /** Logs what an operator did. */
  audit(line: string): void
}
