/** What must hold of an arena whatever its seed. */
import { expect, test } from 'vitest'
import { AIR } from '../../../data/index.ts'
import { modelOf } from '../../../minigames/arena/games/models.ts'
import { courseOf } from '../../../minigames/arena/games/parkour-challenge.ts'
import { puzzleOf } from '../../../minigames/arena/games/puzzle-solver.ts'
import { trackOf } from '../../../minigames/arena/games/race-track.ts'
import { treasuresOf } from '../../../minigames/arena/games/treasure-hunt.ts'
import { Referee } from '../../../minigames/arena/round/referee.ts'
import { cellsIn, Site } from '../../../minigames/arena/scenery/site.ts'
import { ARENA_GAMES } from '../../../minigames/index.ts'
import { above, ALLOWED, at, boxAround, collides, packPos, Random } from '../../../world/index.ts'
import { Legs, middleOf, runCourse, runTrack, span } from './legs.ts'
import { solve } from './scripts.ts'

/** The blocks of an arena, without a world around them. */
function drawn(name, seed) {
  const [site, blocks] = [new Site(), new Map()]
  const match = ARENA_GAMES.find((game) => game.name === name).setUp({ site, random: new Random(seed) })
  const apply = ([{ pos, state }]) => (blocks.set(packPos(pos), state), ALLOWED)
  site.build({ edit: (_, change) => change({ apply }) }, Infinity)
  return { match, blockAt: (pos) => blocks.get(packPos(pos)) ?? AIR }
}

export function checkSeeds(count, { tracks, starts }) {
  const seeds = Array.from({ length: count }, (_, i) => i + 1)

  test(`every parkour course of ${count} can be run from end to end`, () => {
    for (const seed of seeds) {
      const [world, pads] = [drawn('parkour-challenge', seed), courseOf(new Random(seed))]
      const legs = new Legs(world, world.match.startOf(0))
      Array.from(runCourse(legs, pads))
      expect(pads).toHaveLength(31)
      expect(span(legs.position, middleOf(pads[30])), `seed ${seed}`).toBeLessThan(2)
      expect(span(pads[0], pads[30]), `seed ${seed}`).toBeGreaterThan(10)
    }
  })

  test(`every puzzle of ${count} is lit, and solvable`, () => {
    for (const seed of seeds) {
      const lamps = puzzleOf(new Random(seed))
      const presses = solve(Array.from({ length: 25 }, (_, cell) => ((lamps >> cell) & 1) === 1))
      expect(presses?.length, `seed ${seed}`).toBeGreaterThan(3)
    }
  })

  test(`every treasure of ${count} hunts lies within reach under open sand`, () => {
    for (const seed of seeds) {
      const [world, treasures] = [drawn('treasure-hunt', seed), treasuresOf(new Random(seed))]
      expect(treasures, `seed ${seed}`).toHaveLength(24)
      for (const { x, y, z } of treasures) {
        const column = Array.from({ length: 67 - y }, (_, up) => world.blockAt({ x, y: y + up, z }).name)
        expect(column.join(' '), `seed ${seed}`).toMatch(/^(sand ){2,3}air air$/)
      }
    }
  })

  test(`every model of ${count} fits a hotbar`, () => {
    for (const seed of seeds) {
      const model = modelOf(new Random(seed))
      expect(model.length).toBeGreaterThan(20)
      expect(new Set(model.map(({ block }) => block)).size).toBeLessThan(10)
    }
  })

  test(`the middle of ${tracks} tracks is clear and unbroken`, () => {
    for (const seed of seeds.slice(0, tracks)) {
      const world = drawn('race-track', seed)
      const legs = new Legs(world, world.match.startOf(0))
      const steps = runTrack(legs, trackOf(new Random(seed)))
      let ticks = 0
      while (!steps.next().done && ticks < 2400) ticks++
      expect([ticks < 2400, legs.position.y >= 65], `seed ${seed}`).toEqual([true, true])
    }
  })

  test.each(['parkour-challenge', 'race-track', 'survival-challenge'])(
    'the referee of %s passes any mashing of keys',
    (name) => {
      for (const seed of seeds.slice(0, tracks)) {
        const [world, random] = [drawn(name, seed), new Random(seed, 'keys')]
        const body = { position: world.match.startOf(0), effects: { speedFactor: 1 } }
        const [legs, referee] = [new Legs(world, body.position), new Referee({ body, world })]
        const rulings = new Set()
        let [target, keys] = []
        for (let tick = 0; tick < 1500; tick++) {
          if (tick % 15 === 0) {
            target = { x: body.position.x + random.spread(40), z: body.position.z + random.spread(40) }
            keys = { forward: true, left: random.oneIn(4), sprint: !random.oneIn(5), jump: !random.oneIn(3) }
            body.effects.speedFactor = name === 'race-track' && random.oneIn(3) ? 1.8 : 1
          }
          legs.step(target, keys, 0.1 * body.effects.speedFactor)
          const from = body.position
          rulings.add(referee.stranded ? 'stranded' : referee.judge(legs.position))
          body.position = legs.position
          referee.moved(from)
          referee.tick(1)
          if (body.position.y > 58 && !legs.state.isInLava) continue
          legs.put((body.position = world.match.startOf(0)))
          referee.reset()
        }
        expect([...rulings], `seed ${seed}`).toEqual(['fair'])
      }
    },
  )

  test('the rim of the survival challenge, which never crumbles, is beyond a jump from any tile', () => {
    const { blockAt } = drawn('survival-challenge', 1)
    const tops = [...cellsIn(at(-16, 64, -16), at(16, 70, 16))].filter(
      (pos) => !blockAt(pos).isAir && blockAt(above(pos)).isAir,
    )
    const tiles = tops.filter((pos) => blockAt(pos).name.endsWith('_concrete'))
    const rim = tops.filter((pos) => !tiles.includes(pos))
    expect(rim.length).toBeGreaterThan(60)
    expect(rim.filter((top) => tiles.some((tile) => top.y <= tile.y + 1 && span(tile, top) < 7))).toEqual([])
  })

  test.each(ARENA_GAMES)('all eight starts of $name have a floor and room', ({ name }) => {
    for (const seed of seeds.slice(0, starts)) {
      const world = drawn(name, seed)
      for (let seat = 0; seat < 8; seat++) {
        const start = world.match.startOf(seat)
        const fits = [0, -0.1].map((dy) => !collides(world, boxAround({ ...start, y: start.y + dy }, 0.6, 1.8)))
        expect(fits, `seed ${seed}, seat ${seat}`).toEqual([true, false])
      }
    }
  })
}
