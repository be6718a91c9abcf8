import { boardOf, PHASE_STEPS, type Run, step } from '../../minigames/pang/core/index.ts'
import { distancesOn } from './distances.ts'
import { decode, encode, keysOf, replay } from './recording.ts'

/** Keys change five times a second at most, as a person's might. */
const MOVE_STEPS = 4
const WALKS = ['-', 'L', 'R', 'F', 'LF', 'RF']
const CLIMBS = ['U', 'D']
const WIDTHS = [8, 24]
/** A beam is given up after so many moves without a hit. */
const PATIENCE = 150
const LADDER_REACH = 16

interface Node {
  run: Run
  move: string
  parent: Node | undefined
}

interface Guide {
  distance: ReturnType<typeof distancesOn>
  /** How often each place was chosen since the last progress. */
  visits: Map<number, number>
}

/** The hits that the board still needs. */
export const workLeft = ({ board }: Run) => board.balls.reduce((sum, ball) => sum + 2 ** (ball.size + 1) - 1, 0)

const placeOf = ({ board: { hero } }: Run) => Math.floor(hero.y / 16) * 100 + Math.floor(hero.x / 16)

function movesFrom({ board: { hero, number } }: Run): string[] {
  const isNear = boardOf(number).ladders.some(({ x, width }) => Math.abs(x + width / 2 - hero.x) < LADDER_REACH)
  return isNear ? [...WALKS, ...CLIMBS] : WALKS
}

function after(parent: Node, move: string): Node {
  const keys = keysOf(move)
  let { run } = parent
  for (let count = 0; count < MOVE_STEPS && run.phase === 'playing'; count++) run = step(run, keys)
  return { run, move, parent }
}

/** Lower is better. A place gets dearer the longer the search lingers there, which drives it up ladders and through doors. */
function costOf(run: Run, { distance, visits }: Guide): number {
  const { hero, balls, blocks, shots } = run.board
  const lingering = visits.get(placeOf(run)) ?? 0
  const flown = shots[0] ? shots[0].baseY - shots[0].y : 0
  return workLeft(run) * 100 + blocks.length * 10 + distance(hero, balls) + lingering - flown / 64
}

/** The cheapest nodes, at most two for a place of the hero: one with a shot out, and one without. */
function select(nodes: Node[], width: number, guide: Guide): Node[] {
  const ranked = nodes.map((node) => ({ node, cost: costOf(node.run, guide) })).sort((a, b) => a.cost - b.cost)
  const chosen = new Map<number, Node>()
  for (const { node } of ranked) {
    const place = placeOf(node.run)
    const niche = place * 2 + Math.sign(node.run.board.shots.length)
    if (chosen.has(niche)) continue
    chosen.set(niche, node)
    guide.visits.set(place, (guide.visits.get(place) ?? 0) + 1)
    if (chosen.size === width) break
  }
  return [...chosen.values()]
}

function beamSearch(run: Run, width: number): Node | undefined {
  const guide: Guide = { distance: distancesOn(boardOf(run.board.number)), visits: new Map() }
  let beam: Node[] = [{ run, move: '-', parent: undefined }]
  let leastWork = Infinity
  for (let idle = 0; beam.length > 0 && idle < PATIENCE; idle++) {
    const next = beam.flatMap((node) => movesFrom(node.run).map((move) => after(node, move)))
    const winner = next.find((node) => node.run.phase === 'cleared')
    if (winner) return winner
    beam = select(
      next.filter((node) => node.run.phase === 'playing'),
      width,
      guide,
    )
    if (beam[0] && workLeft(beam[0].run) < leastWork) {
      leastWork = workLeft(beam[0].run)
      idle = 0
      guide.visits.clear()
    }
  }
  return undefined
}

/** Keys that clear a new run's board without losing a life, if a beam of any of the widths finds some. */
export function solve(start: Run): string | undefined {
  const wait = Array<string>(PHASE_STEPS.ready).fill('-')
  const playing = replay(start, decode(encode(wait))).at(-1)!
  for (const width of WIDTHS) {
    const moves: string[] = []
    for (let node = beamSearch(playing, width); node?.parent; node = node.parent) {
      moves.unshift(...Array<string>(node.parent.run.board.clock - node.run.board.clock).fill(node.move))
    }
    if (moves.length > 0) return encode([...wait, ...moves])
  }
  return undefined
}
