/** Works a cabinet's menus. `at.keys(...held)` takes one tick, and `at.machine` is only looked at. */
import { decode, recordingsOf } from '../../../bench/pang-solver/recording.ts'

const TITLE = ['quick', 'campaign', 'challenge', 'saves', 'ranking', 'help', 'leave']
const PAUSE = ['resume', 'save', 'end', 'leave']
const KEYS = { left: 'left', right: 'right', up: 'forward', down: 'backward', fire: 'jump' }

export async function tap(at, key) {
  await at.keys(key)
  await at.keys()
}

/** Moves down so many lines and accepts. Space is still held afterwards, so a game has yet to take its first step. */
export async function pick(at, line) {
  await at.keys()
  for (let i = 0; i < line; i++) await tap(at, 'backward')
  await at.keys('jump')
}

/** From the title with its cursor at the top. */
export const open = (at, name) => pick(at, TITLE.indexOf(name))

/** `line` is the board less one, or the difficulty. */
export async function startModule(at, module, line = 0) {
  await open(at, module)
  await pick(at, line)
}

/** Confirms the end of a campaign. */
export async function pauseAnd(at, choice) {
  if (at.machine.screen !== 'pause') await tap(at, 'shift')
  await pick(at, PAUSE.indexOf(choice))
  if (at.machine.screen === 'end') await pick(at, 1)
}

/** The stored keys that win the board which has just begun, or the first so many steps of them. */
export async function playRecording(at, steps = Infinity) {
  const { module, board } = at.machine.run
  const recording = recordingsOf(board.number)[module === 'challenge' ? 'challenge' : 'expert']
  for (const keys of decode(recording.keys).slice(0, steps))
    await at.keys(...Object.keys(KEYS).flatMap((key) => (keys[key] ? KEYS[key] : [])))
}

export function painted(machine) {
  const pixels = new Uint8Array(384 * 256)
  machine.paint(pixels)
  return pixels
}
