import type { JsonObject } from '../../../data/index.ts'
import type { Documents, HeldKeys, Player, Stage } from '../../../survival/index.ts'
import { type Clock, TICKS_PER_SECOND, type WorldView } from '../../../world/index.ts'
import type { Machine, RankedRun } from '../screens/index.ts'
import { Cabinet } from './cabinet.ts'
import { Leaderboard } from './ranking.ts'
import { buildRoom, SEATED } from './room.ts'
import { SaveShelf, savesKey } from './saves.ts'
import { Seat } from './seat.ts'

/** Players and spectators together, on the whole server. */
const MAX_SEATS = 32
/** Of one game. */
const MAX_SPECTATORS = 4
/** A player who touches no key for this long gives up their seat, and their spectators with them. */
const IDLE_MINUTES = 5

export interface PangOptions {
  readonly documents: Documents
  readonly clock: Clock
  readonly newSeed: () => number
  readonly logFailure: (what: string, error: unknown) => void
  /** The way in and out. `stepAway` is false if the player is not free to go, and has told them why. */
  readonly door: { stepAway(player: Player, stage: Stage): boolean; comeBack(player: Player): void }
}

/** Who plays Pang and who watches. Every way out of the room ends in `vacate`. */
export class Pang {
  private readonly visits = new Map<Player, { readonly seat: Seat; readonly cabinet: Cabinet }>()
  /** Those whose saves are being read. `leave` calls it off. */
  private readonly arriving = new WeakMap<Player, symbol>()
  private readonly ranking: Leaderboard
  private room: WorldView | undefined

  constructor(private readonly options: PangOptions) {
    this.ranking = new Leaderboard(options.documents, options.logFailure)
  }

  /** The machine that the player plays on; none for a spectator. */
  machineOf(player: Player): Machine | undefined {
    return this.cabinetOf(player)?.machine
  }

  play(player: Player): void {
    if (this.cabinetOf(player)) return player.say('hint', 'cabinet-already-playing', {}, '/pang leave')
    if (this.arriving.has(player)) return
    const request = Symbol()
    this.arriving.set(player, request)
    this.ranking.read((ranked) => {
      this.options.documents.load(savesKey(player.id), (found) => {
        if (this.arriving.get(player) !== request) return
        this.arriving.delete(player)
        if (player.client.connected) this.start(player, found, ranked)
      })
    })
  }

  watch(player: Player, target: Player): void {
    const cabinet = this.cabinetOf(target)
    const args = { name: target.name, limit: MAX_SPECTATORS }
    if (target === player) return player.say('bad', 'cabinet-watch-self')
    if (!cabinet) return player.say('bad', 'cabinet-watch-nothing', args)
    if (this.visits.get(player)?.cabinet === cabinet) return player.say('hint', 'cabinet-already-watching', args)
    if (cabinet.seats.size > MAX_SPECTATORS) return player.say('bad', 'cabinet-watch-full', args)
    if (!this.seat(player, cabinet, 'cabinet-hint-watching') || cabinet.announced.has(player)) return
    cabinet.announced.add(player)
    target.say('plain', 'cabinet-watched', { name: player.name })
  }

  leave(player: Player): void {
    const calledOff = this.arriving.delete(player)
    if (this.visits.has(player)) this.options.door.comeBack(player)
    else if (!calledOff) player.say('bad', 'cabinet-not-playing')
  }

  /** Calls back with the ranking, or with undefined if it cannot be read. */
  top(then: (runs: readonly RankedRun[] | undefined) => void): void {
    this.ranking.read((ok) => then(ok ? this.ranking.top() : undefined))
  }

  /** Call once a tick for each player, after their intents. */
  tick(player: Player): void {
    const cabinet = this.cabinetOf(player)
    if (!cabinet) return
    cabinet.tick()
    const idle = cabinet.idleTicks >= IDLE_MINUTES * 60 * TICKS_PER_SECOND
    if (idle) player.say('hint', 'cabinet-idle', { minutes: IDLE_MINUTES })
    if (idle || cabinet.finished) this.options.door.comeBack(player)
  }

  private cabinetOf(player: Player): Cabinet | undefined {
    const cabinet = this.visits.get(player)?.cabinet
    return cabinet?.player === player ? cabinet : undefined
  }

  private start(player: Player, found: JsonObject | 'missing' | 'unreadable', ranked: boolean): void {
    const { clock, newSeed, logFailure } = this.options
    const saves = found === 'unreadable' ? undefined : this.shelfOf(player, found === 'missing' ? undefined : found)
    if (!saves) return player.say('bad', 'cabinet-saves-unreadable')
    const cabinet = new Cabinet(player, {
      saves,
      seed: () => newSeed() >>> 0,
      now: () => clock.now(),
      ranking: { top: () => this.ranking.top(), enter: (run) => this.ranking.enter({ ...run, name: player.name }) },
    })
    if (!this.seat(player, cabinet, 'cabinet-hint-playing')) return
    for (const problem of saves.problems) logFailure(`A save in ${savesKey(player.id)} is damaged`, new Error(problem))
    if (saves.problems.length > 0) player.say('bad', 'cabinet-saves-damaged', { count: saves.problems.length })
    if (!ranked) player.say('bad', 'cabinet-ranking-unreadable')
  }

  private shelfOf({ id }: Player, saved: JsonObject | undefined): SaveShelf | undefined {
    try {
      return new SaveShelf(this.options.documents, savesKey(id), saved)
    } catch (error) {
      this.options.logFailure(`Could not use ${savesKey(id)}`, error)
      return undefined
    }
  }

  /** Someone who is in the room already keeps their seat, and only the picture changes. */
  private seat(player: Player, cabinet: Cabinet, hint: string): boolean {
    const seat = this.vacate(player) ?? this.admit(player)
    if (!seat) return false
    this.visits.set(player, { seat, cabinet })
    cabinet.seats.add(seat)
    seat.hint(hint)
    return true
  }

  private admit(player: Player): Seat | undefined {
    if (this.visits.size >= MAX_SEATS) return void player.say('bad', 'cabinet-full', { limit: MAX_SEATS })
    const stage: Stage = {
      world: (this.room ??= buildRoom()),
      pose: SEATED,
      keysChanged: (keys) => this.press(player, keys),
      ended: () => this.vacate(player),
    }
    return this.options.door.stepAway(player, stage) ? new Seat(player) : undefined
  }

  private press(player: Player, keys: HeldKeys): void {
    const cabinet = this.cabinetOf(player)
    if (cabinet) cabinet.press(keys)
    else if (keys.sneak) this.options.door.comeBack(player)
  }

  /** Parts a player from their cabinet. Their own is switched off: its spectators go back, and its run is saved. */
  private vacate(player: Player): Seat | undefined {
    const visit = this.visits.get(player)
    if (!visit) return undefined
    const { seat, cabinet } = visit
    this.visits.delete(player)
    cabinet.seats.delete(seat)
    if (cabinet.player !== player) return seat
    for (const { player: spectator } of [...cabinet.seats]) {
      spectator.say('plain', 'cabinet-watch-over', { name: player.name })
      this.options.door.comeBack(spectator)
    }
    cabinet.machine.suspend()
    return seat
  }
}
