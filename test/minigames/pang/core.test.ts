import { describe, expect, test } from 'vitest'
import { decode, keysOf, recordingsOf, replay, startOf } from '../../../bench/pang-solver/recording.ts'
import {
  type Ball,
  BALL_RADII,
  type BallSize,
  boardOf,
  type BoardState,
  BOUNCE_HEIGHTS,
  DIFFICULTIES,
  endRun,
  type GameEvent,
  type Hero,
  isOver,
  MAX_LIVES,
  newRun,
  PHASE_STEPS,
  type PickupKind,
  type Run,
  type RunOptions,
  runSchema,
  scoreOf,
  secondsLeft,
  step,
} from '../../../minigames/pang/core/index.ts'
import { terrainOf } from '../../../minigames/pang/core/terrain.ts'

const FLOOR = 248
const campaign = (board: number): RunOptions => ({ module: 'campaign', board, seed: 1 })
const challenge = (board: number): RunOptions => ({ module: 'challenge', board, seed: 1 })
const ball = (size: BallSize, x: number, y: number, vx = 0, vy = 0): Ball => ({ size, x, y, vx, vy })
/** Bounces on the spot in a corner, and so keeps a board from being cleared. */
const BYSTANDER = ball(0, 368, 200)

type Scene = Partial<Omit<BoardState, 'hero'>> & { hero?: Partial<Hero> }

/** A board in play. Board 1 is an empty room, with ice from x = 152 to 232. */
function scene({ hero, balls = [], ...rest }: Scene = {}, options = campaign(1)): Run {
  const run = newRun(options)
  const board = { ...run.board, ...rest, balls: [...balls, BYSTANDER], hero: { ...run.board.hero, x: 100, ...hero } }
  return { ...run, phase: 'playing', board }
}

const film = (run: Run, keys: string) => replay(run, decode(keys))
const after = (run: Run, keys: string) => film(run, keys).at(-1)!
const heroAfter = (run: Run, keys: string) => after(run, keys).board.hero
const eventsOf = <T extends GameEvent['type']>(runs: Run[], type: T) =>
  runs.flatMap((run) => run.events).filter((event): event is GameEvent & { type: T } => event.type === type)
const sizesOf = (run: Run) => run.board.balls.slice(0, -1).map(({ size }) => size)
const lying = (kind: PickupKind, x = 100) => ({ kind, x, y: FLOOR, left: null })
const viaJson = (run: Run) => runSchema.parse(JSON.parse(JSON.stringify(run)))

/** One step after the last ball was shot. */
function cleared(run: Run): Run {
  const { hero } = run.board
  const board = { ...run.board, balls: [ball(0, hero.x, hero.y - 28)] }
  return after({ ...run, phase: 'playing', board }, '1F')
}

describe('balls', () => {
  test.each([0, 1, 2, 3] as const)('size %i always bounces to its own height', (size) => {
    for (const from of [60, 200]) {
      const runs = film(scene({ balls: [ball(size, 280, from)] }), '300-')
      const heights = runs.map(({ board }) => FLOOR - board.balls[0]!.y - BALL_RADII[size]).slice(40)
      const peaks = heights.filter((height, index) => height > heights[index - 1]! && height >= heights[index + 1]!)
      expect(peaks.length).toBeGreaterThan(3)
      for (const peak of peaks) expect(peak).toBeCloseTo(BOUNCE_HEIGHTS[size], 0)
    }
  })

  test.each([
    [3, [2, 2]],
    [2, [1, 1]],
    [1, [0, 0]],
    [0, []],
  ] as const)('size %i splits into %j', (size, halves) => {
    const run = after(scene({ balls: [ball(size, 96, 170, 1)] }), '1F 4-')
    expect(sizesOf(run)).toEqual(halves)
    expect(run.board.balls.slice(0, -1).map(({ vx }) => vx)).toEqual(halves.length ? [-1, 1] : [])
    expect(run.board.shots).toEqual([])
  })

  test('a wall turns a ball round', () => {
    expect(after(scene({ balls: [ball(1, 20, 100, -2)] }), '5-').board.balls[0]).toMatchObject({ vx: 2 })
  })

  test('the fastest small ball does not pass through a thin platform', () => {
    for (let y = 110; y < 124; y++) {
      const runs = film(scene({ balls: [ball(0, 150, y, 0, 14)] }, campaign(3)), '10-')
      expect(Math.max(...runs.map(({ board }) => board.balls[0]!.y))).toBeLessThanOrEqual(156)
    }
  })

  test('a graze does no harm, and a touch does', () => {
    const beside = (gap: number) => after(scene({ balls: [ball(1, 100 + gap, 230)] }), '2-').phase
    expect([beside(11), beside(9)]).toEqual(['playing', 'dying'])
  })
})

