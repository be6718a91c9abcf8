/** What doubles do, and where they may be. */
import { act, type Outing, revive, tickPlayer } from '../../../survival/index.ts'
import { at, distanceSquared, type Point, refuse } from '../../../world/index.ts'
import { isOnDeck, spotOnDeck } from '../scenery/deck.ts'
import { GROUND, spanBetween } from '../scenery/site.ts'
import type { Entrant } from './entrant.ts'
import { isInPalette } from './palette.ts'
import type { Round } from './round.ts'

/** Every arena lies within this of the middle, and nobody goes further. */
const BOUNDS = 80
const FALLEN_BELOW = GROUND - 8
/** How far someone on their marks may shuffle. */
const MARK_RADIUS = 0.6
/** A death screen's buttons work only after as long. */
const DEAD_TICKS = 20

type Asked = Parameters<Outing['act']>[0]

const isInBounds = (point: Point) => distanceSquared(point, at(0, GROUND, 0)) <= BOUNDS ** 2

function fall({ match }: Round, entrant: Entrant): void {
  if (match.fell) match.fell(entrant)
  else entrant.put(match.startOf(entrant.seat))
}

function move(round: Round, entrant: Entrant, intent: Asked, to: Point): void {
  const { player, referee } = entrant
  const ruling = referee?.judge(to) ?? 'fair'
  if (ruling === 'too-fast') return player.teleport(player.body.pose)
  if (ruling === 'flying') return fall(round, entrant)
  const from = player.body.pose
  act(player, intent)
  referee?.moved(from)
  round.match.moved?.(entrant)
}

export function obey(round: Round, entrant: Entrant, intent: Asked): void {
  const { player, state } = entrant
  if (intent.kind === 'move' && intent.position && state === 'playing' && player.body.alive) {
    return move(round, entrant, intent, intent.position)
  }
  if (intent.kind === 'creativeSlot' && intent.stack && !isInPalette(intent.stack)) {
    return void player.accept(refuse('not-in-palette'))
  }
  if (intent.kind !== 'placeRecipe') act(player, intent)
}

/** Puts back whoever has strayed from where this part of the round has them. */
export function marshal(round: Round, entrant: Entrant): void {
  const { phase, match } = round
  const { position } = entrant.player.body
  if (phase === 'marks') {
    const start = match.startOf(entrant.seat)
    const strayed = spanBetween(position, start) > MARK_RADIUS || Math.abs(position.y - start.y) > 1.3
    if (strayed) entrant.put(start)
  } else if (entrant.state === 'playing') {
    if (position.y < FALLEN_BELOW || !isInBounds(position) || entrant.referee?.stranded) fall(round, entrant)
  } else if (phase === 'play' ? !isInBounds(position) : !isOnDeck(match.deck, position)) {
    entrant.put(spotOnDeck(match.deck, entrant.seat))
  }
}

export function liveOneTick(round: Round, entrant: Entrant, elapsed: number): void {
  const { player, original } = entrant
  player.chosenLanguage = original.chosenLanguage
  tickPlayer(player)
  entrant.referee?.tick(elapsed)
  if (player.body.alive) return marshal(round, entrant)
  round.retire(entrant)
  if (++entrant.ticksDead < DEAD_TICKS) return
  player.setGameMode('spectator')
  revive(player, spotOnDeck(round.match.deck, entrant.seat))
}
