/** What skyblock's rules need from the other servers of a network. docs/network.md explains the scheme. */
import type { Player } from '../survival/index.ts'
import type { Person } from './ports.ts'

/** Someone online who can be told things, on this server or another. */
export type Listener = Person & Pick<Player, 'say' | 'translate'>

/** What one server at a time has the say over. */
export const matters = {
  record: ({ id }: { id: string }) => `record/${id}` as const,
  account: ({ id }: { id: string }) => `account/${id}` as const,
  world: ({ id }: { id: string }) => `world/${id}` as const,
  societyName: (foldedName: string) => `society/${foldedName}` as const,
}

export type Matter = ReturnType<(typeof matters)[keyof typeof matters]>

/** What a traveller is to do on an island that another server holds. With neither, they go to its spawn. */
export interface Purpose {
  readonly warp?: string
  readonly command?: string
  /** `/isadmin tp`, which asks for no access. */
  readonly asAdmin?: boolean
}

/** Sends a player to the server that was found. If that fails, they stay and are told. */
export type Passage = (player: Player, purpose?: Purpose) => void

export interface Network {
  /** False on a lobby server and on one that is draining, which put an empty island away at once. */
  readonly keepsIslands: boolean
  /** False where the lobby is a copy, in which nothing is saved. */
  readonly savesLobby: boolean
  decides(matter: Matter): boolean
  /** Calls back once this server has the say over all of them and has read what others did, or with false. */
  decide(all: readonly Matter[], then: (decides: boolean) => void): void
  /** Where the island runs, or is to run. Undefined if no server can take it. */
  locate(islandId: string, then: (where: 'here' | Passage | undefined) => void): void
  /** False if the lobby for them is this server's own. */
  leaveForLobby(player: Player): boolean
  /** Someone on another server. What they are told reaches them after what has happened by then. */
  listener(playerId: string): Listener | undefined
}

/** The part of the realm that these need. */
interface Realm {
  readonly network?: Network | undefined
  onlinePlayer(id: string): Player | undefined
}

export const listenerOf = (realm: Realm, playerId: string): Listener | undefined =>
  realm.onlinePlayer(playerId) ?? realm.network?.listener(playerId)

export const decides = ({ network }: Realm, matter: Matter): boolean => network?.decides(matter) ?? true

/**
 * For a check and the change that hangs on it. A lone server runs `then` at once. Otherwise it may run later, and must
 * check again what it relies on; if the other server does not give way, `busy` runs instead.
 */
export function decide({ network }: Realm, all: readonly Matter[], then: () => void, busy?: () => void): void {
  if (network) network.decide(all, (given) => (given ? then() : busy?.()))
  else then()
}

export const tellBusy = (asker: Pick<Player, 'say'>) => (): void => asker.say('bad', 'refusal-network-busy')
