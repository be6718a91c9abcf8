import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { blockState } from '../../data/index.ts'
import { at, Entity, NATURE, overlaps } from '../../world/index.ts'
import { bareWorld } from './bare-world.ts'

let lastId = 0
const ids = { entityId: () => ++lastId, uuid: () => `uuid ${lastId}` }

class Thing extends Entity {
  size = 0.5

  constructor(position = at(0, 0, 0)) {
    super('item', ids, position)
  }

  get width() {
    return this.size
  }

  traits() {
    return {}
  }
}

/** Looks at so many blocks in each turn, and notes when that was. */
class Worker extends Thing {
  ages = []
  rounds = []

  constructor(looks) {
    super()
    this.looks = looks
  }

  tick({ world }) {
    this.ages.push(world.age)
    this.rounds.push(world.round)
    for (let i = 0; i < this.looks; i++) world.blockAt(at(0, 0, 0))
  }
}

const spawn = (world, entity) => (world.edit(NATURE, (edit) => edit.spawn(entity)), entity)
const despawn = (world, entity) => world.edit(NATURE, (edit) => edit.despawn(entity))
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i))
const run = (world, ticks) => times(ticks, () => (world.step(), world.publish()))

describe('the index', () => {
  const near = fc.integer({ min: -48, max: 48 }).map((quarters) => quarters / 4)
  const coordinate = fc.oneof({ weight: 12, arbitrary: near }, fc.constantFrom(-3e7, -256.1, 255.9, 260, 3e7))
  const point = fc.record({ x: coordinate, y: fc.constantFrom(0, 1), z: coordinate })
  const CHANGES = {
    set: ({ entity, to }) => entity.position.set(to.x, to.y, to.z),
    assign: ({ entity, to }) => (entity.position.z = to.z),
    translate: ({ entity, size }) => entity.position.translate(size, 0, -size),
    grow: ({ entity, size }) => (entity.size = size),
    moveInTurn: ({ entity, to, worlds }) => {
      entity.errand = () => entity.position.update(to)
      for (const world of worlds) world.step()
    },
    travel: ({ entity, worlds }) => {
      const [from, to] = worlds[0].entities.has(entity) ? worlds : worlds.toReversed()
      despawn(from, entity)
      spawn(to, entity)
    },
  }
  const step = fc.record({
    change: fc.constantFrom(...Object.keys(CHANGES)),
    which: fc.nat(),
    to: point,
    size: fc.constantFrom(0.25, 1, 2.5, 4),
    reach: fc.constantFrom(0.25, 1, 3, 6, Infinity),
  })

  test('finds what a look at every entity finds, in the same order, however they move', () => {
    const property = fc.property(
      fc.array(point, { minLength: 40, maxLength: 60 }),
      fc.array(step, { minLength: 40, maxLength: 60 }),
      (starts, steps) => {
        const worlds = [bareWorld().world, bareWorld().world]
        const entities = starts.map((start) => {
          const entity = Object.assign(new Thing(start), { tick: () => void entity.errand?.() })
          return spawn(worlds[0], entity)
        })
        for (const { change, which, to, size, reach } of steps) {
          const entity = entities[which % entities.length]
          CHANGES[change]({ entity, to, size, worlds })
          for (const { x, z } of [to, entity.position.offset(size / 2, 0, 0)]) {
            const box = [x - reach, 0.1, z - reach, x + reach, reach, z + reach]
            for (const world of worlds) {
              const expected = [...world.entities].filter((other) => overlaps(other.box, box))
              expect(world.entitiesIn(box).map(({ id }) => id)).toEqual(expected.map(({ id }) => id))
            }
          }
        }
      },
    )
    fc.assert(property, { seed: 7, numRuns: 40 })
  })

  test('does not look at entities that are far away', () => {
    const { world } = bareWorld()
    const looked = new Set()
    class Watched extends Thing {
      get width() {
        return (looked.add(this), 0.5)
      }
    }
    times(900, (i) => spawn(world, new Watched(at((i % 30) * 4, 0, Math.floor(i / 30) * 4))))
    expect(world.entitiesIn([39, 0, 39, 41, 1, 41])).toHaveLength(1)
    expect(looked.size).toBeLessThan(10)
  })

  test('leaves a position as plain to copy as any vector', () => {
    const { position } = new Thing(at(1, 2, 3))
    expect([{ ...position }, JSON.stringify(position)]).toStrictEqual([at(1, 2, 3), '{"x":1,"y":2,"z":3}'])
  })
})

