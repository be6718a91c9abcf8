import type { NetworkControl, Notice, ServerListing } from '../../commands/index.ts'
import { type Listener, LOBBY_ID, type Matter, type Network, type Passage, type Storage } from '../../island/index.ts'
import type { LiveNode } from '../../storage/index.ts'
import type { Player } from '../../survival/index.ts'
import { type Clock, TICKS_PER_SECOND } from '../../world/index.ts'
import type { Checkpoints } from '../game/checkpoints.ts'
import type { DocumentStore } from '../game/documents.ts'
import type { Roster } from '../game/roster.ts'
import type { Tasks } from '../game/tasks.ts'
import type { Log } from '../log.ts'
import type { Operators } from '../operators.ts'
import type { Settings } from '../settings/index.ts'
import { Arrivals, sessionKey } from './arrivals.ts'
import { Courier } from './courier.ts'
import { Departures } from './departures.ts'
import { Exodus } from './exodus.ts'
import { Holds, type Tenure } from './holds.ts'
import { Lease } from './lease.ts'
import type { Letter } from './letters.ts'
import { ReservedMapIds } from './map-ids.ts'
import type { Membership } from './membership.ts'
import type { NodeGame } from './node-game.ts'
import { Placement } from './placement.ts'
import { Presence } from './presence.ts'
import { Replicas } from './replicas.ts'
import { Turns } from './turns.ts'

/** Beyond the lease of a node that may have died with the key. */
const PATIENCE_MS = 15_000

export interface NodeOptions {
  readonly membership: Membership
  readonly settings: Settings
  readonly storage: Storage
  readonly operators: Operators
  readonly checkpoints: Checkpoints
  readonly documents: DocumentStore
  readonly roster: Roster
  readonly tasks: Tasks
  readonly clock: Clock
  readonly log: Log
  logFailure(what: string, error: unknown): void
  /** The other nodes have ended this one, so it must stop and save nothing. */
  ended(): void
}

const idIn = (key: string) => key.slice(key.indexOf('/') + 1)

/** One server of a network: its parts, wired together. Call `attach` before the first tick. */
export class Node implements Network, NetworkControl {
  readonly lease: Lease
  readonly courier: Courier
  readonly presence: Presence
  readonly mapIds: ReservedMapIds
  arrivals!: Arrivals
  turns!: Turns
  private readonly holds: Holds
  private readonly placement: Placement
  private departures!: Departures
  private exodus!: Exodus
  private game!: NodeGame
  private ticks = 0

  constructor(private readonly options: NodeOptions) {
    const { membership, settings, checkpoints, roster } = options
    const { coordination, node } = membership
    const common = { ...options, id: node.id, coordination }
    const leaseMs = settings.cluster.leaseSeconds * 1000
    const whenSaved = (then: () => void) => checkpoints.whenSaved(then)
    const lease = (this.lease = new Lease({ ...common, leaseMs }))
    const holds = (this.holds = new Holds({ ...common, whenSaved, tenureOf: this.tenures(leaseMs + PATIENCE_MS) }))
    const replicas = new Replicas({
      ...options,
      directory: () => this.game.skyblock.directory,
      players: () => holds.known.filter((key) => key.startsWith(sessionKey(''))).map(idIn),
      isHere: (id) => holds.has(sessionKey(id)),
    })
    const lostTrack = () => presence.startOver()
    this.courier = new Courier({ ...common, holds, replicas, lostTrack, receive: (letter) => this.receive(letter) })
    const presence = (this.presence = new Presence(node.id, lease, roster, (to, letter) =>
      this.courier.send(to, letter),
    ))
    this.placement = new Placement({ ...common, lease, holds, presence, patienceMs: leaseMs + PATIENCE_MS })
    this.mapIds = new ReservedMapIds(coordination, options.tasks)
    if (membership.savesLobby) holds.take([LOBBY_ID], () => {})
  }

  attach(game: NodeGame): void {
    const { membership, settings, operators } = this.options
    const { coordination } = membership
    const { lease, holds, placement } = this
    const departures = (this.departures = new Departures(coordination, settings, game))
    const common = { coordination, lease, holds, placement, departures, game, lobbyNode: () => this.lobbyNode() }
    const proxied = settings.network.velocitySecret !== ''
    this.game = game
    this.arrivals = new Arrivals({ ...common, proxied, operatorLevelOf: (id) => operators.levelOf(id) })
    this.turns = new Turns(this, game)
    this.exodus = new Exodus(common)
    game.post.forward = (notice) => this.forward(notice)
    game.skyblock.travel.moved.on((_player, from, to) => (from && to) || this.presence.changed())
  }

  /** From now on it takes players. */
  open(port: number): void {
    const { node, publicPort, savesLobby } = this.options.membership
    this.lease.port = publicPort ?? port
    const copy =
      node.role === 'lobby' && !savesLobby ? ' Another server saves the lobby, so this one shows a copy.' : ''
    this.options.log.info(
      `In the network as ${node.name}, for ${node.role}. Clients are sent to ${node.host}:${this.lease.port}.${copy}`,
    )
    void this.answerBell()
  }

