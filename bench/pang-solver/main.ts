/** `npm run pang:solve [board...]` finds winning keys for Pang's boards, rates them, and stores both for the tests. */
import { writeFileSync } from 'node:fs'
import { BOARD_COUNT, CAMPAIGN_BOARDS, secondsLeft } from '../../minigames/pang/core/index.ts'
import { dangerOf } from './clumsy-player.ts'
import { decode, type Mode, pathOf, type Recording, replay, startOf } from './recording.ts'
import { solve } from './search.ts'

function record(mode: Mode, board: number): Recording | undefined {
  const start = startOf(mode, board)
  const keys = solve(start)
  if (!keys) {
    console.error(`board ${board}, ${mode}: no win found`)
    process.exitCode = 1
    return undefined
  }
  const game = replay(start, decode(keys))
  const allowed = secondsLeft(start.board)
  const seconds = allowed - secondsLeft(game.at(-1)!.board)
  const danger = dangerOf(game)
  console.log(`board ${board}, ${mode}: won in ${seconds} of ${allowed} s, danger ${danger}`)
  return { seconds, danger, keys }
}

const named = process.argv.slice(2).map(Number)
for (const board of named.length > 0 ? named : Array.from({ length: BOARD_COUNT }, (_, index) => index + 1)) {
  const modes: Mode[] = board <= CAMPAIGN_BOARDS ? ['expert', 'challenge'] : ['challenge']
  const found = modes.map((mode) => [mode, record(mode, board)] as const)
  if (found.every(([, recording]) => recording)) {
    writeFileSync(pathOf(board), `${JSON.stringify(Object.fromEntries(found), null, 2)}\n`)
  }
}
