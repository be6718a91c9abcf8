/** The game's numbers. Lengths are screen pixels, times are steps, and speeds are pixels a step. */

export const STEPS_PER_SECOND = 20

export const SCREEN_WIDTH = 384
export const SCREEN_HEIGHT = 256
/** The score bar lies above this line and the field below it. */
export const FIELD_TOP = 24
export const CELL = 8
/** The field's grid, its frame of walls included. */
export const COLUMNS = SCREEN_WIDTH / CELL
export const ROWS = (SCREEN_HEIGHT - FIELD_TOP) / CELL

export const MODULES = ['quick', 'campaign', 'challenge'] as const
export const DIFFICULTIES = ['amateur', 'advanced', 'expert'] as const
export const WEAPONS = ['harpoon', 'double', 'hook', 'gun'] as const
/** Found only in the challenge: an extra life, a shield and a stronger shot. */
export const ARTEFACTS = ['life', 'shield', 'power'] as const
export const PICKUPS = [...WEAPONS, ...ARTEFACTS, 'fruit'] as const
export const THEMES = [
  'meadow',
  'beach',
  'forest',
  'desert',
  'cave',
  'snow',
  'city',
  'volcano',
  'sky',
  'space',
] as const

export const CAMPAIGN_BOARDS = 15
export const BOARD_COUNT = 20
export const BOARDS_PER_GROUP = 5

/** By a ball's size, the smallest first. */
export const BALL_RADII = [4, 8, 16, 24] as const
/** How far a ball of each size rises from whatever it lands on. */
export const BOUNCE_HEIGHTS = [48, 76, 104, 128] as const
export const GRAVITY = 0.375

/** The hero's body against walls. A ball hurts only a narrower, shorter part of it. */
export const HERO_WIDTH = 12
export const HERO_HEIGHT = 24
/** A pick-up is a square of this side. */
export const PICKUP_SIZE = 12

/** How long each passing phase lasts. */
export const PHASE_STEPS = { ready: 30, dying: 30, cleared: 50 } as const

/** A board's balls may split into at most this many. */
export const MAX_BALLS = 48
export const MAX_BLOCKS = 48
export const MAX_PICKUPS = 12
/** So many of those places are kept for the weapons that a board's balls drop. */
export const MAX_DROPS = 4
export const MAX_SHOTS = 8
export const MAX_EVENTS = 64
export const MAX_LIVES = 9
export const MAX_COMBO = 5
