import { at, type BlockPos, blockPosOf, type Point, type Pose, type Random } from '../../../world/index.ts'
import type { ArenaGame } from '../game.ts'
import { MAX_PLAYERS } from '../limits.ts'
import type { Entrant } from '../round/entrant.ts'
import { chequered, islet, RAINBOW, yawTowards } from '../scenery/props.ts'
import { discAround, GROUND, offset, type Site } from '../scenery/site.ts'
import { sparkle } from '../scenery/sparkle.ts'
import { stopwatchText, ticksIn } from '../score.ts'

const LAPS = 3
const GATES = 8
const HALF_WIDTH = 3
const PAD = 'diamond_block'
const BOOST = { ticks: ticksIn(2.5), amplifier: 3 }
/** A turn of the track for every so many blocks, near enough. */
const BLOCK = 1 / 180

/** The point that far round the lap, from 0 to 1, and that far to the outside of the middle line. */
export type Track = (turn: number, aside?: number) => Point

export function trackOf(random: Random): Track {
  const [oval, bends] = [random.spread(Math.PI), random.spread(Math.PI)]
  const line = (turn: number) => {
    const angle = 2 * Math.PI * turn
    const radius = 26 + 4 * Math.sin(2 * angle + oval) + 3 * Math.sin(3 * angle + bends)
    return at(radius * Math.sin(angle), GROUND, -radius * Math.cos(angle))
  }
  return (turn, aside = 0) => {
    const [here, next] = [line(turn), line(turn + 1e-4)]
    const scale = aside / Math.hypot(next.x - here.x, next.z - here.z)
    return at(here.x + (next.z - here.z) * scale, GROUND, here.z - (next.x - here.x) * scale)
  }
}

function* across(track: Track, turn: number, from: number, to: number, blocks = 1): Iterable<BlockPos> {
  for (let on = 0; on <= blocks - 0.5; on += 0.25) {
    for (let aside = from; aside <= to; aside += 0.25) yield blockPosOf(track(turn + on * BLOCK, aside))
  }
}

function draw(site: Site, random: Random, track: Track): void {
  islet(site, random, at(0, GROUND - 1, 5), 7)
  for (const [radius, paint] of [
    [HALF_WIDTH + 0.6, (step: number) => (step % 8 < 4 ? 'red_concrete' : 'white_concrete')],
    [HALF_WIDTH - 0.6, () => 'gray_concrete'],
  ] as const) {
    for (let step = 0; step < 200; step++) site.paint(discAround(blockPosOf(track(step / 200)), radius), paint(step))
  }
  for (let gate = 0; gate < GATES; gate++) {
    const turn = gate / GATES
    const banner = gate === 0 ? chequered('black_concrete', 'white_concrete') : `${RAINBOW[gate]}_concrete`
    site.paint(across(track, turn, -HALF_WIDTH, HALF_WIDTH, gate === 0 ? 2 : 1), banner)
    for (const pos of across(track, turn, -HALF_WIDTH - 1, HALF_WIDTH + 1)) site.set(offset(pos, 0, 6, 0), banner)
    for (const side of [-1, 1]) {
      const foot = blockPosOf(track(turn, side * (HALF_WIDTH + 1)))
      site.fill(foot, offset(foot, 0, 5, 0), 'quartz_pillar')
      site.set(offset(foot, 0, 7, 0), 'sea_lantern')
    }
    // Each stretch has a pad on one side, and further on something in the way on the same side.
    const [from, to] = random.oneIn(2) ? [0.8, 2.2] : [-2.2, -0.8]
    site.paint(across(track, turn + 0.25 / GATES, from, to, 2), PAD)
    const trap = turn + 0.65 / GATES
    if (gate % 2 === 0) site.paint(across(track, trap, from, to, 4), 'soul_sand')
    else for (const pos of across(track, trap, from, to)) site.set(offset(pos, 0, 1, 0), 'hay_block')
  }
}

function poseAt(track: Track, turn: number, aside = 0): Pose {
  const { x, z } = track(turn, aside)
  return { x, y: GROUND + 1, z, yaw: yawTowards(track(turn), track(turn + BLOCK)), pitch: 0 }
}

/** Whether someone there is between the gate's posts, or just beyond them. */
function isThrough(track: Track, turn: number, { x, y, z }: Point): boolean {
  const [gate, side] = [track(turn), track(turn, 1)]
  const [outX, outZ] = [side.x - gate.x, side.z - gate.z]
  const beyond = (z - gate.z) * outX - (x - gate.x) * outZ
  const aside = (x - gate.x) * outX + (z - gate.z) * outZ
  return y >= GROUND + 1 && beyond >= 0 && beyond < 3 && Math.abs(aside) <= HALF_WIDTH + 2
}

/** The score is [1, -ticks] at the finish, and [0, gates, -ticks at the last of them] before. */
export const raceTrack: ArenaGame = {
  name: 'race-track',
  icon: 'sugar',
  seconds: 240,
  mode: 'adventure',
  refereed: true,
  describe: ([done = 0, figure = 0]) => ({
    done,
    lap: Math.floor(figure / GATES) + 1,
    laps: LAPS,
    gate: figure % GATES,
    time: stopwatchText(Math.abs(figure)),
  }),

  setUp(arena) {
    const track = trackOf(arena.random)
    const gatesOf = ({ score }: Entrant) => score[1] ?? 0
    const fell = (entrant: Entrant) => entrant.put(poseAt(track, gatesOf(entrant) / GATES))
    draw(arena.site, arena.random, track)

    return {
      deck: at(0, GROUND + 10, -8),
      startOf: (seat) => poseAt(track, -2 * BLOCK, ((seat * 3) % MAX_PLAYERS) * 0.65 - 2.3),
      fell,
      moved(entrant) {
        const { body, world } = entrant.player
        const under = blockPosOf(body.position.offset(0, -0.1, 0))
        if (body.position.y < GROUND - 3) return fell(entrant)
        if (world.blockAt(under).is(PAD)) {
          if (body.effects.level('speed') === 0) entrant.chime('entity.firework_rocket.launch', 1.3)
          body.addEffect(world, 'speed', BOOST.ticks, BOOST.amplifier)
        }
        const gates = gatesOf(entrant) + 1
        if (!isThrough(track, gates / GATES, body.position)) return
        entrant.chime(gates % GATES === 0 ? 'entity.player.levelup' : 'entity.experience_orb.pickup')
        sparkle(world, 'happy_villager', offset(under, 0, 2, 0))
        entrant.score = gates === LAPS * GATES ? [1, -arena.ticks] : [0, gates, -arena.ticks]
        if (gates === LAPS * GATES) return arena.retire(entrant)
        entrant.hint('arena-gate', { ...raceTrack.describe(entrant.score), time: stopwatchText(arena.ticks) }, 'green')
      },
    }
  },
}
