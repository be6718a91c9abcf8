import type { Coordination, LiveNode } from '../../storage/index.ts'
import type { Player, PlayerClient } from '../../survival/index.ts'
import type { Settings } from '../settings/index.ts'
import { asJson, type Errand, hashOf, newErrand, newSecret } from './errand.ts'
import type { NodeGame } from './node-game.ts'

/** A proxy that cannot reach the other server says nothing to this one. */
const PROXY_PATIENCE_MS = 15_000

interface Trip {
  readonly to: LiveNode
  readonly errand: Partial<Errand>
  underWay?: true
}

/** Sends clients to other nodes. The session ends here first, and the other node gets it once that is saved. */
export class Departures {
  private readonly trips = new Map<Player, Trip>()
  private readonly arrivedAt = new WeakMap<Player, number>()
  /** Clients that the proxy has been asked to move, with when. */
  private readonly handedOver = new Map<PlayerClient, number>()

  constructor(
    private readonly coordination: Coordination,
    private readonly settings: Settings,
    private readonly game: NodeGame,
  ) {
    const { travel, joined } = game.skyblock
    joined.on((player) => this.arrivedAt.set(player, game.realm.clock.now()))
    travel.moved.on((player) => this.cancel(player))
  }

  private get proxied(): boolean {
    return this.settings.network.velocitySecret !== ''
  }

  isLeaving(player: Player): boolean {
    return this.trips.has(player)
  }

  cancel(player: Player): void {
    this.trips.delete(player)
  }

  /** After the pause between hops. It takes the place of an earlier trip, and a journey on this node calls it off. */
  send(player: Player, to: LiveNode, errand: Partial<Errand>): void {
    this.trips.set(player, { to, errand })
    const seconds = Math.ceil(this.waitOf(player) / 1000)
    if (seconds > 1) player.say('hint', 'network-hop-wait', { seconds })
  }

  /** For a client that is in no world. `then` is told whether it may go, and answers whether it still should. */
  passOn(client: PlayerClient, to: LiveNode, errand: Errand, then: (issued: boolean) => boolean): void {
    const { realm } = this.game
    const ticket = newSecret()
    const validMs = Math.round(this.settings.cluster.ticketSeconds * 1000)
    const issued = { playerId: client.profile.id, nodeId: to.id, hash: hashOf(ticket), errand: asJson(errand), validMs }
    realm.whenDone(this.coordination.issueTicket(issued), (outcome) => {
      if (!outcome.ok)
        realm.warn(`Could not send ${client.profile.name} to ${to.name}. ${(outcome.error as Error).message}`)
      if (!then(outcome.ok) || !outcome.ok) return
      realm.audit(`${client.profile.name} goes to ${to.name}`)
      if (!this.proxied) return client.transfer({ host: to.host, port: to.port, ticket })
      client.connectTo(to.name)
      this.handedOver.set(client, realm.clock.now())
    })
  }

  tick(): void {
    for (const [player, trip] of this.trips) if (!trip.underWay && this.waitOf(player) <= 0) this.setOff(player, trip)
    for (const [client, at] of this.handedOver) {
      if (client.connected && this.game.realm.clock.now() - at < PROXY_PATIENCE_MS) continue
      this.handedOver.delete(client)
      this.game.sessions.refuse(client, 'protocol-not-moved')
    }
  }

  /** Each transfer repeats the check with Mojang, which a proxy does once. */
  private waitOf(player: Player): number {
    const pause = this.proxied ? 0 : this.settings.cluster.hopSeconds * 1000
    return pause - Math.abs(this.game.realm.clock.now() - (this.arrivedAt.get(player) ?? 0))
  }

  private setOff(player: Player, trip: Trip): void {
    const { skyblock, sessions } = this.game
    const luggage = {
      bypass: skyblock.bypass.isOn(player),
      channel: skyblock.chat.channels.get(player)?.name,
      lines: this.proxied ? [] : player.lastTold.recent(),
    }
    trip.underWay = true
    this.passOn(player.client, trip.to, newErrand({ ...luggage, ...trip.errand }), (issued) => {
      if (this.trips.get(player) !== trip) return false
      this.trips.delete(player)
      if (!issued) player.say('bad', 'network-hop-failed')
      // A fight may have begun during the pause.
      const goes = issued && (trip.errand.to === 'lobby' || !skyblock.combat.stops(player))
      if (goes) sessions.handOver(player)
      return goes
    })
  }
}
