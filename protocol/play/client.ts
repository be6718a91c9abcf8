import { fullId } from '../../data/index.ts'
import type {
  Arrival,
  BookListing,
  BookSettings,
  Border,
  BossBar,
  ClientOptions,
  CommandNode,
  GameData,
  Hand,
  Intent,
  ListedPlayer,
  MapUpdate,
  Offers,
  PlayerClient,
  PlayerStatus,
  Profile,
  SidebarView,
  Suggestions,
  Transfer,
  WindowValue,
} from '../../survival/ports.ts'
import type { BlockPos, Point, Pose, Slot, Text, WorldEvent } from '../../world/ports.ts'
import type { Connection } from '../connection.ts'
import type { FrontEnd } from '../front-end.ts'
import type { Tags } from '../options.ts'
import type { Preferences } from '../preferences.ts'
import { encode } from '../wire/codec.ts'
import { frame } from '../wire/frames.ts'
import { encodeText } from '../wire/text.ts'
import { NOWHERE, sendLogin, sendReadiness, sendRespawn, sendSpawn, sendSurroundings } from './arrival.ts'
import { encodeBorder } from './border.ts'
import { sendConnect, sendTransfer } from './departure.ts'
import { EntityLinks } from './entity-links.ts'
import { concerns } from './events.ts'
import { encodeMap } from './maps.ts'
import { NoPushing } from './no-pushing.ts'
import { Overlays } from './overlays.ts'
import { OwnTraits } from './own-traits.ts'
import { receive } from './receive.ts'
import { encodeBookEntries, encodeGhost, type BookEntries } from './recipes.ts'
import { Session } from './session.ts'
import { TimeSync } from './time-sync.ts'
import { WeatherSync } from './weather-sync.ts'

const MAX_SUGGESTIONS = 1000
/** A moving picture is compressed 20 times a second. */
const FASTEST_DEFLATE = 1

/** The game's side of a connection in the play state. Everything it is told waits for `flush`. */
export class NetworkClient implements PlayerClient {
  private readonly session: Session
  private readonly time: TimeSync
  private readonly weather: WeatherSync
  private readonly links: EntityLinks
  private readonly ownTraits: OwnTraits
  private readonly overlays: Overlays
  private readonly noPushing: NoPushing
  private arrival: Arrival | undefined
  /** It has had a login packet that leads to no world. */
  private passingThrough = false

  constructor(
    private readonly connection: Connection,
    private readonly frontEnd: FrontEnd,
    readonly profile: Profile,
    preferences: Preferences,
    tags: Tags,
  ) {
    this.session = new Session(connection, frontEnd, preferences, tags)
    this.time = new TimeSync(connection)
    this.weather = new WeatherSync(connection)
    this.links = new EntityLinks(connection)
    this.ownTraits = new OwnTraits(connection)
    this.overlays = new Overlays(connection)
    this.noPushing = new NoPushing(connection, profile.name)
    connection.enterPlay((name, reader) => receive(this.session, name, reader))
  }

  get options(): ClientOptions {
    return this.session.preferences.options
  }

  get latency(): number {
    return this.connection.keepAlive.latency
  }

  get connected(): boolean {
    return this.connection.open
  }

  get behind(): boolean {
    return this.session.pacer.behind
  }

  get address(): string {
    return this.connection.address
  }

  get transferred(): boolean {
    return this.connection.transferred
  }

  get ticket(): string | undefined {
    return this.connection.ticket
  }

  nextIntent(): Intent | undefined {
    try {
      return this.session.inbox.take()
    } catch (error) {
      this.connection.fail(error)
      return undefined
    }
  }

  enterWorld(arrival: Arrival): void {
    this.essential(() => {
      const { connection, session } = this
      const { world } = arrival
      if (this.passingThrough) return connection.refuse('protocol-not-moved')
      this.acknowledge()
      if (this.arrival) sendRespawn(connection, arrival)
      else sendLogin(connection, arrival, this.frontEnd.options)
      this.arrival = arrival
      this.links.enter(arrival.entityId)
      sendSurroundings(connection, arrival)
      this.time.send(world)
      this.weather.enter(world.weather)
      this.introducePlayer(arrival)
      session.chunks.enter(world, arrival.pose)
      this.overlays.hide(arrival.bare ?? false)
    })
  }

  ride(entityId: number): void {
    this.essential(() =>
      this.connection.send('play/set_passengers', { entityId, passengers: [this.arrival!.entityId] }),
    )
  }

  correctVehicle({ x, y, z, yaw, pitch }: Pose): void {
    this.essential(() => this.connection.send('play/vehicle_move', { x, y, z, yaw, pitch }))
  }

