/** Work that yields wherever it may be put aside for a while. */
export type Steps<T> = Generator<void, T, void>

export function atOnce<T>(steps: Steps<T>): T {
  for (;;) {
    const step = steps.next()
    if (step.done) return step.value
  }
}

/** Asked after every step. Gives something to wait for when others should have a turn. */
export type Pause = () => Promise<void> | undefined

export async function gradually<T>(steps: Steps<T>, pause: Pause): Promise<T> {
  for (;;) {
    const step = steps.next()
    if (step.done) return step.value
    const waiting = pause()
    if (waiting) await waiting
  }
}
