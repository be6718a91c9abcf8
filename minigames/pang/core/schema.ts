import { z } from 'zod'
import { MAX_BALL_SPEED } from './balls.ts'
import { MAX_FALL_SPEED, WALK_SPEED } from './hero.ts'
import { lastBoardOf } from './modules.ts'
import {
  DIFFICULTIES,
  MAX_BALLS,
  MAX_BLOCKS,
  MAX_COMBO,
  MAX_EVENTS,
  MAX_LIVES,
  MAX_PICKUPS,
  MAX_SHOTS,
  MODULES,
  PICKUPS,
  SCREEN_HEIGHT,
  SCREEN_WIDTH,
  WEAPONS,
} from './rules.ts'
import type { Run } from './types.ts'

const count = z.int().min(0)
const within = (most: number) => z.number().min(-most).max(most)
const x = z.number().min(0).max(SCREEN_WIDTH)
const y = z.number().min(0).max(SCREEN_HEIGHT)
const size = z.literal([0, 1, 2, 3])
const direction = z.literal([-1, 1])
const weapon = z.enum(WEAPONS)
const kind = z.enum(PICKUPS)
const combo = count.max(MAX_COMBO)
const block = z.strictObject({ x, y, width: x, height: y })
const ball = z.strictObject({ size, x, y, vx: within(MAX_BALL_SPEED), vy: within(MAX_BALL_SPEED) })
const shot = z.strictObject({ weapon, x, y, baseX: x, baseY: y, strong: z.boolean(), stuck: count })

const hero = z.strictObject({
  x,
  y,
  vx: within(WALK_SPEED),
  vy: z.number().min(0).max(MAX_FALL_SPEED),
  facing: direction,
  pose: z.enum(['stand', 'walk', 'slide', 'climb', 'fall']),
  weapon,
  reload: count,
  buffered: count,
  firing: z.boolean(),
  shield: z.boolean(),
  safe: count,
  power: count,
})

const board = z.strictObject({
  number: z.int().min(1),
  clock: count,
  hero,
  balls: z.array(ball).max(MAX_BALLS),
  shots: z.array(shot).max(MAX_SHOTS),
  blocks: z.array(block).max(MAX_BLOCKS),
  pickups: z.array(z.strictObject({ kind, x, y, left: count.nullable() })).max(MAX_PICKUPS),
  wind: z.strictObject({ phase: z.enum(['calm', 'warning', 'gust']), direction, left: count }),
  hits: count,
  combo,
  comboLeft: count,
})

const event = z.discriminatedUnion('type', [
  z.strictObject({ type: z.enum(['go', 'hurry', 'time-up', 'won', 'lost']) }),
  z.strictObject({ type: z.literal('fire'), weapon }),
  z.strictObject({ type: z.enum(['wind-warning', 'gust']), direction }),
  z.strictObject({ type: z.enum(['clink', 'stick', 'hurt', 'shield-lost']), x, y }),
  z.strictObject({ type: z.literal('bounce'), x, y, size }),
  z.strictObject({ type: z.literal('pop'), x, y, size, points: count, combo }),
  z.strictObject({ type: z.literal('pickup'), kind, x, y, points: count }),
  z.strictObject({ type: z.literal('break'), block, points: count }),
  z.strictObject({ type: z.literal('cleared'), bonus: count }),
])

/** Validates a saved run. */
export const runSchema: z.ZodType<Run> = z
  .strictObject({
    version: z.literal(1),
    module: z.enum(MODULES),
    difficulty: z.enum(DIFFICULTIES).nullable(),
    random: z.uint32(),
    phase: z.enum(['ready', 'playing', 'dying', 'cleared', 'won', 'lost', 'ended']),
    phaseStep: count,
    lives: count.max(MAX_LIVES),
    earlierScore: count,
    boardScore: count,
    bestAttempt: count.default(0),
    boardsCleared: count.default(0),
    bonus: count,
    board,
    events: z.array(event).max(MAX_EVENTS),
  })
  .refine((run) => run.board.number <= lastBoardOf(run.module), 'The module has no such board')
  .refine((run) => (run.module === 'quick') === (run.difficulty !== null), 'Only a quick game has a difficulty')
  .refine((run) => run.lives > 0 || ['dying', 'lost', 'ended'].includes(run.phase), 'No life is left to play with')
  .refine((run) => run.board.clock > 0 || !['ready', 'playing'].includes(run.phase), 'No time is left to play in')
