import { at, type BlockPos, type Point, type Random } from '../../../world/index.ts'
import type { ArenaGame } from '../game.ts'
import type { Entrant } from '../round/entrant.ts'
import { pick } from '../scenery/chance.ts'
import { chequered, islet, onCircle, poseOn, RAINBOW, yawTowards } from '../scenery/props.ts'
import { discAround, GROUND, offset, type Site, spanBetween } from '../scenery/site.ts'
import { sparkle } from '../scenery/sparkle.ts'
import { stopwatchText } from '../score.ts'

const JUMPS = 30
const JUMPS_PER_CHECKPOINT = 5
const RADIUS = 27
const MIDDLE = at(0, GROUND, 0)
/** The widest gap, edge to edge, by the height gained. A running jump clears about a block more. */
const WIDEST = { '-1': 3.2, 0: 3, 1: 2.3 }
const RISES = [-1, 0, 0, 0, 1, 1, 1] as const

/** A square to land on. `half` is 0 for one block, and 1 for a checkpoint's three by three. */
export interface Pad extends BlockPos {
  readonly half: number
}

function gapBetween(a: Pad, b: Pad): number {
  const along = (distance: number) => Math.max(0, Math.abs(distance) - a.half - b.half - 1)
  return Math.hypot(along(a.x - b.x), along(a.z - b.z))
}

/** The start and 30 more, climbing round the middle. It is less than a full turn, so it never meets itself. */
export function courseOf(random: Random): Pad[] {
  const pads: Pad[] = [{ x: 0, y: GROUND, z: -RADIUS, half: 1 }]
  for (let jump = 1; jump <= JUMPS; jump++) {
    const last = pads.at(-1)!
    const rise = last.y === GROUND ? 1 : pick(random, RISES)
    const half = jump % JUMPS_PER_CHECKPOINT === 0 ? 1 : 0
    // The first stretch is gentler.
    const widest = Math.min(WIDEST[rise], jump <= JUMPS_PER_CHECKPOINT ? 2.3 : Infinity)
    const choices = discAround(offset(last, 0, rise, 0), 7)
      .map((pos) => ({ ...pos, half }))
      .filter((pad) => {
        const onward = (last.x * pad.z - last.z * pad.x) / RADIUS
        const gap = gapBetween(last, pad)
        return onward >= 2.4 && Math.abs(spanBetween(pad, MIDDLE) - RADIUS) <= 3 && gap >= 2 && gap <= widest
      })
    pads.push(pick(random, choices))
  }
  return pads
}

function draw(site: Site, random: Random, pads: readonly Pad[]): void {
  islet(site, random, offset(MIDDLE, 0, 0, 8), 6)
  for (let i = 0; i < 5; i++) islet(site, random, onCircle(offset(MIDDLE, 0, random.int(0, 8), 0), 42, i * 1.26), 3)
  pads.forEach((pad, jump) => {
    const colour = RAINBOW[Math.floor(jump / JUMPS_PER_CHECKPOINT)]!
    const floor = jump === JUMPS ? chequered('black_concrete', 'white_concrete') : 'smooth_quartz'
    site.fill(offset(pad, -pad.half, 0, -pad.half), offset(pad, pad.half, 0, pad.half), floor)
    site.set(pad, pad.half ? 'gold_block' : `${colour}_concrete`)
    site.set(offset(pad, 0, -1, 0), pad.half ? 'sea_lantern' : 'end_rod[facing=down]')
  })
}

const standsOn = (pad: Pad, { x, y, z }: Point) =>
  Math.abs(y - pad.y - 1) < 0.01 && Math.max(Math.abs(x - pad.x - 0.5), Math.abs(z - pad.z - 0.5)) <= pad.half + 0.81

/** The score is [1, -ticks] at the finish, and [0, jumps] before. */
export const parkourChallenge: ArenaGame = {
  name: 'parkour-challenge',
  icon: 'leather_boots',
  seconds: 300,
  mode: 'adventure',
  refereed: true,
  describe: ([done = 0, figure = 0]) => ({ done, jumps: figure, of: JUMPS, time: stopwatchText(Math.abs(figure)) }),

  setUp(arena) {
    const pads = courseOf(arena.random)
    const checkpoints = new Map<Entrant, number>()
    const poseAt = (jump: number) => poseOn(pads[jump]!, yawTowards(pads[jump]!, pads[jump + 1]!))
    const stretchFrom = (jump: number) => pads.slice(jump, jump + JUMPS_PER_CHECKPOINT + 1)
    draw(arena.site, arena.random, pads)

    function fell(entrant: Entrant): void {
      entrant.put(poseAt(checkpoints.get(entrant) ?? 0))
      entrant.chime('entity.enderman.teleport')
    }

    return {
      deck: offset(MIDDLE, 0, 10, -8),
      startOf: () => poseAt(0),
      fell,
      moved(entrant) {
        const { position } = entrant.player.body
        const checkpoint = checkpoints.get(entrant) ?? 0
        const stretch = stretchFrom(checkpoint)
        if (stretch.every(({ y }) => position.y < y - 3)) return fell(entrant)
        const jumps = checkpoint + stretch.findIndex((pad) => standsOn(pad, position))
        if (jumps <= (entrant.score[1] ?? 0)) return
        entrant.score = jumps === JUMPS ? [1, -arena.ticks] : [0, jumps]
        entrant.chime('block.note_block.chime', 0.6 + jumps / 25)
        if (jumps % JUMPS_PER_CHECKPOINT !== 0) return
        sparkle(arena.world, 'happy_villager', offset(pads[jumps]!, 0, 1, 0), { count: 30, spread: 1 })
        if (jumps === JUMPS) return arena.retire(entrant)
        checkpoints.set(entrant, jumps)
        entrant.hint('arena-checkpoint', { jumps, of: JUMPS, time: stopwatchText(arena.ticks) }, 'green')
      },
    }
  },
}
