import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { dangerOf } from '../../../bench/pang-solver/clumsy-player.ts'
import { decode, type Mode, recordingsOf, replay, startOf } from '../../../bench/pang-solver/recording.ts'
import { solve } from '../../../bench/pang-solver/search.ts'
import { packagePath } from '../../../data/index.ts'
import {
  BOARD_COUNT,
  boardOf,
  CAMPAIGN_BOARDS,
  newRun,
  PHASE_STEPS,
  readBoard,
  secondsLeft,
  THEMES,
} from '../../../minigames/pang/core/index.ts'

const ALL = Array.from({ length: BOARD_COUNT }, (_, index) => index + 1)
const CAMPAIGN = ALL.slice(0, CAMPAIGN_BOARDS)
const gameOf = (mode: Mode, number: number) => replay(startOf(mode, number), decode(recordingsOf(number)[mode]!.keys))
const mean = (values: number[]) => values.reduce((a, b) => a + b) / values.length

describe('the boards', () => {
  test('each has its own names and layout, and every theme is used', () => {
    const boards = ALL.map(boardOf)
    const layouts = boards.map(({ tiles }) => tiles.flat().map((tile) => tile === 'air'))
    for (const values of [boards.map(({ name }) => name.en), boards.map(({ name }) => name.pl), layouts.map(String)]) {
      expect(new Set(values).size).toBe(BOARD_COUNT)
    }
    expect(new Set(boards.map(({ theme }) => theme))).toEqual(new Set(THEMES))
  })

  test('none hurts a player who stands still for the first two seconds', () => {
    const wait = decode(`${PHASE_STEPS.ready + 40}-`)
    expect(ALL.filter((number) => replay(startOf('challenge', number), wait).at(-1)!.phase !== 'playing')).toEqual([])
  })

  const file = JSON.parse(readFileSync(packagePath('data/pang/boards/01.json'), 'utf8')) as { grid: string[] }
  const drawn = (row: number, column: number, ...lines: string[]) => ({
    grid: file.grid.map((line, index) => {
      const marks = lines[index - row] ?? ''
      return line.slice(0, column) + marks + line.slice(column + marks.length)
    }),
  })

  test.each([
    ['theme', { theme: 'moon' }],
    ['name.pl', { name: { en: 'Moon' } }],
    ['grid', { grid: file.grid.slice(1) }],
    ['row 4, column 6: unknown mark', drawn(3, 5, '?')],
    ['the frame has a gap', drawn(0, 5, '.')],
    ['exactly one "@"', drawn(27, 5, '@')],
    ['not a rectangle', drawn(3, 30, 'xx', 'x.')],
    ['two cells wide', drawn(26, 5, 'H', 'H')],
    ['ball at 12, 36 has no room', drawn(1, 1, '4')],
    ['hero has no room', drawn(26, 24, '#')],
    ['must split into 1 to 48', drawn(10, 8, '.')],
    ['must split into 1 to 48', drawn(10, 20, '444444')],
  ])('a bad file is refused: %s', (message, change) => {
    expect(() => readBoard(1, { ...file, ...change })).toThrow(message)
  })
})

describe('the recordings', () => {
  const cases = [
    ...ALL.map((number) => [number, 'challenge'] as const),
    ...CAMPAIGN.map((number) => [number, 'expert'] as const),
  ]

  test.each(cases)('board %i is won (%s) with no life lost and half the time to spare', (number, mode) => {
    const game = gameOf(mode, number)
    const [allowed, left] = [game[0]!, game.at(-1)!].map(({ board }) => secondsLeft(board)) as [number, number]
    expect(game.at(-1)!.phase).toBe('cleared')
    expect(game.some(({ phase }) => phase === 'dying')).toBe(false)
    expect(allowed - left).toBe(recordingsOf(number)[mode]!.seconds)
    expect(left).toBeGreaterThan(allowed / 2)
  })

  test('the expert keys win the whole campaign in one run, whatever the seed', () => {
    const keys = CAMPAIGN.map((number) => `${recordingsOf(number).expert!.keys} ${PHASE_STEPS.cleared}-`).join(' ')
    const game = replay(newRun({ module: 'campaign', board: 1, seed: 987 }), decode(keys))
    expect(game.at(-1)).toMatchObject({ phase: 'won', lives: 7 })
  })

  test('the solver and the clumsy player reproduce what is stored', () => {
    const { keys, danger } = recordingsOf(1).expert!
    expect(solve(startOf('expert', 1))).toBe(keys)
    expect(dangerOf(gameOf('expert', 1))).toBe(danger)
  })
})

describe('difficulty', () => {
  const dangers = (mode: Mode, numbers: number[]) => numbers.map((number) => recordingsOf(number)[mode]!.danger)

  test('each group of the campaign costs a clumsy player at least a third more lives than the last', () => {
    const [amateur, advanced, expert] = [0, 5, 10].map((first) => mean(dangers('expert', ALL.slice(first, first + 5))))
    expect(advanced! / amateur!).toBeGreaterThan(4 / 3)
    expect(expert! / advanced!).toBeGreaterThan(4 / 3)
  })

  test('every campaign board is more dangerous than all those five or more before it', () => {
    const figures = dangers('expert', CAMPAIGN)
    expect(
      CAMPAIGN.slice(5).filter((number) => figures[number - 1]! <= Math.max(...figures.slice(0, number - 5))),
    ).toEqual([])
  })

  test('under the same rules, each of boards 16 to 20 is more dangerous than any other', () => {
    const figures = dangers('challenge', ALL)
    expect(Math.min(...figures.slice(15))).toBeGreaterThan(Math.max(...figures.slice(0, 15)))
    expect(mean(figures.slice(15))).toBeGreaterThan(2 * mean(figures.slice(10, 15)))
  })
})
