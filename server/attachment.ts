import type { Messages } from '../data/index.ts'
import type { Storage } from '../island/index.ts'
import type { RunningGame } from './game/assemble.ts'
import type { Log } from './log.ts'
import type { Settings } from './settings/index.ts'

/** What the things that run beside the game get of it. */
export interface Hosting {
  readonly settings: Settings
  readonly log: Log
  readonly messages: Messages
  readonly storage: Storage
  readonly game: RunningGame
}

/** Something that runs beside the game, such as RCON. The server closes it before the database. */
export interface Attachment {
  /** If it listens. */
  readonly port?: number
  close(): Promise<void>
}

/** Undefined if the settings turn it off. A rejection stops the start. */
export type Attach = (hosting: Hosting) => Promise<Attachment | undefined>
