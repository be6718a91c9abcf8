import { readFileSync } from 'node:fs'
import { packagePath } from '../../data/index.ts'
import { type Keys, newRun, type Run, step } from '../../minigames/pang/core/index.ts'

const LETTERS = { left: 'L', right: 'R', up: 'U', down: 'D', fire: 'F' } as const

/** Only a challenge recording depends on the seed. An expert one wins its board in the campaign too. */
export const SEED = 1
export type Mode = 'expert' | 'challenge'

export interface Recording {
  /** From the run's first step to the last ball: steps and held keys, as in `30- 8LF 4U`. */
  keys: string
  /** How long the win takes. */
  seconds: number
  /** The lives that a clumsy player would lose in clearing the board; see clumsy-player.ts. */
  danger: number
}

export type Recordings = Partial<Record<Mode, Recording>>

export const pathOf = (board: number) =>
  packagePath(`test/minigames/pang/recordings/${String(board).padStart(2, '0')}.json`)

export const recordingsOf = (board: number) => JSON.parse(readFileSync(pathOf(board), 'utf8')) as Recordings

export const startOf = (mode: Mode, board: number): Run =>
  newRun(
    mode === 'expert' ? { module: 'quick', difficulty: mode, board, seed: SEED } : { module: mode, board, seed: SEED },
  )

export function keysOf(letters: string): Keys {
  const held = (key: keyof Keys) => letters.includes(LETTERS[key])
  return { left: held('left'), right: held('right'), up: held('up'), down: held('down'), fire: held('fire') }
}

/** Takes the letters of each step. */
export function encode(steps: readonly string[]): string {
  const starts = [...steps.keys()].filter((index) => steps[index] !== steps[index - 1])
  return starts.map((start, index) => `${(starts[index + 1] ?? steps.length) - start}${steps[start]}`).join(' ')
}

export const decode = (text: string): Keys[] =>
  text.split(' ').flatMap((word) => Array<Keys>(parseInt(word)).fill(keysOf(word)))

/** The run after each step. */
export function replay(start: Run, keys: readonly Keys[]): Run[] {
  let run = start
  return keys.map((held) => (run = step(run, held)))
}
