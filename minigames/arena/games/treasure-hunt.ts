import { at, type BlockPos, beside, centreOf, DIRECTIONS, type Random, samePos } from '../../../world/index.ts'
import type { ArenaGame } from '../game.ts'
import { type Entrant, gear } from '../round/entrant.ts'
import { shuffled } from '../scenery/chance.ts'
import { keel, onCircle, palm, poseOn, yawTowards } from '../scenery/props.ts'
import { discAround, GROUND, offset, type Site, spanBetween } from '../scenery/site.ts'
import { sparkle } from '../scenery/sparkle.ts'

const MIDDLE = at(0, GROUND, 0)
const RADIUS = 15
/** Layers of sand. A chest lies in the second or the third, and is worth more in the third. */
const DEPTH = 3
const TREASURES = 24
const BURIED_AT_ONCE = 4
const PALMS = [0.4, 1.7, 2.7, 4.1, 5.4].map((angle, i) => onCircle(MIDDLE, i % 2 ? 8 : 12, angle))
/** By the distance, seen from above, up to which each holds. */
const HINTS = [
  { within: 0.9, key: 'here', colour: 'dark_red' },
  { within: 2.5, key: 'hot', colour: 'red' },
  { within: 5, key: 'warm', colour: 'gold' },
  { within: 9, key: 'cool', colour: 'aqua' },
  { within: Infinity, key: 'cold', colour: 'blue' },
]

export interface Treasure extends BlockPos {
  readonly gold: number
}

/** In the order of their burial. Each has a column to itself, under open sand. */
export function treasuresOf(random: Random): Treasure[] {
  const chosen: Treasure[] = []
  for (const pos of shuffled(random, discAround(MIDDLE, RADIUS - 2))) {
    if (chosen.length === TREASURES) break
    if ([...PALMS, MIDDLE, ...chosen].some((other) => spanBetween(other, pos) < 3)) continue
    const depth = random.int(1, DEPTH - 1)
    chosen.push({ ...offset(pos, 0, -depth, 0), gold: 10 * depth })
  }
  return chosen
}

function draw(site: Site, random: Random): void {
  const bed = offset(MIDDLE, 0, -DEPTH, 0)
  keel(site, random, bed, RADIUS + 1, ['sandstone', 'smooth_sandstone', 'terracotta'])
  for (const pos of discAround(bed, RADIUS + 1)) {
    site.set(pos, 'sandstone')
    site.fill(offset(pos, 0, 1, 0), offset(pos, 0, DEPTH, 0), spanBetween(pos, bed) > RADIUS ? 'cut_sandstone' : 'sand')
  }
  site.paint(discAround(MIDDLE, 1.6), 'spruce_planks')
  site.fill(offset(MIDDLE, 0, 1, 0), offset(MIDDLE, 0, 7, 0), 'spruce_fence')
  site.fill(offset(MIDDLE, 1, 6, 0), offset(MIDDLE, 3, 7, 0), 'black_wool')
  site.set(offset(MIDDLE, 2, 7, 0), 'white_wool')
  for (const ground of PALMS) {
    site.set(ground, 'coarse_dirt')
    palm(site, ground)
  }
}

/** The score is [gold]. A chest becomes a block only once it is uncovered, so no client can see through to it. */
export const treasureHunt: ArenaGame = {
  name: 'treasure-hunt',
  icon: 'chest',
  seconds: 180,
  mode: 'survival',
  biome: 'beach',
  describe: ([gold = 0]) => ({ gold }),

  setUp(arena) {
    const { site, world } = arena
    const left = treasuresOf(arena.random)
    const buried = () => left.slice(0, BURIED_AT_ONCE)
    draw(site, arena.random)

    function uncover(): void {
      for (const treasure of buried()) {
        const exposed = DIRECTIONS.some((side) => world.blockAt(beside(treasure, side)).isAir)
        if (!exposed || world.blockAt(treasure).is('chest')) continue
        site.set(treasure, 'chest')
        world.playSound('block.amethyst_block.chime', centreOf(treasure), { volume: 2 })
      }
    }

    function claim(entrant: Entrant, treasure: Treasure): void {
      left.splice(left.indexOf(treasure), 1)
      site.set(treasure, 'air')
      sparkle(world, 'totem_of_undying', treasure, { count: 40, speed: 0.4 })
      entrant.score = [(entrant.score[0] ?? 0) + treasure.gold]
      entrant.chime('entity.player.levelup')
      for (const { player } of arena.playing)
        player.say('plain', 'arena-treasure-found', { name: entrant.player.name, gold: treasure.gold })
    }

    function guide(entrant: Entrant): void {
      const distance = Math.min(...buried().map((each) => spanBetween(centreOf(each), entrant.player.body.position)))
      const rank = HINTS.findIndex(({ within }) => distance <= within)
      if (arena.ticks % 5 === 0) entrant.hint(`arena-treasure-${HINTS[rank]!.key}`, {}, HINTS[rank]!.colour)
      if (arena.ticks % (5 + 8 * rank) === 0) entrant.chime('block.note_block.bit', 1.8 - 0.3 * rank)
    }

    return {
      deck: at(0, GROUND + 8, -RADIUS - 9),
      startOf(seat) {
        const spot = onCircle(MIDDLE, 1.4, (seat * 3 * Math.PI) / 4)
        return poseOn(spot, yawTowards(MIDDLE, spot))
      },
      begin: (entrant) => entrant.equip({ 0: gear('iron_shovel') }),
      allows: (_, action) => action.kind === 'break' && action.from.is('sand'),
      clickAt(entrant, pos) {
        const treasure = world.blockAt(pos).is('chest') && buried().find((each) => samePos(each, pos))
        return treasure ? () => claim(entrant, treasure) : undefined
      },
      tick() {
        if (left.length === 0) return arena.end()
        uncover()
        arena.playing.forEach(guide)
      },
    }
  },
}
