import {
  enterWorld,
  type Game,
  type GameEvent,
  leaveWorld,
  type Player,
  revive,
  syncPlayer,
} from '../../../survival/index.ts'
import { ADMIN, type Random, TICKS_PER_SECOND, type World } from '../../../world/index.ts'
import type { Arena, ArenaGame, Match } from '../game.ts'
import type { ArenaHost } from '../host.ts'
import * as limits from '../limits.ts'
import { drawDeck, spotOnDeck, spotOnPodium } from '../scenery/deck.ts'
import { sparkle } from '../scenery/sparkle.ts'
import { offset, Site } from '../scenery/site.ts'
import { isResult, ranked, ticksIn } from '../score.ts'
import { COMMAND, scoreText, tellRules, titleOf } from '../words.ts'
import { giveAwards } from './awards.ts'
import { liveOneTick, marshal, obey } from './conduct.ts'
import { hideBoard, showBoard } from './display.ts'
import { Entrant, type Tool } from './entrant.ts'
import { arenaWorld, sealedGame } from './grounds.ts'
import { arenaPolicy } from './policy.ts'
import { Referee } from './referee.ts'

const BOARD_TICKS = 10
const FIREWORK_SECONDS = 6

/** What the buttons in a waiting player's hotbar ask of the arenas. */
export interface Buttons {
  start(player: Player): void
  again(player: Player): void
}

/** One round, from its empty world to its podium. Every way out of it ends in `dismiss`. */
export class Round implements Arena {
  readonly game: Game
  readonly world: World
  readonly random: Random
  readonly site = new Site()
  readonly match: Match
  phase: 'gathering' | 'countdown' | 'marks' | 'play' | 'results' = 'gathering'
  /** In ticks. `label` names a message. */
  clock = { left: 0, total: 1, label: '' }
  /** Those who are in the arena now. */
  entrants: readonly Entrant[] = []
  starters: readonly Entrant[] = []
  ticks = 0
  private lastTickAt: number

  constructor(
    readonly host: ArenaHost,
    readonly kind: ArenaGame,
    readonly islandId: string,
    private readonly buttons: Buttons,
  ) {
    const policy = arenaPolicy({
      dangerous: kind.dangerous === true,
      isPlaying: (id) => this.playerOf(id) !== undefined,
      allows: (id, action) => {
        const entrant = this.playerOf(id)
        return entrant !== undefined && this.match.allows?.(entrant, action) === true
      },
    })
    this.game = sealedGame(host.game, (event) => this.hear(event))
    this.world = arenaWorld(host, kind, this.game, policy)
    this.random = this.world.random('arena')
    this.match = kind.setUp(this)
    this.lastTickAt = host.clock.now()
    this.setClock(limits.GATHER_SECONDS, 'arena-clock-gathering')
    // The deck has to stand before anyone arrives. The rest rises while they watch.
    const deck = new Site()
    drawDeck(deck, this.match.deck)
    deck.build(this.world, Infinity)
  }

  get playing(): Entrant[] {
    return this.entrants.filter(({ state }) => state === 'playing')
  }

  get standings(): { place: number; entry: Entrant }[] {
    return ranked(this.starters.filter(({ state }) => state !== 'forfeited'))
  }

  get joinable(): boolean {
    return this.phase === 'gathering' || this.phase === 'countdown'
  }

  /** For a round that is joinable and has a free seat. False if the player is not free to come, and has been told why. */
  admit(original: Player): boolean {
    const { game, world, match, kind } = this
    let seat = 0
    while (this.entrants.some((other) => other.seat === seat)) seat++
    const pose = spotOnDeck(match.deck, seat)
    const entrant = new Entrant(original, seat, { game, world, pose })
    const { player } = entrant
    const came = this.host.door.stepAway(original, {
      double: player,
      act: (intent) => obey(this, entrant, intent),
      ended: () => this.dismiss(entrant),
    })
    if (!came) return false
    this.tell('arena-joined', player)
    this.entrants = [...this.entrants, entrant]
    player.rightClicks.fixtureAt = (pos) => (entrant.state === 'playing' ? match.clickAt?.(entrant, pos) : undefined)
    enterWorld(player, world, pose, match.deck)
    player.client.setPushable(false)
    this.offerButtons()
    tellRules(player, kind)
    player.say('plain', 'arena-things-kept', {}, `${COMMAND} leave`)
    entrant.headline(titleOf(player, kind))
    showBoard(this, entrant)
    return true
  }

  /** Ends the wait for others. */
  countDown(): void {
    this.phase = 'countdown'
    this.setClock(limits.COUNTDOWN_SECONDS, 'arena-clock-countdown')
    this.offerButtons()
  }

  setClock(seconds: number, label = 'arena-clock-play'): void {
    this.clock = { left: ticksIn(seconds), total: ticksIn(seconds), label }
  }

  retire(entrant: Entrant): void {
    const { player, state, score } = entrant
    if (state !== 'playing') return
    entrant.state = 'done'
    entrant.referee = undefined
    entrant.equip({})
    player.body.removeEffect()
    if (player.body.alive) player.setGameMode('spectator')
    if (this.playing.length === 0) return
    for (const { player: reader } of this.entrants) {
      reader.say('plain', 'arena-done', { name: player.name, score: scoreText(reader, this.kind, score) })
    }
    player.say('hint', 'arena-watching', {}, `${COMMAND} leave`)
  }

  end(): void {
    if (this.phase !== 'play') return
    this.phase = 'results'
    this.setClock(limits.RESULTS_SECONDS, 'arena-clock-results')
    for (const entrant of this.playing) Object.assign(entrant, { state: 'done', referee: undefined })
    this.world.edit(ADMIN, (edit) => {
      for (const entity of [...this.world.entities]) if (entity.category !== 'player') edit.despawn(entity)
    })
    giveAwards(this)
    for (const { place, entry } of this.standings) if (entry.present) this.present(entry, place)
    this.offerButtons()
  }