describe('the budget', () => {
  const BUDGET = 1000
  const crowded = (looks) => {
    const { world } = bareWorld({ limits: { entityWorkPerTick: BUDGET } })
    return { world, workers: looks.map((each) => spawn(world, new Worker(each))) }
  }
  const looksAt = (workers, age) => workers.reduce((sum, { ages, looks }) => sum + (ages.includes(age) ? looks : 0), 0)

  test('within it every entity has one turn in every tick', () => {
    const { world, workers } = crowded(times(20, () => 10))
    run(world, 5)
    for (const { ages, rounds } of workers) expect([ages, rounds]).toEqual(times(2, () => [1, 2, 3, 4, 5]))
  })

  test.each([
    ['just over it', times(11, () => 100)],
    ['at twice as much', times(20, () => 98)],
    ['with cheap and dear ones mixed', times(90, (i) => (i % 9 === 0 ? 400 : i % 3))],
  ])('%s, all get equal turns, one in each round, and the budget is used', (_, looks) => {
    const { world, workers } = crowded(looks)
    run(world, 200)
    const turns = workers.map(({ ages }) => ages.length)
    expect(Math.max(...turns) - Math.min(...turns)).toBeLessThanOrEqual(1)
    for (const { rounds } of workers) expect(rounds).toEqual(times(rounds.length, (i) => i + 1))
    const spent = times(200, (i) => looksAt(workers, i + 1))
    expect(Math.max(...spent)).toBeLessThan(BUDGET + Math.max(...looks))
    const mean = spent.reduce((sum, each) => sum + each) / 200
    expect(mean).toBeLessThanOrEqual(BUDGET)
    expect(mean).toBeGreaterThan(0.9 * BUDGET)
  })

  test('a turn far beyond it is paid back, but never for more than ten ticks', () => {
    const [dear, ruinous] = [4 * BUDGET - 2, 100 * BUDGET].map((looks) => crowded([looks]))
    for (const { world } of [dear, ruinous]) run(world, 12)
    expect([dear.workers[0].ages, ruinous.workers[0].ages]).toEqual([
      [1, 5, 9],
      [1, 12],
    ])
  })

  test('one that goes while it waits gets no turn, a newcomer queues, and full speed returns with room', () => {
    const { world, workers } = crowded(times(30, () => 98))
    run(world, 1)
    const gone = workers.splice(10, 15)
    for (const worker of gone) despawn(world, worker)
    const late = spawn(world, new Worker(0))
    run(world, 1)
    expect([gone.flatMap(({ ages }) => ages), late.ages]).toEqual([[], [2]])
    for (const worker of workers) worker.looks = 0
    run(world, 3)
    for (const { ages } of [...workers, late]) expect(ages.slice(-3)).toEqual([3, 4, 5])
  })

  test('a scheduled tick that looks at many blocks counts for many', () => {
    let ran = 0
    const scheduledTick = ({ world }) => void (ran++, times(32 * 9, () => world.blockAt(at(0, 0, 0))))
    const w = bareWorld({ rules: { scheduledTick }, limits: { scheduledTicksPerTick: 50 } })
    w.world.edit(NATURE, (edit) =>
      times(20, (x) => (edit.setBlock(at(x, 0, 0), blockState('stone')), edit.schedule(at(x, 0, 0), 1))),
    )
    expect(times(5, () => (w.world.step(), ran))).toEqual([5, 10, 15, 20, 20])
  })
})

describe('viewers', () => {
  function seat(world) {
    const events = []
    const body = new Thing()
    world.admit(body, { see: (event) => events.push(event), hasChunk: () => true })
    return { body, take: (kind) => events.splice(0).filter((event) => event.kind === kind) }
  }

  test.each(['before', 'after'])('a crowd that came %s the viewer is shown over several ticks, once', (when) => {
    const { world } = bareWorld()
    const early = when === 'after' ? seat(world) : undefined
    times(2000, () => spawn(world, new Thing()))
    const { take } = early ?? seat(world)
    const shown = times(12, () => (run(world, 1), take('entityAppeared').map(({ entity }) => entity.id)))
    expect(Math.max(...shown.map(({ length }) => length))).toBeLessThanOrEqual(512)
    expect([shown.flat().length, new Set(shown.flat()).size]).toEqual([2000, 2000])
  })

  test('a player who hides is gone at once, and what moved unwatched moves on from where it was shown', () => {
    const { world } = bareWorld()
    const thing = spawn(world, new Thing())
    run(world, 1)
    thing.position.x = 5
    const [ola, kuba] = [seat(world), seat(world)]
    run(world, 4)
    thing.position.x = 6
    run(world, 1)
    expect(ola.take('entityMoved').map(({ from }) => from.x)).toEqual([5])
    kuba.body.hidden = true
    run(world, 1)
    expect(ola.take('entityGone')).toEqual([{ kind: 'entityGone', id: kuba.body.id }])
  })
})
