import { draw } from './random.ts'
import { ARTEFACTS, HERO_HEIGHT, HERO_WIDTH, MAX_DROPS, MAX_LIVES, MAX_PICKUPS, PICKUP_SIZE } from './rules.ts'
import { award, POINTS } from './scoring.ts'
import type { Terrain } from './terrain.ts'
import type { Board, Hero, Pickup, PickupKind, Point, Run } from './types.ts'

const FALL_SPEED = 4
/** Narrow enough to fit wherever the smallest ball did. */
const FOOT_WIDTH = 4
/** How long a dropped pick-up lasts. */
const DROP_STEPS = 200
export const POWER_STEPS = 200
/** What a hit ball leaves, in so many of 100 hits. */
const CHANCES = [
  ['fruit', 8],
  ['shield', 3],
  ['power', 4],
  ['life', 1],
] as const

/** Artefacts exist only in the challenge. */
export const belongsIn = (run: Pick<Run, 'module'>, kind: PickupKind): boolean =>
  run.module === 'challenge' || !ARTEFACTS.some((artefact) => artefact === kind)

function chanceDrop(run: Run): PickupKind | undefined {
  let roll = draw(run, 100)
  const kind = CHANCES.find(([, chance]) => (roll -= chance) < 0)?.[0]
  return kind && belongsIn(run, kind) && run.board.pickups.length < MAX_PICKUPS - MAX_DROPS ? kind : undefined
}

/** Counts a hit, and leaves at its place the board's weapon for that count, or perhaps something else. */
export function dropAfterHit(run: Run, design: Board, { x, y }: Point): void {
  const { board } = run
  const kind = design.drops[++board.hits] ?? chanceDrop(run)
  if (!kind || board.pickups.length >= MAX_PICKUPS) return
  board.pickups.push({ kind, x: Math.round(x), y: Math.round(y), left: DROP_STEPS })
}

/** Returns the points it is worth. */
function take(run: Run, kind: PickupKind): number {
  const { hero } = run.board
  switch (kind) {
    case 'fruit':
      return POINTS.fruit
    case 'life':
      run.lives = Math.min(run.lives + 1, MAX_LIVES)
      return POINTS.artefact
    case 'shield':
      hero.shield = true
      return POINTS.artefact
    case 'power':
      hero.power = POWER_STEPS
      return POINTS.artefact
    default:
      hero.weapon = kind
      return POINTS.weapon
  }
}

const isInReach = ({ x, y }: Pickup, hero: Hero) =>
  Math.abs(x - hero.x) <= (HERO_WIDTH + PICKUP_SIZE) / 2 && y > hero.y - HERO_HEIGHT && y - PICKUP_SIZE < hero.y

export function stepPickups(run: Run, terrain: Terrain): void {
  run.board.pickups = run.board.pickups.filter((pickup) => {
    pickup.y = terrain.fall(pickup.x, pickup.y, FOOT_WIDTH, FALL_SPEED)
    if (!isInReach(pickup, run.board.hero)) return pickup.left === null || --pickup.left > 0
    const { kind, x, y } = pickup
    run.events.push({ type: 'pickup', kind, x, y, points: award(run, take(run, kind)) })
    return false
  })
}