describe('the hero', () => {
  test('walks at once, and stops at once or at a wall', () => {
    expect(heroAfter(scene(), '1R')).toMatchObject({ x: 104, pose: 'walk', facing: 1 })
    expect(heroAfter(scene(), '2L 3-')).toMatchObject({ x: 92, pose: 'stand', facing: -1 })
    expect(heroAfter(scene(), '40L').x).toBe(14)
  })

  test('walks up and down steps of one cell without falling', () => {
    const runs = film(scene({}, campaign(2)), '50R')
    expect([...new Set(runs.map(({ board }) => board.hero.y))]).toEqual([FLOOR, FLOOR - 8, FLOOR - 16])
    expect(runs.every(({ board }) => board.hero.pose === 'walk')).toBe(true)
    expect(runs.at(-1)!.board.hero.y).toBe(FLOOR)
  })

  const byLadder = (x: number) => scene({ hero: { x } }, campaign(3))

  test('grabs a ladder from beside it, hangs on, and climbs to the top and back', () => {
    expect(heroAfter(byLadder(178), '5U 9-')).toMatchObject({ x: 192, y: FLOOR - 20, pose: 'climb' })
    expect(heroAfter(byLadder(176), '5U')).toMatchObject({ x: 176, y: FLOOR })
    expect(heroAfter(byLadder(192), '30U')).toMatchObject({ y: 160, pose: 'stand' })
    expect(heroAfter(byLadder(192), '30U 2R 30D')).toMatchObject({ y: FLOOR, pose: 'stand' })
  })

  test('steps onto a ledge from just below it, and elsewhere lets go', () => {
    expect(heroAfter(byLadder(192), '20U 4R')).toMatchObject({ x: 208, y: 160 })
    expect(heroAfter(byLadder(192), '10U 4R').pose).toBe('fall')
  })

  test('reaches a weapon on a platform only by the ladder, and drops off the edge unhurt', () => {
    expect(heroAfter(byLadder(192), '20L').weapon).toBe('harpoon')
    expect(heroAfter(byLadder(192), '22U 20L 15-')).toMatchObject({ weapon: 'double', y: FLOOR, pose: 'stand' })
  })
})

describe('weapons', () => {
  test.each([
    ['harpoon', 1],
    ['double', 2],
    ['hook', 1],
    ['gun', 4],
  ] as const)('a picked-up %s keeps %i shots out', (weapon, most) => {
    const runs = film(scene({ pickups: [lying(weapon)] }), '40F')
    expect(Math.max(...runs.map(({ board }) => board.shots.length))).toBe(most)
    expect(eventsOf(runs, 'fire')[0]).toEqual({ type: 'fire', weapon })
  })

  test('a rope hits along its length, and a bullet does not', () => {
    const crossing = (weapon: Hero['weapon']) =>
      sizesOf(after(scene({ hero: { weapon }, balls: [ball(1, 130, 160, -2)] }), '1F 12-'))
    expect([crossing('harpoon'), crossing('gun')]).toEqual([[0, 0], [1]])
  })

  test('a hook hangs for four seconds, or until fire is pressed afresh', () => {
    const run = scene({ hero: { weapon: 'hook' } })
    expect(after(run, '1F 90-').board.shots).toMatchObject([{ x: 100, y: 32 }])
    expect(after(run, '1F 100-').board.shots).toEqual([])
    expect(after(run, '1F 30R 1F').board.shots).toMatchObject([{ x: 220, stuck: 0 }])
  })

  test('a tap that comes a little early still fires', () => {
    const shots = (keys: string) => eventsOf(film(scene(), keys), 'fire').length
    expect([shots('1F 15- 1F 20-'), shots('1F 5- 1F 30-')]).toEqual([2, 1])
  })

  test("a board's weapon falls from the ball that it names, and vanishes if left", () => {
    const run = after(scene({ hits: 1, hero: { x: 20 }, balls: [ball(0, 20, 100)] }, campaign(2)), '1F 20R')
    expect(run.board.pickups.at(-1)).toMatchObject({ kind: 'double', x: 20 })
    expect(after(run, '200-').board.pickups.map(({ kind }) => kind)).not.toContain('double')
  })
})

