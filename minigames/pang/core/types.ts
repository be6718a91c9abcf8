import type { DIFFICULTIES, MODULES, PICKUPS, THEMES, WEAPONS } from './rules.ts'

// Every position is in screen pixels, with y growing downwards, and may be fractional. Every duration is in steps.

export type Module = (typeof MODULES)[number]
export type Difficulty = (typeof DIFFICULTIES)[number]
export type Weapon = (typeof WEAPONS)[number]
export type PickupKind = (typeof PICKUPS)[number]
export type Theme = (typeof THEMES)[number]
/** 0 is the smallest. An index into `BALL_RADII`. */
export type BallSize = 0 | 1 | 2 | 3
/** Left or right. */
export type Direction = -1 | 1

/** The keys that are held during a step, or were tapped since the last. */
export type Keys = Readonly<Record<'left' | 'right' | 'up' | 'down' | 'fire', boolean>>

export interface Point {
  x: number
  y: number
}

/** `x` and `y` are the top left corner. Always whole cells. */
export type Rect = Readonly<Point & { width: number; height: number }>

/** Ice is a wall that is slippery in the challenge. */
export type Tile = 'air' | 'wall' | 'ice'

/** A board as designed. It never changes; `BoardState` holds what does. */
export interface Board {
  /** 1 to 20. */
  readonly number: number
  readonly name: Readonly<Record<'en' | 'pl', string>>
  readonly theme: Theme
  /** The clock in the campaign and the challenge. */
  readonly seconds: number
  /** How hard a gust pushes, in pixels a step. */
  readonly wind: number
  /** `ROWS` rows of `COLUMNS` cells, the frame included, from `FIELD_TOP` down. Ladders and blocks stand in air. */
  readonly tiles: readonly (readonly Tile[])[]
  /** 16 wide. The hero can stand on a ladder's top; balls and shots pass through. */
  readonly ladders: readonly Rect[]
  readonly blocks: readonly Rect[]
  /** Where the hero's feet start. */
  readonly start: Readonly<Point>
  readonly balls: readonly Readonly<Ball>[]
  readonly pickups: readonly Readonly<Pickup>[]
  /** The weapon that falls from the nth ball hit. */
  readonly drops: Readonly<Record<number, Weapon>>
}

/** `x` and `y` are the centre. */
export interface Ball extends Point {
  size: BallSize
  vx: number
  vy: number
}

/** `x` is the middle and `y` the soles. */
export interface Hero extends Point {
  vx: number
  vy: number
  facing: Direction
  /** `climb` lasts for as long as the hero is on a ladder, moving or not. `slide` is moving on ice with no key held. */
  pose: 'stand' | 'walk' | 'slide' | 'climb' | 'fall'
  weapon: Weapon
  /** Steps until the next shot may leave. Above 0 just after one, so it also times the firing pose. */
  reload: number
  /** Steps for which a press of fire still waits for its turn. */
  buffered: number
  /** Whether fire was held in the last step. */
  firing: boolean
  /** Takes one hit. */
  shield: boolean
  /** Steps left in which balls do no harm, after the shield broke. */
  safe: number
  /** Steps left of the stronger shot. */
  power: number
}

/** `x` and `y` are the tip. A gun's bullet is only that; the others trail a straight rope from the base, slanted by wind. */
export interface Shot extends Point {
  weapon: Weapon
  baseX: number
  baseY: number
  strong: boolean
  /** Steps for which a hook still hangs; 0 in flight. */
  stuck: number
}

/** `x` is the middle and `y` the bottom. */
export interface Pickup extends Point {
  kind: PickupKind
  /** Steps until it vanishes, or null if it stays. */
  left: number | null
}

/** Always calm outside the challenge. */
export interface Wind {
  phase: 'calm' | 'warning' | 'gust'
  /** Where the announced or present gust blows to. */
  direction: Direction
  /** Steps until the next phase. */
  left: number
}

/** One attempt at a board. */
export interface BoardState {
  /** For `boardOf`. */
  number: number
  /** Steps left. */
  clock: number
  hero: Hero
  balls: Ball[]
  shots: Shot[]
  /** The breakable blocks that still stand. The array is replaced only when one breaks. */
  blocks: readonly Rect[]
  pickups: Pickup[]
  wind: Wind
  /** Balls hit so far. */
  hits: number
  /** The last hit's multiplier, up to `MAX_COMBO`; 0 once `comboLeft` has run out. */
  combo: number
  comboLeft: number
}

/** What happened in a step, for sounds and effects. */
export type GameEvent =
  | { type: 'go' | 'hurry' | 'time-up' | 'won' | 'lost' }
  | { type: 'fire'; weapon: Weapon }
  | { type: 'wind-warning' | 'gust'; direction: Direction }
  /** A shot met a wall and vanished (`clink`) or hung on (`stick`); a ball hit the hero or the shield. */
  | (Point & { type: 'clink' | 'stick' | 'hurt' | 'shield-lost' })
  | (Point & { type: 'bounce'; size: BallSize })
  | (Point & { type: 'pop'; size: BallSize; points: number; combo: number })
  | (Point & { type: 'pickup'; kind: PickupKind; points: number })
  | { type: 'break'; block: Rect; points: number }
  | { type: 'cleared'; bonus: number }

/**
 * `ready` leads to `playing`, and that to `dying` or `cleared`, which lead to `ready` again or to `lost` or `won`.
 * Those two, and `ended` (by the player), are final.
 */
export type Phase = 'ready' | 'playing' | 'dying' | 'cleared' | 'won' | 'lost' | 'ended'

/** A whole game, as plain JSON. Runs share parts with each other, so never change one. */
export interface Run {
  version: 1
  module: Module
  /** Null outside the quick game. */
  difficulty: Difficulty | null
  phase: Phase
  /** Steps since the phase began. See `PHASE_STEPS`. */
  phaseStep: number
  /** The one in play included. */
  lives: number
  /** Points from the boards before this one. */
  earlierScore: number
  /** Points of this attempt at the board. */
  boardScore: number
  /** Points of the best failed attempt at this board. */
  bestAttempt: number
  /** In this run, so those skipped at its start are not among them. */
  boardsCleared: number
  /** What clearing this board added to `boardScore`; 0 until then. */
  bonus: number
  random: number
  board: BoardState
  /** Those of the step that made this run. */
  events: GameEvent[]
}

/** `seed` is any whole number. A quick game draws its board from the difficulty's group, unless one is named. */
export type RunOptions = { seed: number } & (
  { module: 'quick'; difficulty: Difficulty; board?: number } | { module: 'campaign' | 'challenge'; board: number }
)
