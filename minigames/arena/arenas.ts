import type { Player } from '../../survival/index.ts'
import type { ArenaGame } from './game.ts'
import { ARENA_GAMES } from './games/index.ts'
import type { ArenaHost } from './host.ts'
import { MAX_PLAYERS, MAX_ROUNDS, REOPEN_SECONDS } from './limits.ts'
import { Round } from './round/round.ts'
import { ticksIn } from './score.ts'
import { bestText, COMMAND, titleOf } from './words.ts'

/** The rounds under way, and what players ask of them. A round lasts for as long as anyone is in it. */
export class Arenas {
  private all: readonly Round[] = []
  /** The player's own tick. */
  private readonly openedAt = new WeakMap<Player, number>()

  constructor(readonly host: ArenaHost) {}

  get rounds(): readonly Round[] {
    return this.all.filter(({ entrants }) => entrants.length > 0)
  }

  roundOf({ double }: Player): Round | undefined {
    return double && this.all.find(({ world }) => world === double.world)
  }

  /** The one that is yet to end on the island where the player is. */
  roundNear(player: Player): Round | undefined {
    const id = this.host.islandOf(player)
    return this.rounds.find(({ islandId, phase }) => islandId === id && phase !== 'results')
  }

  /** Opens a round of that game, or joins the one that is open. */
  play(player: Player, kind: ArenaGame): void {
    const { host } = this
    const islandId = host.islandOf(player)
    const near = this.roundNear(player)
    if (islandId === undefined) return player.say('bad', 'arena-islands-only', {}, '/island home')
    if (near?.kind === kind) return this.join(player)
    if (near) return player.say('bad', 'arena-busy', { game: titleOf(player, near.kind) })
    if (!host.mayOpen(player)) return
    if (player.ticks < (this.openedAt.get(player) ?? -Infinity) + ticksIn(REOPEN_SECONDS)) {
      return player.say('bad', 'arena-too-soon', { seconds: REOPEN_SECONDS })
    }
    if (this.rounds.length >= MAX_ROUNDS) return player.say('bad', 'arena-none-free', { limit: MAX_ROUNDS })

    const round = new Round(host, kind, islandId, {
      start: (asker) => this.start(asker),
      again: (asker) => this.play(asker, kind),
    })
    if (!round.admit(player)) return
    this.all = [...this.all, round]
    this.openedAt.set(player, player.ticks)
    for (const other of host.playersWith(player)) {
      const args = { name: player.name, game: titleOf(other, kind) }
      if (other !== player) other.say('good', 'arena-invitation', args, `${COMMAND} join`)
    }
  }

  join(player: Player): void {
    const round = this.roundNear(player)
    if (!round) player.say('bad', 'arena-nothing-to-join')
    else if (round === this.roundOf(player)) player.say('hint', 'arena-already-in', {}, `${COMMAND} leave`)
    else if (!round.joinable) player.say('bad', 'arena-busy', { game: titleOf(player, round.kind) })
    else if (round.entrants.length >= MAX_PLAYERS) player.say('bad', 'arena-full', { limit: MAX_PLAYERS })
    else round.admit(player)
  }

  start(player: Player): void {
    const round = this.roundOf(player)
    const first = round?.entrants[0]?.original
    if (!first) player.say('bad', 'arena-not-in')
    else if (round.phase !== 'gathering') player.say('bad', 'arena-already-started')
    else if (first !== player) player.say('bad', 'arena-not-yours', { name: first.name })
    else round.countDown()
  }

  leave(player: Player): void {
    if (player.double) this.host.door.comeBack(player)
    else player.say('bad', 'arena-not-in')
  }

  tellBests(player: Player): void {
    for (const kind of ARENA_GAMES) {
      const best = bestText(player, kind, this.host.bestOf(player, kind.name))
      player.say('plain', 'arena-bests-line', { game: titleOf(player, kind), best }, `${COMMAND} ${kind.name}`)
    }
    for (const line of this.host.describePrizes(player)) player.client.showMessage({ text: line, color: 'yellow' })
  }

  /** Call once a tick, after the players' intents. A round whose rules throw is called off, and the others go on. */
  tick(): void {
    if (this.all.length === 0) return
    for (const round of this.all) {
      try {
        // The last to leave must not take with them the places of those who finished and left earlier.
        if (round.entrants.length === 0) round.end()
        else round.tick()
      } catch (error) {
        this.host.logFailure(`Calling off a round of ${round.kind.name} after an error`, error)
        for (const { original } of round.entrants) original.say('bad', 'arena-failed')
        round.close()
      }
    }
    this.all = this.rounds
  }
}