describe('blocks', () => {
  test('a shot frees a caged ball', () => {
    const caged = scene({ hero: { x: 192 }, balls: [ball(1, 192, 80)] }, campaign(4))
    const depth = (keys: string) => Math.max(...film(caged, keys).map(({ board }) => board.balls[0]!.y))
    expect(depth('100-')).toBeCloseTo(96, -1)
    expect(depth('1F 10L 89-')).toBeGreaterThan(200)
  })

  test('a shot opens a door that the hero faces', () => {
    const run = scene({ hero: { x: 160 } }, campaign(10))
    expect(heroAfter(run, '20L').x).toBe(142)
    expect(heroAfter(run, '10L 1F 10L').x).toBe(102)
  })

  test('a hatch stops a climb until it is shot, and can be climbed down', () => {
    const run = scene({ hero: { x: 56 } }, campaign(14))
    expect(heroAfter(run, '40U').y).toBe(168)
    expect(heroAfter(run, '1F 40U 4R')).toMatchObject({ x: 72, y: 136 })
    expect(heroAfter(run, '1F 40U 3R 40D').y).toBe(FLOOR)
  })
})

describe('lives and the clock', () => {
  test('nothing moves during the ready pause', () => {
    const start = newRun(campaign(1))
    expect(after(start, `${PHASE_STEPS.ready}RF`)).toMatchObject({
      phase: 'playing',
      board: start.board,
      events: [{ type: 'go' }],
    })
  })

  test('a lost life restarts the board and keeps the points as its best attempt', () => {
    const hit = after({ ...scene({ blocks: [], balls: [ball(1, 100, 230)] }, campaign(4)), boardScore: 70 }, '1-')
    expect(hit).toMatchObject({ phase: 'dying', lives: 4, events: [{ type: 'hurt' }] })
    const again = after(hit, `${PHASE_STEPS.dying}-`)
    const { balls, blocks } = boardOf(4)
    expect(again).toMatchObject({
      phase: 'ready',
      boardScore: 0,
      bestAttempt: 70,
      board: { balls, blocks, clock: 2400 },
    })
  })

  test('the clock warns, runs out and takes the last life', () => {
    const runs = film({ ...scene({ clock: 250 }), lives: 1 }, '300-')
    expect(['hurry', 'time-up', 'lost'].map((type) => eventsOf(runs, type as 'lost').length)).toEqual([10, 1, 1])
    expect(runs.at(-1)).toMatchObject({ phase: 'lost', lives: 0 })
  })

  test('ending keeps the score and stops the game', () => {
    const playing = { ...scene(), earlierScore: 500, boardScore: 70 }
    const ended = after(endRun(playing), '5RF')
    expect([isOver(playing), isOver(ended), scoreOf(ended), ended.board]).toEqual([false, true, 570, playing.board])
  })
})

describe('scoring', () => {
  test('quick hits multiply up to five times, and a pause ends the combo', () => {
    const column = Array.from({ length: 6 }, () => ball(0, 100, 40, 0, -2))
    const runs = film(scene({ hero: { weapon: 'gun' }, balls: column }), '28F 40-')
    expect(eventsOf(runs, 'pop').map(({ points }) => points)).toEqual([100, 200, 300, 400, 500, 500])
    expect(runs.at(-1)!.board.combo).toBe(0)
  })

  test('clearing pays for the time left and the board', () => {
    const bonus = 90 * 20 + 100
    expect(cleared(newRun(campaign(1)))).toMatchObject({ phase: 'cleared', bonus, boardScore: 100 + bonus })
  })

  test('the score is the sum of what the events announce', () => {
    const runs = film(startOf('challenge', 10), recordingsOf(10).challenge!.keys)
    const points = runs.flatMap(({ events }) => events).map((event) => ('points' in event ? event.points : 0))
    expect(scoreOf(runs.at(-1)!)).toBe(points.reduce((a, b) => a + b) + runs.at(-1)!.bonus)
  })
})

