import { at, type BlockPos, centreOf, eachBlockIn, packPos, unpack } from '../../../world/index.ts'
import type { ArenaGame } from '../game.ts'
import type { Entrant } from '../round/entrant.ts'
import { pick } from '../scenery/chance.ts'
import { keel, onCircle, poseOn, yawTowards } from '../scenery/props.ts'
import { discAround, GROUND, offset, spanBetween } from '../scenery/site.ts'
import { stopwatchText, ticksIn } from '../score.ts'

const MIDDLE = at(0, GROUND, 0)
const RADIUS = 13
/** Terraces from the rim inwards, each two blocks wide and one higher. The lava never takes the last. */
const TERRACES = ['cyan', 'light_blue', 'blue', 'purple', 'white'].map((colour) => `${colour}_concrete`)
const TOP = TERRACES.length - 1
const RISE_TICKS = ticksIn(20)
const WARNING_TICKS = ticksIn(4)
/** What a tile turns into, by ticks since it cracked. */
const CRUMBLING = new Map([
  [1, 'yellow_concrete'],
  [15, 'red_concrete'],
  [30, 'air'],
])
/** A tile grows back after this, until the lava is at its height. */
const REGROW_TICKS = ticksIn(9)

const terraceAt = (pos: BlockPos) => Math.min(TOP, Math.max(0, Math.floor((RADIUS - spanBetween(pos, MIDDLE)) / 2)))

/** The score is [ticks lived, 1 for whoever was still standing at the end]. */
export const survivalChallenge: ArenaGame = {
  name: 'survival-challenge',
  icon: 'lava_bucket',
  seconds: 180,
  mode: 'adventure',
  refereed: true,
  dayTime: 12_600,
  describe: ([ticks = 0]) => ({ time: stopwatchText(ticks) }),

  setUp(arena) {
    const { site, world, random } = arena
    let tiles = discAround(MIDDLE, RADIUS).map((pos) => offset(pos, 0, terraceAt(pos), 0))
    /** The tick at which each tile cracked, by packed position. */
    const cracked = new Map<number, number>()
    /** The terrace whose height the lava has reached. */
    let lava = -1

    const basin = offset(MIDDLE, 0, -2, 0)
    const rock = () => pick(random, ['blackstone', 'blackstone', 'basalt', 'magma_block'])
    keel(site, random, basin, RADIUS + 2, ['blackstone', 'basalt', 'netherrack'])
    for (const pos of discAround(basin, RADIUS + 2)) {
      const isRim = spanBetween(pos, basin) > RADIUS + 1.4
      // The rim never crumbles, so it is too high to be jumped onto.
      site.fill(pos, offset(pos, 0, isRim ? 2 + TOP : 0, 0), rock)
    }
    const flood = () => site.paint(discAround(offset(MIDDLE, 0, lava, 0), RADIUS + 1), 'lava')
    flood()
    site.paint(tiles, ({ y }) => TERRACES[y - GROUND])

    function crack(pos: BlockPos): void {
      const key = packPos(pos)
      if (!cracked.has(key) && world.blockAt(pos).is(TERRACES[pos.y - GROUND] ?? '')) cracked.set(key, arena.ticks)
    }

    function crumble(): void {
      for (const [key, since] of cracked) {
        const [pos, age] = [unpack(key), arena.ticks - since]
        const regrows = age >= REGROW_TICKS && lava < TOP - 1
        const block = regrows ? TERRACES[pos.y - GROUND] : CRUMBLING.get(age)
        if (block === 'air') world.announce({ kind: 'blockBroken', pos, block: world.blockAt(pos) }, pos)
        if (block) site.set(pos, block)
        if (regrows) cracked.delete(key)
      }
    }

    function rise(): void {
      const until = RISE_TICKS - (arena.ticks % RISE_TICKS)
      if (until <= WARNING_TICKS && until % 20 === 0) {
        for (const each of arena.playing) each.hint('arena-lava-warning', { seconds: until / 20 }, 'red')
        for (const each of arena.playing) each.chime('block.note_block.basedrum')
      }
      if (until !== RISE_TICKS) return
      lava++
      tiles = tiles.filter(({ y }) => y > GROUND + lava)
      for (const key of cracked.keys()) if (unpack(key).y <= GROUND + lava) cracked.delete(key)
      flood()
      world.playSound('item.bucket.empty_lava', centreOf(MIDDLE), { volume: 3, pitch: 0.6 })
    }

    function fell(entrant: Entrant): void {
      entrant.chime('entity.generic.burn')
      entrant.put({ ...poseOn(offset(MIDDLE, 0, TOP + 7, -RADIUS)), pitch: 35 })
      arena.retire(entrant)
    }

    function follow(entrant: Entrant): void {
      const { position, box } = entrant.player.body
      if (position.y < GROUND + lava + 1 || spanBetween(position, centreOf(MIDDLE)) > RADIUS + 1.2) return fell(entrant)
      entrant.score = [arena.ticks]
      eachBlockIn([box[0], box[1] - 1.3, box[2], box[3], box[1], box[5]], crack)
    }

    return {
      deck: at(0, GROUND + 10, -RADIUS - 9),
      startOf(seat) {
        const spot = onCircle(MIDDLE, RADIUS - 3, (seat * 3 * Math.PI) / 4)
        return poseOn(offset(spot, 0, terraceAt(spot), 0), yawTowards(spot, MIDDLE))
      },
      fell,
      tick() {
        if (lava < TOP - 1) rise()
        if (arena.ticks % 8 === 0) crack(pick(random, tiles))
        arena.playing.forEach(follow)
        crumble()
        const [last, ...others] = arena.playing
        if (!last || others.length > 0 || !arena.starters.some(({ state }) => state === 'done')) return
        last.score = [arena.ticks, 1]
        arena.end()
      },
    }
  },
}
