import {
  type Absence,
  enterWorld,
  goAway,
  leaveWorld,
  type Player,
  type PlayerRecord,
  revive,
} from '../../survival/index.ts'
import { blockPosOf, type Pose, TICKS_PER_SECOND, type World } from '../../world/index.ts'
import type { Island } from '../island.ts'
import { isSameIsland, type Place } from '../place.ts'
import type { Passage, Purpose } from '../network.ts'
import type { IslandRecord } from '../ports.ts'
import { type Denial, denialOf, evictionOf } from '../protection/access.ts'
import { Signal } from '../signal.ts'
import type { Skyblock } from '../skyblock.ts'
import { canResumeAt, canStand, safeArrival } from './safe-spot.ts'

/** A fall ends this far below the world's floor, where nothing can be built. */
const RESCUE_DEPTH = 8
/** Nobody steps away for this long after any harm, so that it is no way out of a fight. */
const CALM_SECONDS = 5

const mayStay = ({ world, body, gameMode, flying }: Player) =>
  gameMode === 'spectator' || canResumeAt(world, body.position, flying || body.inWater)

function objectionToAbsence(player: Player): string | undefined {
  const { alive, fallDistance, lastBlow } = player.body
  if (!alive) return 'away-dead'
  if (fallDistance > 0 || !mayStay(player)) return 'away-unsafe'
  return lastBlow && player.world.age - lastBlow.age < CALM_SECONDS * TICKS_PER_SECOND ? 'away-hurt' : undefined
}

/** Every way in which a player comes to be somewhere else. */
export class Travel {
  /** After each change of world. There is no `from` at login, and no `to` at logout. */
  readonly moved = new Signal<[player: Player, from: Place | undefined, to: Place | undefined]>()
  /** Those whose island is loading, with where they stood. A later journey, or quitting, takes them out of it. */
  private readonly waiting = new Map<Player, { from: Pose; to: string }>()
  /** How things were for those who are away, when they went. */
  private readonly left = new WeakMap<Player, { stood: boolean; denial: Denial | undefined }>()

  constructor(private readonly sky: Skyblock) {
    sky.directory.changed.on((before, after, made) => this.evict(before, after, made))
    sky.directory.changed.on((before, after) => before.spawn !== after.spawn && this.turnCompasses(after))
  }

  placeOf(world: World): Place {
    return this.sky.loaded.placeOf(world) ?? this.sky.lobby
  }

  /** Where a login leads: to the player's island, or with none to the lobby, as in a fight. */
  loginIsland(playerId: string): IslandRecord | undefined {
    const { directory, creation, combat } = this.sky
    const own = directory.of(playerId, 'player')
    return typeof own === 'string' || creation.isUnfinished(own) || combat.secondsLeft(playerId) > 0 ? undefined : own
  }

  /** That place, loaded first. For a lone server. */
  findLoginPlace(playerId: string, then: (place: Place) => void): void {
    const { loaded, lobby } = this.sky
    const own = this.loginIsland(playerId)
    if (!own) return then(lobby)
    loaded.load(own, (island) => then(island && !denialOf(island.record, playerId) ? island.home : lobby))
  }

  /** Puts a player into their first world: where they left off, if that was there or on the same island, and is safe. */
  logIn(player: Player, home: Place, saved: PlayerRecord): void {
    const left = (home.island?.places ?? [home]).find(({ world }) => world.id === saved.worldId)
    if (!left) player.setGameMode(home.gameMode)
    const resumes = left && (player.gameMode === 'spectator' || canResumeAt(left.world, saved.pose, player.flying))
    const place = resumes ? left : home
    const { world, spawn } = place
    enterWorld(player, world, resumes ? saved.pose : safeArrival(world, spawn), blockPosOf(spawn))
    this.moved.emit(player, undefined, place)
  }

  /** Tells someone who has just logged in to the lobby what to do next. */
  greet(player: Player): void {
    const { directory, creation, lobby, combat } = this.sky
    if (player.world !== lobby.world || combat.stops(player)) return
    const own = directory.of(player.id, 'player')
    if (typeof own !== 'string' && creation.isUnfinished(own)) return player.say('hint', 'create-in-progress')
    if (own !== 'none') return player.say('bad', 'home-failed', {}, '/island')
    player.say('good', 'welcome')
    player.say('hint', 'welcome-hint', {}, '/island create')
  }

