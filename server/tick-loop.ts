import { TICKS_PER_SECOND } from '../world/index.ts'

const TICK_MS = 1000 / TICKS_PER_SECOND
/** A sprint may fill a tick up to here; the rest is left for the network. */
const SPRINT_MS = 40
/** Ticks missed in a stall are made up for, but no more than this. */
const MAX_BEHIND_MS = 2000

/** Calls `tick` 20 times a second until the returned function is called. */
export function startTickLoop(tick: (hasTime: () => boolean) => void, onSkipped: (ms: number) => void): () => void {
  let due = performance.now()
  let timer = setTimeout(run, 0)

  function run(): void {
    const start = performance.now()
    if (start - due > MAX_BEHIND_MS) {
      onSkipped(start - due)
      due = start
    }
    due += TICK_MS
    // Set first, so that a tick which stops the loop cancels this too.
    timer = setTimeout(run, Math.max(0, due - start))
    tick(() => performance.now() - start < SPRINT_MS)
  }

  return () => clearTimeout(timer)
}