  respawn(pose: Pose, status: PlayerStatus): void {
    this.essential(() => {
      const arrival = { ...this.arrival!, pose, status }
      this.links.standUp()
      sendRespawn(this.connection, arrival)
      this.introducePlayer(arrival)
      this.links.respawned()
      this.session.chunks.follow(pose)
    })
  }

  showDeath(message: Text): void {
    this.attempt(() => {
      this.connection.send('play/death_combat_event', {
        playerId: this.arrival!.entityId,
        message: encodeText(message),
      })
    })
  }

  push(velocity: Point): void {
    this.attempt(() => this.connection.send('play/entity_velocity', { entityId: this.arrival!.entityId, velocity }))
  }

  showFlinch(yaw: number): void {
    this.attempt(() => this.connection.send('play/hurt_animation', { entityId: this.arrival!.entityId, yaw }))
  }

  showCooldown(item: string, cooldownTicks: number): void {
    this.attempt(() => this.connection.send('play/set_cooldown', { cooldownGroup: fullId(item), cooldownTicks }))
  }

  showBorder(border: Border | undefined): void {
    if (!this.arrival?.bare) this.attempt(() => this.connection.sendPacket(encodeBorder(border)))
  }

  showSpawn(spawn: BlockPos): void {
    if (!this.arrival) return
    const arrival = (this.arrival = { ...this.arrival, spawn })
    this.attempt(() => sendSpawn(this.connection, arrival))
  }

  teleport(pose: Pose): void {
    this.essential(() => {
      this.links.standUp()
      this.sendPosition(pose)
      this.session.chunks.follow(pose)
    })
  }

  follow(position: Point): void {
    this.essential(() => this.session.chunks.follow(position))
  }

  hasChunk(chunkX: number, chunkZ: number): boolean {
    return this.session.chunks.has(chunkX, chunkZ)
  }

  see(event: WorldEvent): void {
    const { arrival, links } = this
    if (!arrival || !concerns(event, this.session.chunks, arrival.entityId)) return
    this.attempt(() => {
      if (event.kind === 'entityTraits' && event.entity.id === arrival.entityId)
        return this.ownTraits.show(event.entity)
      if (links.withholds(event)) return
      this.connection.sendFrames(this.frontEnd.frames.event(event, arrival.world))
      links.sent(event)
      if (event.kind === 'entityCue' && event.cue === 'finishUsing' && event.id === arrival.entityId) {
        this.session.finishedUsing()
      }
    })
  }

  showStatus(status: PlayerStatus, force = false): void {
    if (force) this.session.status.believed = {}
    this.attempt(() => this.session.status.show(status))
  }

  openWindow(menu: string, title: Text): void {
    this.essential(() => this.session.windows.open(menu, title))
  }

  closeWindow(): void {
    this.essential(() => this.session.windows.close())
  }

  showSlots(slots: readonly Slot[], cursor: Slot, force = false): void {
    this.attempt(() => this.session.windows.show(slots, cursor, force))
  }

  showWindowValues(values: readonly WindowValue[]): void {
    this.attempt(() => this.session.windows.showValues(values))
  }

  showOffers(offers: Offers): void {
    this.attempt(() => this.session.windows.showOffers(offers))
  }

  openSignEditor(location: BlockPos, isFrontText: boolean): void {
    this.attempt(() => this.connection.send('play/open_sign_entity', { location, isFrontText }))
  }

  openBook(hand: Hand): void {
    this.attempt(() => {
      // The client reads the pages from its own copy of the stack.
      this.session.windows.correct()
      this.connection.send('play/open_book', { hand: hand === 'mainhand' ? 0 : 1 })
    })
  }

  showMap(update: MapUpdate): void {
    const { connection } = this
    this.attempt(() => connection.sendFrames(frame(encodeMap(update), connection.threshold, FASTEST_DEFLATE)))
    if (this.arrival?.bare) this.session.pacer.drew()
  }

  showGameData(data: GameData): void {
    this.attempt(() => this.session.recipes.showData(data))
  }

  showRecipes(entries: BookEntries, replace: boolean): void {
    this.attempt(() => encodeBookEntries(entries, replace).forEach((packet) => this.session.recipes.send(packet)))
  }

  hideRecipes(listings: readonly BookListing[]): void {
    const recipeIds = listings.map(({ index }) => index)
    if (recipeIds.length > 0)
      this.attempt(() => this.session.recipes.send(encode('play/recipe_book_remove', { recipeIds })))
  }

