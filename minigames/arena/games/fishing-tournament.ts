import { at, centreOf, type Random } from '../../../world/index.ts'
import type { ArenaGame } from '../game.ts'
import { gear } from '../round/entrant.ts'
import { pick } from '../scenery/chance.ts'
import { flowers, keel, lampPost, onCircle, poseOn, tree, yawTowards } from '../scenery/props.ts'
import { discAround, GROUND, offset, type Site, spanBetween } from '../scenery/site.ts'
import { sparkle } from '../scenery/sparkle.ts'
import { ticksIn } from '../score.ts'

const MIDDLE = at(0, GROUND, 0)
const [POND, SHORE] = [9, 15]
const SHOAL = { radius: 2.5, ticks: ticksIn(30), factor: 2 }
/** The lightest and the heaviest, in grams. Anything else on the hook weighs nothing. */
const GRAMS: Readonly<Record<string, readonly [number, number]>> = {
  cod: [800, 4000],
  salmon: [2000, 7000],
  pufferfish: [400, 2000],
  tropical_fish: [100, 600],
}

const angleOf = (seat: number) => ((seat * 3 - 2) * Math.PI) / 4

function draw(site: Site, random: Random): void {
  const bed = offset(MIDDLE, 0, -3, 0)
  const meadow = discAround(MIDDLE, SHORE).filter((pos) => spanBetween(pos, MIDDLE) > POND + 2.5)
  keel(site, random, bed, SHORE, ['dirt', 'stone', 'andesite'])
  for (const pos of discAround(MIDDLE, SHORE)) {
    const span = spanBetween(pos, MIDDLE)
    const depth = span > POND ? 0 : span > POND - 2 ? 1 : 3
    if (span > SHORE - 1.5) site.fill(offset(pos, 0, -3, 0), offset(pos, 0, -1, 0), 'dirt')
    site.set(offset(pos, 0, -depth, 0), depth > 0 ? pick(random, ['sand', 'clay', 'gravel']) : 'dirt_path')
    if (depth === 1) site.fill(offset(pos, 0, -3, 0), offset(pos, 0, -2, 0), 'clay')
    if (depth > 0) site.fill(offset(pos, 0, 1 - depth, 0), pos, 'water')
  }
  site.paint(meadow, 'grass_block')
  flowers(site, random, meadow)
  for (let seat = 0; seat < 8; seat++) {
    site.paint(discAround(onCircle(MIDDLE, POND, angleOf(seat)), 1.1), 'spruce_planks')
    const between = onCircle(MIDDLE, SHORE - 2, angleOf(seat) + Math.PI / 8)
    if (seat % 2) lampPost(site, between)
    else tree(site, between, pick(random, ['oak', 'birch', 'cherry']))
  }
}

/** The score is [grams in all, grams of the heaviest fish]. */
export const fishingTournament: ArenaGame = {
  name: 'fishing-tournament',
  icon: 'fishing_rod',
  seconds: 180,
  mode: 'adventure',
  dayTime: 11_000,
  describe: ([grams = 0]) => ({ kilos: grams / 1000 }),

  setUp(arena) {
    const { world, random } = arena
    const roam = () => pick(random, discAround(MIDDLE, POND - 4))
    let shoal = roam()
    draw(arena.site, random)

    return {
      deck: at(0, GROUND + 8, -SHORE - 8),
      startOf(seat) {
        const jetty = onCircle(MIDDLE, POND, angleOf(seat))
        return poseOn(jetty, yawTowards(jetty, MIDDLE))
      },
      begin: (entrant) => entrant.equip({ 0: gear('fishing_rod', { lure: 4 }) }),
      allows: (_, { kind }) => kind === 'launch',
      did(entrant, { deed, what, at: where }) {
        if (deed !== 'fish' || !where) return
        const range = GRAMS[what]
        if (!range) return entrant.hint('arena-fish-junk', {}, 'gray')
        const factor = spanBetween(where, centreOf(shoal)) <= SHOAL.radius ? SHOAL.factor : 1
        const grams = 10 * random.int(range[0] / 10, range[1] / 10) * factor
        const [total = 0, heaviest = 0] = entrant.score
        entrant.score = [total + grams, Math.max(heaviest, grams)]
        entrant.player.inventory.add({ item: what, count: 1 })
        entrant.hint(
          factor > 1 ? 'arena-fish-shoal' : 'arena-fish',
          { kilos: grams / 1000 },
          factor > 1 ? 'aqua' : 'green',
        )
        entrant.chime('entity.player.levelup', 2 - grams / 10_000)
      },
      tick() {
        if (arena.ticks % SHOAL.ticks === 0) shoal = roam()
        if (arena.ticks % 5 !== 0) return
        for (const particle of ['splash', 'glow'])
          sparkle(world, particle, offset(shoal, 0, 1, 0), { count: 8, spread: 1 })
      },
    }
  },
}
