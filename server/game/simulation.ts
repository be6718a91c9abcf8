import { type Commands, playerSender } from '../../commands/index.ts'
import type { Place, Realm, Skyblock } from '../../island/index.ts'
import type { Arenas, Pang } from '../../minigames/index.ts'
import { act, Body, type Intent, type Player, syncPlayer, tickPlayer } from '../../survival/index.ts'
import type { Log } from '../log.ts'
import type { Checkpoints } from './checkpoints.ts'
import type { Moderation } from './moderation.ts'
import type { Post } from './post.ts'
import type { Roster } from './roster.ts'
import type { Sessions } from './sessions.ts'
import type { Sprint } from './sprint.ts'
import type { Tasks } from './tasks.ts'
import type { Timings } from './timings.ts'

/** This server's part in a network, as far as the tick is concerned. */
export interface Peer {
  /** Another server may soon take over, so nothing more may be played. */
  readonly lease: { readonly lapsed: boolean }
  readonly turns: { take(player: Player, intent: Intent, work: () => void): void }
  tick(): void
}

export interface SimulationParts {
  readonly peer: Peer | undefined
  readonly realm: Realm
  readonly skyblock: Skyblock
  readonly pang: Pang
  readonly arenas: Arenas
  readonly roster: Roster
  readonly post: Post
  readonly moderation: Moderation
  readonly sessions: Sessions
  readonly commands: Commands
  readonly checkpoints: Checkpoints
  readonly tasks: Tasks
  readonly sprint: Sprint
  readonly timings: Timings
  readonly log: Log
}

/** The order of things within a tick, and the bulkheads: what throws costs one player or one island, never the rest. */
export class Simulation {
  /** While play is paused, those who have been told so. */
  private paused: Set<Player> | undefined
  /** In this step. Someone may change worlds in the course of it, or be in none that runs. */
  private readonly stepped = new Set<Player>()
  private lobbyFailed = false

  constructor(private readonly parts: SimulationParts) {}

  /** `hasTime` says whether a sprint may run one more step in this tick. */
  tick(hasTime: () => boolean): void {
    const { tasks, roster, pang, sprint, checkpoints, timings, peer } = this.parts
    const start = timings.now()
    tasks.run()
    if (checkpoints.stalled || peer?.lease.lapsed) this.pause()
    else {
      this.resume()
      this.eachPlayer((player) => {
        this.takeIntents(player)
        if (roster.has(player)) pang.tick(player)
      })
      this.step()
      sprint.advance(() => this.step(), hasTime)
    }
    this.upkeep(() => peer?.tick())
    roster.tick()
    for (const { client } of roster.all()) client.flush()
    checkpoints.tick()
    timings.tickEnded(start)
  }

  private step(): void {
    const { skyblock, arenas } = this.parts
    this.upkeep(() => skyblock.tick())
    this.upkeep(() => arenas.tick())
    this.stepped.clear()
    this.stepPlaces()
    this.eachPlayer(this.stepPlayer)
    this.upkeep(() => skyblock.points.levels.tick())
  }

  /** A world, its players and its news in one go: with many islands, fetching each from memory is most of its cost. */
  private stepPlace({ world, island }: Place): void {
    const { timings, skyblock } = this.parts
    const start = timings.now()
    world.step()
    const stepMs = timings.now() - start
    for (const body of world.bodies()) if (body instanceof Body) this.forPlayer(body.player, this.stepPlayer)
    if (island) skyblock.points.recount(island)
    const resumed = timings.now()
    world.publish()
    timings.worldRan(world, stepMs + timings.now() - resumed)
  }

  private upkeep(work: () => void): void {
    try {
      work()
    } catch (error) {
      this.parts.realm.logFailure("The islands' upkeep failed", error)
    }
  }

  private readonly stepPlayer = (player: Player): void => {
    if (this.stepped.has(player)) return
    this.stepped.add(player)
    tickPlayer(player)
    this.parts.skyblock.travel.rescueFromVoid(player)
    syncPlayer(player)
  }

  private readonly takeIntents = (player: Player): void => {
    const { client } = player
    const { peer } = this.parts
    for (let intent = client.nextIntent(); intent; intent = client.nextIntent()) {
      const taken = intent
      if (peer) peer.turns.take(player, taken, () => this.forPlayer(player, () => this.handle(player, taken)))
      else this.handle(player, taken)
    }
    if (!client.connected && this.parts.roster.has(player)) this.parts.sessions.end(player)
  }

  private handle(player: Player, intent: Intent): void {
    const { commands, post, moderation, skyblock, log } = this.parts
    switch (intent.kind) {
      case 'chat':
        if (skyblock.chat.take(player, intent.message, () => moderation.mayChat(player))) return
        log.info(`<${player.name}> ${intent.message}`)
        return post.send({
          kind: 'broadcast',
          text: { translate: 'chat.type.text', with: [player.name, intent.message] },
        })
      case 'command':
        skyblock.chat.dropQuestion(player)
        return commands.run(playerSender(player), intent.line)
      case 'respawn':
        return skyblock.travel.respawn(player)
      case 'changeGameMode':
        return commands.run(playerSender(player), `gamemode ${intent.mode}`)
      case 'complete': {
        const suggestions = commands.complete(playerSender(player), intent.line)
        return player.client.showSuggestions(intent.requestId, intent.line, suggestions)
      }
      default:
        return act(player, intent)
    }
  }

  private eachPlayer(work: (player: Player) => void): void {
    for (const player of this.parts.roster.all()) this.forPlayer(player, work)
  }

  private forPlayer(player: Player, work: (player: Player) => void): void {
    const { realm, roster, sessions } = this.parts
    if (!roster.has(player)) return
    try {
      work(player)
    } catch (error) {
      realm.logFailure(`Disconnecting ${player.name} after an error`, error)
      sessions.end(player, 'kick-internal-error')
    }
  }

  private stepPlaces(): void {
    const { lobby, loaded } = this.parts.skyblock
    this.stepOrFreeze(lobby)
    for (const island of loaded.all()) {
      for (const place of island.places) if (island.state === 'open') this.stepOrFreeze(place)
    }
  }

  private stepOrFreeze(place: Place): void {
    try {
      this.stepPlace(place)
    } catch (error) {
      if (place.island) return this.parts.skyblock.loaded.freeze(place.island, error)
      // The lobby has to go on, since there is nowhere else to send people. It may throw every tick.
      if (!this.lobbyFailed)
        this.parts.realm.logFailure('The lobby failed; further failures there are not logged', error)
      this.lobbyFailed = true
    }
  }

  /** Nothing in the game changes, but players still come and go. */
  private pause(): void {
    const { sessions, log } = this.parts
    if (!this.paused) log.warn('Saving has stalled, so play is paused')
    const told = (this.paused ??= new Set())
    this.eachPlayer((player) => {
      if (!told.has(player)) player.say('bad', 'saving-paused')
      told.add(player)
      syncPlayer(player)
      if (player.client.connected) return
      told.delete(player)
      sessions.end(player)
    })
  }

  private resume(): void {
    if (!this.paused) return
    this.parts.log.warn('Saving works again, and play goes on')
    for (const player of this.paused) player.say('good', 'saving-resumed')
    this.paused = undefined
  }
}
