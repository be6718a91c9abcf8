/** The public API. It imports nothing, so that its declarations stand alone; docs/api.md explains it. */

/** One text for everyone, or one for each language. It is never read as markup, and is cut at 4,096 characters. */
export type Text = string | { readonly en: string; readonly pl: string }

export interface Person {
  /** The account's UUID. */
  readonly id: string
  readonly name: string
}

export interface Player extends Person {
  readonly online: boolean
  readonly coins: number
}

/** An island as it was at one moment. */
export interface Island {
  readonly id: string
  readonly kind: 'player' | 'society'
  readonly name: string
  readonly owner: Person
  /** The owner first. */
  readonly team: readonly Person[]
  readonly access: 'private' | 'public' | 'whitelist'
  readonly level: number
  readonly points: number
  readonly bank: { readonly coins: number; readonly crystals: number }
}

/** Listeners are called just after the tick in which it happened. Nothing can be cancelled. */
export interface Events {
  playerJoined: { readonly player: Person }
  playerLeft: { readonly player: Person }
  islandCreated: { readonly island: Island }
  islandDeleted: { readonly island: Island }
  /** What quests count: `deed` is such as `mine`, `craft`, `kill` or `sell`, and `what` the block, item or mob. */
  deed: { readonly player: Person; readonly deed: string; readonly what: string; readonly count: number }
}

export interface CommandCall {
  /** Undefined for the console and RCON. */
  readonly player: Person | undefined
  /** The words after the command's name, from its first 256 characters. */
  readonly args: readonly string[]
  /** Tells the sender, in their language. */
  readonly reply: (text: Text) => void
}

export interface Command {
  /** Up to 32 lower-case letters, digits, `-` and `_`. */
  readonly name: string
  /** Shown by `/help`. */
  readonly summary: Text
  /** What `/help` calls the words after the name. Without it the command takes none. */
  readonly argument?: Text
  /** The operator level that it takes, from 0 (anyone, the default) to 4. */
  readonly level?: number
  readonly run: (call: CommandCall) => unknown
}

export type Payment =
  | { readonly ok: true; readonly balance: number }
  | { readonly ok: false; readonly reason: 'unknown-player' | 'not-enough-coins' | 'wallet-full' }

/** Promises reject for a bad argument, for saved data that cannot be read, and once the server has stopped. */
export interface Wyspa {
  /** The host is empty for all addresses. */
  readonly address: { readonly host: string; readonly port: number }
  readonly players: {
    readonly online: () => Person[]
    /** Anyone who has played here, by name in any letter case. */
    readonly find: (name: string) => Promise<Player | undefined>
    /** False if they are not online. */
    readonly tell: (name: string, text: Text) => boolean
  }
  readonly islands: {
    /** The island whose team that player is on. */
    readonly of: (playerName: string) => Promise<Island | undefined>
    /** The ranking's first rows: 10, or up to 1,000. */
    readonly top: (limit?: number) => Promise<Island[]>
  }
  /** Returns a function that ends the listening. */
  readonly on: <Name extends keyof Events>(name: Name, listener: (event: Events[Name]) => unknown) => () => void
  /** Throws if the name is taken. Returns a function that removes the command. */
  readonly addCommand: (command: Command) => () => void
  /** Makes coins in a player's wallet, online or not, and resolves once that is on disk. `note` goes in the ledger. */
  readonly pay: (playerName: string, coins: number, note?: string) => Promise<Payment>
  /** Takes coins from it in the same way: all of them or none. */
  readonly charge: (playerName: string, coins: number, note?: string) => Promise<Payment>
  /** Runs a console line, and resolves to its replies. */
  readonly runCommand: (line: string) => Promise<string[]>
  readonly log: (message: string) => void
  /** Disconnects everyone and saves. Rejects if the last save fails. */
  readonly stop: () => Promise<void>
}

/** The default export of a file that `config.yml` lists. A function that it returns is called as the server stops. */
export type Module = (wyspa: Wyspa) => void | Cleanup | Promise<void | Cleanup>
export type Cleanup = () => unknown

export interface Server extends Wyspa {
  /** Undefined unless `web.enabled` is set. */
  readonly webPort: number | undefined
  /** Settles when the server has stopped, by `stop` or by an operator. */
  readonly stopped: Promise<void>
}

/** Like the flags of `wyspa start`, they beat `WYSPA_*` variables and the folder's files. */
export interface StartOptions {
  /** Where settings and saves are kept: `run` by default. */
  readonly dir?: string
  readonly host?: string
  /** 0 picks a free one. */
  readonly port?: number
  /** Accounts are not checked, so anyone can take any name. */
  readonly offline?: boolean
  /** Gets the log instead of standard output. */
  readonly log?: (entry: { readonly level: 'info' | 'warn' | 'error'; readonly message: string }) => void
}
