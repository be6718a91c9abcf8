import type { Identity, Listed, ListEntry, ListName } from '../../commands/index.ts'

/** How a list tells its entries apart: by id, and those that have none yet by name in any letter case. */
export const keyOf = ({ id, name }: Listed): string => id ?? name.toLowerCase()

/**
 * Where bans, the whitelist and mutes are kept. Reads come from memory, and leave out what has expired. A change shows
 * in them once its promise resolves; one that cannot be kept rejects and does not happen.
 */
export interface PlayerLists {
  readonly whitelistOn: boolean
  entries(list: ListName): readonly ListEntry[]
  get(list: ListName, key: string): ListEntry | undefined
  /** In any letter case. Several accounts may have had one name. */
  named(list: ListName, name: string): readonly ListEntry[]

  /** Replaces an entry with the same key. */
  put(list: ListName, entry: ListEntry): Promise<void>
  remove(list: ListName, keys: readonly string[]): Promise<void>
  /** Gives the entry that has only this name its player's id. */
  bind(list: ListName, who: Identity): Promise<void>
  turnWhitelist(on: boolean): Promise<void>
  /** Takes up what was changed from outside. */
  reload(): Promise<void>
}