  showBookSettings({ blast_furnace: blast, ...others }: BookSettings): void {
    this.attempt(() => this.connection.send('play/recipe_book_settings', { ...others, blast }))
  }

  showGhostRecipe(listing: BookListing): void {
    this.attempt(() => this.connection.sendPacket(encodeGhost(this.session.windows.id, listing)))
  }

  showMessage(text: Text): void {
    this.attempt(() => this.connection.sendFrames(this.frontEnd.frames.message(text, false)))
  }

  showActionBar(text: Text): void {
    this.attempt(() => this.connection.sendFrames(this.frontEnd.frames.message(text, true)))
  }

  showTitle(title: Text, subtitle: Text): void {
    if (this.arrival?.bare) return
    this.attempt(() => {
      this.connection.send('play/set_title_subtitle', { text: encodeText(subtitle) })
      this.connection.send('play/set_title_text', { text: encodeText(title) })
    })
  }

  showSidebar(sidebar: SidebarView | undefined): void {
    this.attempt(() => this.overlays.showSidebar(sidebar))
  }

  showBossBars(bars: readonly BossBar[]): void {
    this.attempt(() => this.overlays.showBossBars(bars))
  }

  setPushable(pushable: boolean): void {
    this.attempt(() => this.noPushing.set(!pushable))
  }

  showCommands(roots: readonly CommandNode[]): void {
    this.attempt(() => this.connection.sendFrames(this.frontEnd.frames.commands(roots)))
  }

  showSuggestions(transactionId: number, line: string, { start, matches }: Suggestions): void {
    this.attempt(() => {
      const shown = matches.slice(0, MAX_SUGGESTIONS).map((match) => ({ match }))
      this.connection.send('play/tab_complete', { transactionId, start, length: line.length - start, matches: shown })
    })
  }

  listPlayers(change: 'add' | 'update', players: readonly ListedPlayer[]): void {
    this.attempt(() => this.connection.sendFrames(this.frontEnd.frames.playerList(change, players)))
  }

  unlistPlayers(players: readonly string[]): void {
    this.attempt(() => this.connection.send('play/player_remove', { players }))
  }

  kick(reason: Text): void {
    this.attempt(() => this.connection.kick(reason))
  }

  transfer(to: Transfer): void {
    this.essential(() => sendTransfer(this.connection, to))
  }

  connectTo(serverName: string): void {
    this.essential(() => {
      // Velocity ignores the request until it has seen a login packet.
      if (!this.arrival && !this.passingThrough) sendLogin(this.connection, NOWHERE, this.frontEnd.options)
      this.passingThrough = !this.arrival
      sendConnect(this.connection, serverName)
    })
  }

  flush(): void {
    this.frontEnd.frames.endTick()
    this.essential(() => {
      const { connection, session } = this
      const world = this.arrival?.world
      if (world) {
        session.windows.correct()
        session.status.correct()
        this.ownTraits.correct()
        session.chunks.correctBiome()
        session.chunks.sendBatch()
        this.time.step(world)
        this.weather.step(world.weather)
        session.pacer.endFrame()
        this.acknowledge()
        while (session.pings.length > 0) connection.send('play/ping_response', { id: session.pings.shift()! })
      }
      connection.flush()
    })
  }

  /** A client makes its player anew after each login and respawn packet, and then waits on its loading screen. */
  private introducePlayer({ status, entityId, pose }: Arrival): void {
    const { session } = this
    session.windows.reset()
    session.status.arrived(status, entityId)
    this.ownTraits.forget()
    this.sendPosition(pose)
    session.teleports.arrival = session.teleports.sent
    sendReadiness(this.connection)
  }

  private acknowledge(): void {
    if (this.session.sequence < 0) return
    this.connection.send('play/acknowledge_player_digging', { sequenceId: this.session.sequence })
    this.session.sequence = -1
  }

  private sendPosition({ x, y, z, yaw, pitch }: Pose): void {
    const teleportId = ++this.session.teleports.sent
    this.connection.send('play/position', { teleportId, x, y, z, dx: 0, dy: 0, dz: 0, yaw, pitch, flags: 0 })
  }

  /** For output that the player can do without: if it cannot be encoded, it is logged and left out. */
  private attempt(send: () => void): void {
    try {
      if (this.connection.open) send()
    } catch (error) {
      this.frontEnd.options.log.error({ err: error, player: this.profile.name }, 'Could not encode a packet')
    }
  }

  /** For output without which client and game would disagree: a failure ends the connection. */
  private essential(send: () => void): void {
    try {
      if (this.connection.open) send()
    } catch (error) {
      this.connection.fail(error)
    }
  }
}
