import type { Logger } from 'pino'
import type { Messages } from '../data/index.ts'
import type { PlayerClient, Profile } from '../survival/ports.ts'
import type { Text } from '../world/ports.ts'

export interface Limits {
  /** Open sockets of any kind. */
  connections: number
  /** Loopback addresses are exempt. */
  connectionsPerAddress: number
  /** Sustained; four seconds' worth may come at once. */
  packetsPerSecond: number
  /** From connecting to the end of configuration. */
  loginSeconds: number
  /** Output that a client has not read yet. */
  unsentBytes: number
}

export interface ListenOptions {
  host: string
  /** 0 picks a free port. */
  port: number
  onlineMode: boolean
  /** The base URL, to which `/session/minecraft/hasJoined` is added. */
  sessionServer: string
  /** Lets in only logins that a Velocity proxy has signed with this secret. `onlineMode` is then the proxy's affair. */
  velocitySecret?: string
  /** Packets of at least this many bytes are deflated. Negative turns compression off. */
  compressionThreshold: number
  /** In chunks. */
  viewDistance: number
  /** Only shown; `GameHost.admit` enforces it. */
  maxPlayers: number
  limits: Limits
  /** Where each connection's packets are written, if anywhere. */
  recordDir?: string
  messages: Messages
  log: Logger
}

export interface ServerStatus {
  motd: string
  online: number
  sample: readonly { id: string; name: string }[]
  /** A 64 x 64 PNG. Left out if it does not fit in the answer, at about 22 kB. */
  icon?: Buffer
}

/** Registry, then tag, then the tag's members with nested tags flattened. All ids are short. */
export type Tags = ReadonlyMap<string, ReadonlyMap<string, Iterable<string>>>

/** What the network needs from the game. These are called between ticks. */
export interface GameHost {
  status(): ServerStatus
  /** A refusal, or undefined to let the player log in. An admitted player may still leave before `join`. */
  admit(profile: Profile): Text | undefined
  /** The same object until packs are reloaded. */
  tags(): Tags
  /** Configuration is done. The game answers with `enterWorld` or `kick`, now or some ticks later. */
  join(client: PlayerClient): void
}

export interface Listener {
  port: number
  /** Stops listening and disconnects whoever is left. Resolves within about two seconds. */
  close(): Promise<void>
}