describe('the modules', () => {
  const next = (run: Run) => after(cleared(run), `${PHASE_STEPS.cleared}-`)

  test.each(DIFFICULTIES.map((difficulty, group) => [difficulty, group] as const))(
    'a quick %s game draws from its five boards',
    (difficulty, group) => {
      const drawn = new Set(
        Array.from({ length: 40 }, (_, seed) => newRun({ module: 'quick', difficulty, seed }).board.number),
      )
      expect(drawn).toEqual(new Set([1, 2, 3, 4, 5].map((number) => group * 5 + number)))
      const run = newRun({ module: 'quick', difficulty, board: 4, seed: 1 })
      expect([run.lives, secondsLeft(run.board)]).toEqual(
        [
          [5, 180],
          [3, 120],
          [2, 90],
        ][group],
      )
      expect(next(run).phase).toBe('won')
    },
  )

  test('the campaign goes on from any level, adds up the points, and gives a life after each group', () => {
    const start = { ...newRun(campaign(5)), earlierScore: 1000 }
    const earlierScore = 1000 + cleared(start).boardScore
    expect(next(start)).toMatchObject({ phase: 'ready', board: { number: 6 }, earlierScore, boardScore: 0, lives: 6 })
    expect(next(next(start))).toMatchObject({ board: { number: 7 }, lives: 6 })
  })

  test.each([
    [15, 5, 1],
    [10, 6, 6],
    [1, 7, 15],
  ])('a campaign from level %i ends at 15, and pays its %i lives for %i boards', (first, lives, boards) => {
    let run = newRun(campaign(first))
    while (!isOver(run)) run = next(run)
    expect(run).toMatchObject({ phase: 'won', lives, bonus: 150 * 20 + 1500 + lives * boards * 600 })
  })

  test('only the best attempt at a board counts', () => {
    const fail = (run: Run, boardScore: number) =>
      after({ ...run, boardScore, phase: 'playing', board: { ...run.board, clock: 1 } }, `${PHASE_STEPS.dying + 1}-`)
    const start = newRun(campaign(1))
    const retried = fail(fail(start, 900), 400)
    expect(retried).toMatchObject({ phase: 'ready', lives: 3, boardScore: 0 })
    expect(scoreOf(endRun(viaJson(retried)))).toBe(900)
    expect(scoreOf(next(retried))).toBe(scoreOf(next(start)))
    expect(next(fail(start, 9000))).toMatchObject({ earlierScore: 9000, bestAttempt: 0 })
  })

  test('only the challenge has boards 16 to 20, and it is one board long', () => {
    expect(next(newRun(challenge(16))).phase).toBe('won')
    for (const options of [campaign(16), challenge(21), challenge(0), challenge(1.5)])
      expect(() => newRun(options)).toThrow('No board')
  })
})