  logOut(player: Player): void {
    this.stopWaiting(player)
    leaveWorld(player)
    this.moved.emit(player, this.placeOf(player.world), undefined)
  }

  home(player: Player): void {
    const { directory, creation, combat } = this.sky
    if (combat.stops(player)) return
    const own = directory.of(player.id, 'player')
    if (own === 'none') return player.say('bad', 'home-no-island', {}, '/island create')
    if (own !== 'unreadable' && creation.isUnfinished(own)) return player.say('hint', 'create-in-progress')
    player.say('hint', 'home-preparing')
    if (own === 'unreadable') player.say('bad', 'home-failed')
    else this.goTo(player, own, () => player.say('good', 'home-moving'))
  }

  /** Whether the player is free to travel and is let in there. If not, they are told why. */
  mayEnter(player: Player, record: IslandRecord): boolean {
    const denial = this.denialFor(player, record)
    if (denial) player.say('bad', `access-${denial}`)
    return !denial && !this.sky.combat.stops(player)
  }

  /**
   * Loads an island and goes to its spawn, if `mayEnter` holds both before and after. `leaving` runs just before the move,
   * and `purpose` goes along if that is to another server.
   */
  goTo(player: Player, record: IslandRecord, leaving?: () => void, purpose?: Purpose): void {
    if (!this.mayEnter(player, record)) return
    const go = (move: () => void) => {
      if (!this.mayEnter(player, this.sky.directory.byId(record.id) ?? record)) return
      leaving?.()
      move()
    }
    const here = ({ home }: Island) => go(() => this.toSpawn(player, home))
    this.whenLoaded(player, record, here, (passage) => go(() => passage(player, purpose)))
  }

  /** The player waits as a spectator, and is told if it fails. `abroad` runs if another server has it. It checks nothing. */
  whenLoaded(
    player: Player,
    record: IslandRecord,
    then: (island: Island) => void,
    abroad: (passage: Passage) => void,
  ): void {
    const { realm, loaded } = this.sky
    const earlier = this.waiting.get(player)
    if (earlier?.to === record.id) return
    const trip = { from: earlier?.from ?? player.body.pose, to: record.id }
    const end = <T>(found: T | undefined, next: (found: T) => void) => {
      if (this.waiting.get(player) !== trip) return
      this.stopWaiting(player)
      if (found) next(found)
      else player.say('bad', 'home-failed')
    }
    const load = () => loaded.load(record, (island) => end(island, then))
    this.waiting.set(player, trip)
    if (realm.network) realm.network.locate(record.id, (where) => (where === 'here' ? load() : end(where, abroad)))
    else load()
    if (this.waiting.has(player)) player.lendGameMode('spectator')
  }

  toLobby(player: Player): void {
    if (this.sky.combat.stops(player)) return
    player.say('good', 'lobby-moving')
    this.stopWaiting(player)
    if (!this.sky.realm.network?.leaveForLobby(player)) this.toSpawn(player, this.sky.lobby)
  }

  /** To an exact spot, for operators. Creative and spectator modes come along. */
  teleport(player: Player, world: World, pose: Pose): void {
    this.stopWaiting(player)
    this.move(player, this.placeOf(world), pose, player.invulnerable)
  }

  /** To its spawn, or to another `spot` there, safely. It checks nothing. */
  toSpawn(player: Player, place: Place, spot = place.spawn): void {
    this.stopWaiting(player)
    this.move(player, place, safeArrival(place.world, spot), false)
  }

  /**
   * Shows the player a stage or gives them a double, while to the rest of skyblock they stay where they are. Any journey ends it. False if they
   * are not free to go, in which case they are told why.
   */
  stepAway(player: Player, absence: Absence): boolean {
    const { body, world } = player
    if (this.sky.combat.stops(player)) return false
    this.stopWaiting(player)
    const objection = objectionToAbsence(player)
    if (objection) player.say('bad', objection, { seconds: CALM_SECONDS })
    if (objection) return false
    goAway(player, absence)
    this.left.set(player, { stood: canStand(world, body.position), denial: this.denialHere(player) })
    return true
  }