  /** Also while play is paused. */
  tick(): void {
    this.lease.tick()
    this.placement.tick()
    this.departures.tick()
    if (this.ticks++ % TICKS_PER_SECOND === 0 && !this.lease.lapsed) {
      this.exodus.sweep()
      this.mapIds.topUp()
    }
    this.presence.tick()
    this.holds.tick()
    this.courier.tick()
  }

  get keepsIslands(): boolean {
    return this.options.membership.node.role === 'islands' && !this.lease.draining
  }

  get savesLobby(): boolean {
    return this.options.membership.savesLobby
  }

  decides(matter: Matter): boolean {
    return this.holds.has(matter)
  }

  /** The keys stay for as long as `then` and what it has to look up take. */
  decide(all: readonly Matter[], then: (decides: boolean) => void): void {
    const { tasks } = this.options
    const run = (given: boolean) => (given ? tasks.within(() => then(true), this.holds.pin(all)) : then(false))
    this.holds.take(all, tasks.carry(run))
  }

  locate(islandId: string, then: (where: 'here' | Passage | undefined) => void): void {
    this.placement.locate(islandId, (where) => {
      if (typeof where !== 'object') return then(where)
      then((player, purpose) => this.departures.send(player, where, { to: islandId, ...purpose }))
    })
  }

  leaveForLobby(player: Player): boolean {
    const node = this.lobbyNode()
    if (node) this.departures.send(player, node, { to: LOBBY_ID })
    else this.departures.cancel(player)
    return node !== undefined
  }

  listener(playerId: string): Listener | undefined {
    const { id, name, language } = this.presence.of(playerId) ?? {}
    if (!id || !name || !language) return undefined
    const { post, realm } = this.game
    return {
      id,
      name,
      translate: (key, args) => realm.game.messages.format(language, key, args),
      say: (tone, key, args = {}, command) => post.send({ kind: 'line', to: [id], tone, key, args, command }),
    }
  }

  servers(): ServerListing[] {
    const { id: own } = this.options.membership.node
    const listed = this.lease.nodes.map(({ id, name, role, draining }) => {
      const state = !this.lease.reachable(id)
        ? 'silent'
        : (id === own ? this.lease.draining : draining)
          ? 'draining'
          : 'open'
      return { name, role, state, players: this.presence.countOn(id), isThis: id === own } as const
    })
    return listed.sort((a, b) => a.name.localeCompare(b.name))
  }

  drain(on: boolean): boolean {
    if (on && !this.placement.emptiest('lobby') && !this.placement.emptiest('islands')) return false
    this.lease.draining = on
    return true
  }

  /** Until the database is closed. */
  private async answerBell(): Promise<void> {
    try {
      for (;;) if (await this.options.membership.coordination.bell()) this.courier.ring()
    } catch {
      // The courier also polls.
    }
  }

  private lobbyNode(): LiveNode | undefined {
    const isLobby = this.options.membership.node.role === 'lobby' && !this.lease.draining
    return isLobby ? undefined : this.placement.emptiest('lobby')
  }

  private tenures(patienceMs: number): (key: string) => Tenure {
    const shared = { asks: true, patienceMs }
    const kinds: Record<string, Tenure> = {
      [LOBBY_ID]: { asks: false, patienceMs: Infinity, inUse: () => true },
      world: { asks: false, patienceMs, inUse: (key) => this.game.skyblock.loaded.needs(idIn(key)) },
      session: {
        ...shared,
        inUse: (key) => this.arrivals.hasSession(idIn(key)),
        wanted: (key) => this.arrivals.hasSession(idIn(key)) && this.game.sessions.oust(idIn(key)),
      },
    }
    return (key) => kinds[key.split('/', 1)[0]!] ?? shared
  }

  /** What is addressed to someone waits for a save, so that they find things as it says. */
  private forward(notice: Notice): void {
    const letter = { kind: 'notice', notice } as const
    if (notice.kind === 'broadcast')
      return this.courier.send(
        this.lease.others.map(({ id }) => id),
        letter,
      )
    const nodes = () => [...new Set(notice.to.flatMap((id) => this.presence.of(id)?.nodeId ?? []))]
    if (nodes().length > 0) this.options.checkpoints.whenSaved(() => this.courier.send(nodes(), letter))
  }

  private receive(letter: Letter): void {
    try {
      if (letter.kind === 'presence') this.presence.take(letter)
      else if (letter.kind === 'hello') this.presence.tellAll([letter.from])
      else if (letter.kind === 'notice') this.game.post.deliver(letter.notice)
    } catch (error) {
      this.options.logFailure("Could not use another server's message", error)
    }
  }
}
