import { type Island, LOBBY_ID } from '../../island/index.ts'
import type { LiveNode } from '../../storage/index.ts'
import type { Player } from '../../survival/index.ts'
import type { Departures } from './departures.ts'
import type { Lease } from './lease.ts'
import type { NodeGame } from './node-game.ts'
import type { Placement } from './placement.ts'

/** Players that a draining node sends off in a second, not counting those who share an island with one of them. */
const PER_SECOND = 20

export interface ExodusOptions {
  readonly lease: Lease
  readonly placement: Placement
  readonly departures: Departures
  readonly game: NodeGame
  lobbyNode(): LiveNode | undefined
}

/** Moves on those who should not stay: everyone if the node is draining, and whoever has ended up in a copy of the lobby. */
export class Exodus {
  private drained = false

  constructor(private readonly options: ExodusOptions) {}

  /** Call once a second. */
  sweep(): void {
    const { lease, departures, game } = this.options
    const coming = new Map<string, number>()
    const send = (players: readonly Player[], node: LiveNode | undefined, to: string | undefined) => {
      if (!node) return
      for (const player of players.filter((each) => !departures.isLeaving(each))) {
        if (lease.draining) player.say('hint', 'network-draining')
        departures.send(player, node, { to })
      }
      coming.set(node.id, (coming.get(node.id) ?? 0) + players.length)
    }
    const emptiest = (role: LiveNode['role']) => this.options.placement.emptiest(role, ({ id }) => coming.get(id) ?? 0)
    const due = [...game.roster.all()].filter((player) => lease.draining || this.isIdleInLobby(player))
    for (const player of due.slice(0, PER_SECOND)) {
      if (departures.isLeaving(player)) continue
      const island: Island | undefined = game.skyblock.loaded.of(player.world)
      const host = island && emptiest('islands')
      if (island && host) send([...new Set([player, ...game.skyblock.playersIn(island)])], host, island.record.id)
      else if (lease.draining) send([player], emptiest('lobby') ?? emptiest('islands'), LOBBY_ID)
      else send([player], this.options.lobbyNode(), LOBBY_ID)
    }
    this.noteDrained()
  }

  /** Not while they wait for an island or play Pang. */
  private isIdleInLobby({ world, away, ownGameMode }: Player): boolean {
    const { skyblock } = this.options.game
    return world === skyblock.lobby.world && !away && !ownGameMode && this.options.lobbyNode() !== undefined
  }

  private noteDrained(): void {
    const { roster, skyblock, realm } = this.options.game
    const { loaded } = skyblock
    const drained = this.options.lease.draining && roster.size === 0 && !loaded.busy && [...loaded.all()].length === 0
    if (drained && !this.drained) realm.audit('Drained: no player or island is left here, so the server can be stopped')
    this.drained = drained
  }
}