  /** Ends an absence on the spot where it began, or on the nearest safe one. If they have lost their access, in the lobby. */
  comeBack(player: Player): void {
    const { world, body, away, flying } = player
    if (!away) return
    const denial = this.denialSinceLeaving(player)
    if (denial) {
      player.say('bad', `access-${denial}`)
      return this.toSpawn(player, this.sky.lobby)
    }
    const needsGround = (this.left.get(player)!.stood && !flying) || !mayStay(player)
    this.move(player, this.placeOf(world), needsGround ? safeArrival(world, body.pose) : body.pose, true)
  }

  /** After a death: at the spawn of the lobby or the island where it happened, or in the lobby if they have no access. */
  respawn(player: Player): void {
    if (player.body.alive) return
    const place = this.placeOf(player.world)
    const home = place.island?.home ?? place
    if (place === home) revive(player, safeArrival(home.world, home.spawn))
    const denial = this.denialHere(player)
    if (denial) player.say('bad', `access-${denial}`)
    if (denial || place !== home) this.toSpawn(player, denial ? this.sky.lobby : home)
  }

  /** Brings someone who has fallen out of the world back to the spawn of the place where they are. */
  rescueFromVoid(player: Player): void {
    const { world, body } = player
    if (body.position.y >= world.dimension.minY - RESCUE_DEPTH) return
    const { kind, spawn } = this.placeOf(world)
    player.teleport(safeArrival(world, spawn))
    player.say('hint', `void-rescue-${kind}`)
  }

  private denialHere(player: Player): Denial | undefined {
    const island = this.sky.loaded.of(player.world)
    return island && this.denialFor(player, island.record)
  }

  /** For someone who is away, and had access when they went. */
  private denialSinceLeaving(player: Player): Denial | undefined {
    return player.away && !this.left.get(player)!.denial ? this.denialHere(player) : undefined
  }

  private denialFor({ id }: Player, record: IslandRecord): Denial | undefined {
    const denial = denialOf(record, id)
    return denial !== 'gone' && this.sky.bypass.holds(id, record) ? undefined : denial
  }

  private evict(before: IslandRecord, after: IslandRecord, made: 'here' | 'elsewhere'): void {
    const island = this.sky.loaded.get(after)
    for (const player of island ? this.sky.playersIn(island) : []) {
      const eviction = this.denialFor(player, after) && evictionOf(before, after, player.id)
      if (!eviction && this.denialSinceLeaving(player)) this.comeBack(player)
      if (!eviction) continue
      player.say('bad', `evicted-${eviction}`, { owner: after.ownerName })
      if (eviction === 'banned') player.say('hint', 'evicted-moved')
      // Whoever bans gives the reason, unless they are on another server and cannot see who was moved.
      const ban = made === 'elsewhere' ? after.bans.find(({ id }) => id === player.id) : undefined
      if (ban) player.say('plain', 'ban-reason', { reason: ban.reason ?? player.translate('ban-no-reason') })
      this.toSpawn(player, this.sky.lobby)
    }
  }

  private turnCompasses(record: IslandRecord): void {
    const island = this.sky.loaded.get(record)
    if (!island) return
    for (const { world, away, client } of this.sky.playersIn(island))
      if (world === island.world && !away) client.showSpawn(blockPosOf(record.spawn))
  }

  private move(player: Player, place: Place, pose: Pose, keepsGameMode: boolean): void {
    const stays = place.world === player.world
    if (stays && !player.away) return player.teleport(pose)
    const from = this.placeOf(player.world)
    leaveWorld(player)
    if (!stays && !keepsGameMode && !isSameIsland(from, place)) player.setGameMode(place.gameMode)
    enterWorld(player, place.world, pose, blockPosOf(place.spawn))
    if (!stays) this.moved.emit(player, from, place)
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