describe('the challenge', () => {
  test('artefacts are placed and dropped only here', () => {
    const kindsIn = (options: RunOptions) => {
      const shoot = (random: number) => after({ ...scene({ balls: [ball(0, 100, 215)] }, options), random }, '1F')
      return new Set(
        Array.from({ length: 500 }, (_, random) => shoot(random).board.pickups.map(({ kind }) => kind)).flat(),
      )
    }
    expect(kindsIn(challenge(1))).toEqual(new Set(['fruit', 'life', 'shield', 'power']))
    expect(kindsIn(campaign(3))).toEqual(new Set(['double', 'fruit']))
    expect(newRun(challenge(3)).board.pickups.map(({ kind }) => kind)).toContain('shield')
  })

  test('an extra life counts, up to nine', () => {
    const run = scene({ pickups: [lying('life')] }, challenge(1))
    expect(after(run, '1-')).toMatchObject({ lives: 4, boardScore: 200 })
    expect(after({ ...run, lives: MAX_LIVES }, '1-').lives).toBe(MAX_LIVES)
  })

  test('a shield takes one hit, and gives two seconds to get away', () => {
    const runs = film(scene({ pickups: [lying('shield')], balls: [ball(0, 100, 230)] }, challenge(1)), '90-')
    expect(eventsOf(runs, 'shield-lost')).toHaveLength(1)
    expect([runs[39]!.lives, runs.at(-1)!.lives]).toEqual([3, 2])
  })

  test('the stronger shot skips a size, goes through blocks, and wears off', () => {
    const run = scene({ pickups: [lying('power')] }, challenge(1))
    const blocks = [{ x: 96, y: 200, width: 8, height: 8 }]
    const shot = after({ ...run, board: { ...run.board, blocks, balls: [ball(3, 100, 120), BYSTANDER] } }, '1F 8-')
    expect([sizesOf(shot), shot.board.blocks]).toEqual([[1, 1], []])
    expect(after(run, '201- 1F').board.shots).toMatchObject([{ strong: false }])
  })

  test('the hero slides on ice, but not in the campaign', () => {
    const onIce = (options: RunOptions, keys: string) => heroAfter(scene({ hero: { x: 156 } }, options), keys)
    expect(onIce(challenge(1), '8R')).toMatchObject({ x: 174, vx: 4 })
    expect(onIce(challenge(1), '8R 2-').pose).toBe('slide')
    expect(onIce(challenge(1), '8R 30-')).toMatchObject({ x: 204, pose: 'stand' })
    expect(onIce(campaign(1), '8R 30-').x).toBe(188)
  })

  test('a gust is announced a second ahead, and never comes in the campaign', () => {
    const runs = film(scene({}, challenge(1)), '230-')
    const when = (type: string) => runs.findIndex(({ events }) => events.some((event) => event.type === type))
    expect(when('gust') - when('wind-warning')).toBe(20)
    expect(eventsOf(runs, 'gust')[0]!.direction).toBe(eventsOf(runs, 'wind-warning')[0]!.direction)
    expect(eventsOf(film(scene(), '230-'), 'wind-warning')).toEqual([])
  })

  test.each([
    ['warning', 0],
    ['gust', -5],
  ] as const)('a %s moves balls and shots by %i, and the hero not at all', (phase, drift) => {
    const wind = { phase, direction: -1, left: 20 } as const
    const { board } = after(scene({ wind, balls: [ball(1, 200, 100)] }, challenge(1)), '1F 9-')
    expect([board.balls[0]!.x, board.shots[0]!.x, board.hero.x]).toEqual([200 + drift, 100 + drift, 100])
  })
})

describe('saving', () => {
  test('a run saved at any step goes on identically, and a step changes nothing before it', () => {
    let run = startOf('challenge', 19)
    for (const keys of decode(`${recordingsOf(19).challenge!.keys} 55-`)) {
      const saved = JSON.stringify(run)
      const resumed = step(runSchema.parse(JSON.parse(saved)), keys)
      const next = step(run, keys)
      expect(JSON.stringify(run)).toBe(saved)
      expect(resumed).toEqual(next)
      run = next
    }
    expect(run.phase).toBe('won')
  })

  test('a seed and the keys decide a run', () => {
    const play = (seed: number) => after(newRun({ module: 'challenge', board: 2, seed }), '300F')
    expect(play(5)).toEqual(play(5))
    expect(play(5).board).not.toEqual(play(6).board)
  })

  test('mashing the keys on any board never wedges anything or makes a run that cannot be saved', () => {
    const moves = ['L', 'RF', 'UF', 'R', 'LU', 'D', 'LF', 'RU', 'LRUDF', 'RD', '-'].map(keysOf)
    for (let number = 1; number <= 20; number++) {
      let run = scene({ ...newRun(challenge(number)).board }, challenge(number))
      run.board.balls.pop()
      run.board.hero.safe = 1000
      for (let count = 0; count < 600 && run.phase === 'playing'; count++) {
        run = step(run, moves[(number + (count >> 4) ** 2 + (count >> 6)) % moves.length]!)
        const { hero, balls, blocks } = run.board
        const terrain = terrainOf(boardOf(number), blocks)
        const wedged = balls.some(({ x, y, size }) => terrain.meetsCircle(x, y, BALL_RADII[size]))
        if (wedged || terrain.meetsBody(hero.x, hero.y, 12, 24)) expect.fail(`Wedged on board ${number}`)
        if (count % 100 === 99) expect(viaJson(run)).toEqual(run)
      }
    }
  })

  test.each([
    ['another version', { version: 2 }],
    ['a board that its module lacks', { board: newRun(challenge(16)).board }],
    ['play without a life', { lives: 0 }],
    ['too many balls', { board: { ...scene().board, balls: Array<Ball>(49).fill(BYSTANDER) } }],
    ['a ball off the screen', { board: scene({ balls: [ball(0, 999, 0)] }).board }],
  ])('a save with %s is refused', (_, change) => {
    expect(runSchema.safeParse({ ...scene(), ...change }).success).toBe(false)
  })
})
