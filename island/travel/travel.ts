import { enterWorld, leaveWorld, type Player, type PlayerRecord, revive } from '../../survival/index.ts'
import { blockPosOf, type Pose, type World } from '../../world/index.ts'
import type { Islands } from '../islands.ts'
import type { Place } from '../place.ts'
import { canResumeAt, safeArrival } from './safe-spot.ts'

/** A fall ends this far below the world's floor, where nothing can be built. */
const RESCUE_DEPTH = 8

/** Every way in which a player comes to be somewhere else. */
export class Travel {
  /** Those whose island is loading, with where they stood. A later journey, or quitting, takes them out of it. */
  private readonly waiting = new Map<Player, { from: Pose }>()

  constructor(
    private readonly islands: Islands,
    private readonly lobby: Place,
  ) {}

  placeOf(world: World): Place {
    return this.islands.loaded.of(world) ?? this.lobby
  }

  /** Where someone who is logging in goes: their island, loaded first, or else the lobby. */
  findLoginPlace(playerId: string, then: (place: Place) => void): void {
    const owned = this.islands.ownedBy(playerId)
    if (typeof owned === 'string') then(this.lobby)
    else this.islands.loaded.load(owned, (island) => then(island ?? this.lobby))
  }

  /** Puts a player into their first world: where they left off, if that was there and is safe. */
  logIn(player: Player, place: Place, saved: PlayerRecord): void {
    const { world, spawn } = place
    const sameWorld = saved.worldId === world.id
    if (!sameWorld) player.setGameMode(place.gameMode)
    const resumes = sameWorld && (player.gameMode === 'spectator' || canResumeAt(world, saved.pose, player.flying))
    enterWorld(player, world, resumes ? saved.pose : safeArrival(world, spawn), blockPosOf(spawn))
  }

  /** Tells someone who has just logged in to the lobby what to do next. */
  greet(player: Player): void {
    if (player.world !== this.lobby.world) return
    const owned = this.islands.ownedBy(player.id)
    if (owned === 'creating') return player.say('hint', 'create-in-progress')
    if (owned !== 'none') return player.say('bad', 'home-failed', {}, '/island')
    player.say('good', 'welcome')
    player.say('hint', 'welcome-hint', {}, '/island create')
  }

  logOut(player: Player): void {
    this.stopWaiting(player)
    leaveWorld(player)
  }

  home(player: Player): void {
    const owned = this.islands.ownedBy(player.id)
    if (owned === 'none') return player.say('bad', 'home-no-island', {}, '/island create')
    if (owned === 'creating') return player.say('hint', 'create-in-progress')
    player.say('hint', 'home-preparing')
    if (owned === 'unreadable') return player.say('bad', 'home-failed')
    if (this.waiting.has(player)) return

    const trip = { from: player.body.pose }
    this.waiting.set(player, trip)
    this.islands.loaded.load(owned, (island) => {
      if (this.waiting.get(player) !== trip) return
      this.stopWaiting(player)
      player.say(island ? 'good' : 'bad', island ? 'home-moving' : 'home-failed')
      if (island) this.toSpawn(player, island)
    })
    if (this.waiting.has(player)) player.lendGameMode('spectator')
  }

  toLobby(player: Player): void {
    player.say('good', 'lobby-moving')
    this.toSpawn(player, this.lobby)
  }

  /** To an exact spot, for operators. Creative and spectator modes come along. */
  teleport(player: Player, world: World, pose: Pose): void {
    this.stopWaiting(player)
    this.move(player, this.placeOf(world), pose, player.mayFly)
  }

  toSpawn(player: Player, place: Place): void {
    this.stopWaiting(player)
    this.move(player, place, safeArrival(place.world, place.spawn), false)
  }

  /** After a death, at the spawn of the place where it happened. */
  respawn(player: Player): void {
    const { world, spawn } = this.placeOf(player.world)
    if (!player.body.alive) revive(player, safeArrival(world, spawn))
  }

  /** Brings someone who has fallen out of the world back to the spawn of the place where they are. */
  rescueFromVoid(player: Player): void {
    const { world, body } = player
    if (body.position.y >= world.dimension.minY - RESCUE_DEPTH) return
    const { kind, spawn } = this.placeOf(world)
    player.teleport(safeArrival(world, spawn))
    player.say('hint', `void-rescue-${kind}`)
  }

  private move(player: Player, place: Place, pose: Pose, keepsGameMode: boolean): void {
    if (place.world === player.world) return player.teleport(pose)
    leaveWorld(player)
    if (!keepsGameMode) player.setGameMode(place.gameMode)
    enterWorld(player, place.world, pose, blockPosOf(place.spawn))
  }

  /** A spectator can drift through walls, so the wait ends where it began. */
  private stopWaiting(player: Player): void {
    const trip = this.waiting.get(player)
    this.waiting.delete(player)
    if (!trip || !player.ownGameMode) return
    player.setGameMode(player.ownGameMode)
    player.teleport(trip.from)
  }
}
