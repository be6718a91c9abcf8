import { readFileSync } from 'node:fs'
import { packagePath } from '../../../data/index.ts'
import { readBoard } from './board-file.ts'
import { BOARD_COUNT } from './rules.ts'
import type { Board } from './types.ts'

const loaded: Board[] = []

function load(number: number): Board {
  if (!Number.isInteger(number) || number < 1 || number > BOARD_COUNT) throw new RangeError(`No board ${number}`)
  const path = `data/pang/boards/${String(number).padStart(2, '0')}.json`
  try {
    return readBoard(number, JSON.parse(readFileSync(packagePath(path), 'utf8')))
  } catch (cause) {
    throw new Error(`${path}: ${(cause as Error).message}`, { cause })
  }
}

/** Board 1 to 20, read and validated on first use. */
export const boardOf = (number: number): Board => (loaded[number] ??= load(number))