  /** Sends everyone back. */
  close(): void {
    for (const { original } of this.entrants) this.host.door.comeBack(original)
  }

  tick(): void {
    const { world, host } = this
    const now = host.clock.now()
    const elapsed = Math.max(1, ((now - this.lastTickAt) / 1000) * TICKS_PER_SECOND)
    this.lastTickAt = now
    this.site.build(world, limits.BLOCKS_PER_TICK)
    world.step()
    for (const entrant of this.entrants) liveOneTick(this, entrant, elapsed)
    this.clock.left--
    if (this.phase === 'gathering') this.gather()
    else if (this.phase === 'play') this.play()
    else if (this.phase === 'results') this.celebrate()
    else this.count()
    for (const entrant of this.entrants) {
      syncPlayer(entrant.player)
      if (world.age % BOARD_TICKS === 0) showBoard(this, entrant)
    }
    world.publish()
  }

  private gather(): void {
    const { entrants, host, clock } = this
    const everyone = Math.min(limits.MAX_PLAYERS, host.playersWith(entrants[0]!.original).length)
    if (clock.left <= 0 || entrants.length >= everyone) this.countDown()
  }

  private count(): void {
    const seconds = this.clock.left / TICKS_PER_SECOND
    if (seconds === 0) return this.start()
    if (!Number.isInteger(seconds) || seconds > limits.MARKS_SECONDS) return
    for (const entrant of this.entrants) {
      if (this.phase === 'countdown') entrant.put(this.match.startOf(entrant.seat))
      entrant.headline(String(seconds), '', 'red')
      entrant.chime('block.note_block.pling', 0.8)
    }
    this.phase = 'marks'
  }

  private start(): void {
    const { kind, match, entrants } = this
    for (const entrant of entrants) marshal(this, entrant)
    this.phase = 'play'
    this.starters = entrants
    this.setClock(kind.seconds)
    match.reveal?.()
    for (const entrant of entrants) {
      const { player } = entrant
      entrant.state = 'playing'
      if (kind.refereed) entrant.referee = new Referee(player)
      player.setGameMode(kind.mode)
      player.life.loaded()
      entrant.equip({})
      entrant.headline('', player.translate('arena-go'))
      entrant.chime('block.note_block.pling', 1.6)
      match.begin?.(entrant)
    }
  }

  private play(): void {
    const { match } = this
    if (++this.ticks >= ticksIn(limits.MAX_PLAY_SECONDS) || this.playing.length === 0) return this.end()
    match.tick?.()
    if (this.clock.left > 0) return
    if (match.timeUp) match.timeUp()
    else this.end()
  }

  private celebrate(): void {
    const { clock, world, match, random } = this
    if (clock.left <= 0) return this.close()
    if (clock.total - clock.left > ticksIn(FIREWORK_SECONDS) || clock.left % 15 !== 0) return
    const burst = offset(match.deck, random.int(-5, 5), random.int(6, 9), random.int(-3, 6))
    sparkle(world, 'firework', burst, { count: 60, speed: 0.2 })
    world.playSound('entity.firework_rocket.blast', burst, { category: 'ambient', volume: 2 })
  }

  /** Puts someone on the podium, or before it. */
  private present(entrant: Entrant, place: number): void {
    const { player, score, seat } = entrant
    const step = isResult(score) ? spotOnPodium(this.match.deck, place) : undefined
    const pose = step ?? spotOnDeck(this.match.deck, seat, 180)
    player.setGameMode('adventure')
    player.grantFlight(false)
    player.body.removeEffect()
    entrant.equip({})
    if (player.body.alive) entrant.put(pose)
    else {
      // The client may not yet have heard of a death in this very tick.
      syncPlayer(player)
      revive(player, pose)
    }
    const title = step ? player.translate('arena-place', { place }) : player.translate('arena-over')
    entrant.headline(title, scoreText(player, this.kind, score))
    entrant.chime(step ? 'ui.toast.challenge_complete' : 'block.note_block.bass')
  }

  /** Whoever has waited longest may start the countdown. */
  private offerButtons(): void {
    const { phase, buttons, host } = this
    this.entrants.forEach((entrant, index) => {
      const { original } = entrant
      const start: Tool = { item: 'lime_dye', key: 'arena-tool-start', use: () => buttons.start(original) }
      const again: Tool = { item: 'slime_ball', key: 'arena-tool-again', use: () => buttons.again(original) }
      entrant.offer({
        4: phase === 'results' ? again : phase === 'gathering' && index === 0 ? start : undefined,
        8: { item: 'red_dye', key: 'arena-tool-leave', use: () => host.door.comeBack(original) },
      })
    })
  }

  private dismiss(entrant: Entrant): void {
    this.entrants = this.entrants.filter((other) => other !== entrant)
    if (entrant.state === 'playing') entrant.state = 'forfeited'
    leaveWorld(entrant.player)
    hideBoard(entrant)
    entrant.player.client.setPushable(true)
    if (this.phase !== 'results') this.tell('arena-left', entrant.player)
    if (this.phase === 'gathering') this.offerButtons()
  }

  private playerOf(id: string): Entrant | undefined {
    return this.entrants.find(({ player, state }) => player.id === id && state === 'playing')
  }

  private hear(event: GameEvent): void {
    if (event.kind !== 'deed') return
    const entrant = this.playerOf(event.player.id)
    if (entrant) this.match.did?.(entrant, event)
  }

  private tell(key: string, { name }: Player): void {
    for (const { player } of this.entrants) player.say('plain', key, { name })
  }
}
