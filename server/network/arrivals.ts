import { playerSender } from '../../commands/index.ts'
import { ADMIN_LEVEL, denialOf, type IslandRecord, isOnTeam, LOBBY_ID, type Place } from '../../island/index.ts'
import type { Coordination, LiveNode } from '../../storage/index.ts'
import type { Player, PlayerClient } from '../../survival/index.ts'
import type { Reception } from '../game/sessions.ts'
import type { Departures } from './departures.ts'
import { type Errand, errandSchema, hashOf, newErrand } from './errand.ts'
import type { Holds } from './holds.ts'
import type { NodeGame } from './node-game.ts'
import type { Placement } from './placement.ts'

/** After this many servers have passed a client on, the next one keeps it, in its own lobby if need be. */
const MAX_PASSED = 3

export const sessionKey = (playerId: string): string => `session/${playerId}`

export interface ArrivalOptions {
  readonly coordination: Coordination
  readonly holds: Holds
  readonly placement: Placement
  readonly departures: Departures
  readonly game: NodeGame
  readonly proxied: boolean
  operatorLevelOf(playerId: string): number
  /** Undefined if this node's own lobby is the one for them. */
  lobbyNode(): LiveNode | undefined
}

/** Checks tickets, takes sessions over from other nodes, and passes on the clients that belong elsewhere. */
export class Arrivals implements Reception {
  /** Of the clients whose session this node holds. */
  private readonly errands = new WeakMap<PlayerClient, Errand>()

  constructor(private readonly options: ArrivalOptions) {}

  hasSession(playerId: string): boolean {
    const { roster, sessions } = this.options.game
    const client = sessions.joiningAs(playerId)
    return roster.byId(playerId) !== undefined || (client !== undefined && this.errands.has(client))
  }

  /** A proxy keeps no cookie for us, but it has vouched for the player, so any ticket of theirs for this node counts. */
  admit(client: PlayerClient, then: () => void): void {
    const { coordination, game, proxied } = this.options
    const { profile, ticket } = client
    if (!proxied && ticket === undefined) return this.takeSession(client, newErrand({ fresh: true }), then)
    game.realm.whenDone(coordination.redeemTicket(profile.id, proxied ? undefined : hashOf(ticket!)), (outcome) => {
      if (!outcome.ok) return game.sessions.refuse(client, 'kick-network-unavailable')
      if (outcome.value || proxied)
        return this.takeSession(client, errandSchema.safeParse(outcome.value).data ?? newErrand({ fresh: true }), then)
      game.realm.audit(`${profile.name} was turned away: their ticket is unknown, used or too old`)
      game.sessions.refuse(client, 'kick-bad-ticket')
    })
  }

  findPlace(client: PlayerClient, then: (place: Place) => void): void {
    const { directory, travel } = this.options.game.skyblock
    const { to } = this.errands.get(client)!
    if (to === LOBBY_ID) return this.toLobby(client, then)
    if (to === undefined) return this.toIsland(client, travel.loginIsland(client.profile.id), then)
    directory.findById(to, (found) => this.toIsland(client, typeof found === 'string' ? undefined : found, then))
  }

  isNewcomer(client: PlayerClient): boolean {
    return this.errands.get(client)!.fresh
  }

  welcome(player: Player): void {
    const { skyblock, commands } = this.options.game
    const { to, warp, command, fresh, bypass, channel, lines } = this.errands.get(player.client)!
    const island = skyblock.loaded.of(player.world)
    const team = channel === undefined ? undefined : skyblock.directory.byId(channel)
    if (bypass) skyblock.bypass.set(player, true)
    if (team && isOnTeam(team, player.id)) skyblock.teams.chat.turnOn(player, team)
    if (fresh) return skyblock.travel.greet(player)
    for (const line of lines) player.client.showMessage(line)
    if (!island && to !== undefined && to !== LOBBY_ID) player.say('bad', 'home-failed')
    if (island && warp !== undefined) skyblock.warps.goTo(player, island.record, warp)
    if (island && command !== undefined) commands.run(playerSender(player), command)
  }

  private takeSession(client: PlayerClient, errand: Errand, then: () => void): void {
    this.options.holds.take([sessionKey(client.profile.id)], (held) => {
      if (!held) return this.options.game.sessions.refuse(client, 'kick-network-unavailable')
      this.errands.set(client, errand)
      then()
    })
  }

  private toIsland(client: PlayerClient, record: IslandRecord | undefined, then: (place: Place) => void): void {
    const { placement, game } = this.options
    const errand = this.errands.get(client)!
    if (!record || !this.mayEnter(client, record)) return this.toLobby(client, then)
    const found = (where: 'here' | LiveNode | undefined) => {
      if (where === 'here') {
        return game.skyblock.loaded.load(record, (island) =>
          island && this.mayEnter(client, island.record) ? then(island.home) : this.toLobby(client, then),
        )
      }
      if (where) this.passOn(client, where, { to: record.id }, then)
      else this.toLobby(client, then)
    }
    placement.locate(record.id, found, errand.to !== undefined)
  }

  private toLobby(client: PlayerClient, then: (place: Place) => void): void {
    const node = this.options.lobbyNode()
    if (node) this.passOn(client, node, { to: LOBBY_ID }, then)
    else then(this.options.game.skyblock.lobby)
  }

  private mayEnter(client: PlayerClient, record: IslandRecord): boolean {
    const { id } = client.profile
    const { asAdmin, bypass } = this.errands.get(client)!
    const passes = (asAdmin || (bypass && record.kind === 'player')) && this.options.operatorLevelOf(id) >= ADMIN_LEVEL
    return record.status === 'ready' && (passes || !denialOf(record, id))
  }

  private passOn(client: PlayerClient, node: LiveNode, goal: { to: string }, then: (place: Place) => void): void {
    const { departures, game } = this.options
    const errand = this.errands.get(client)!
    const stay = () => then(game.skyblock.lobby)
    if (errand.passed >= MAX_PASSED) return stay()
    if (game.sessions.joiningAs(client.profile.id) !== client) return
    departures.passOn(client, node, { ...errand, ...goal, passed: errand.passed + 1 }, (issued) => {
      if (!issued) stay()
      return issued && game.sessions.forget(client)
    })
  }
}
