import type { World } from '../../world/index.ts'
import type { Island } from '../island.ts'
import type { Skyblock } from '../skyblock.ts'
import type { Show } from './show.ts'

/** With more shows than this on the server, all rest longer in proportion. A show is no part of a minion's output. */
export const SHOWS_AT_FULL_PACE = 1000

interface Cue {
  readonly island: Island
  readonly world: World
  readonly show: Show
}

/** Runs the shows of all the server's minions. One that is between two steps costs a tick nothing. */
export class Stage {
  private readonly running = new Set<Show>()
  /** By the tick in which they are due. */
  private readonly cues = new Map<number, Cue[]>()
  private ticks = 0

  constructor(private readonly sky: Skyblock) {}

  /** Starts a show, unless it is running. It runs until it has no task or no watcher. */
  put(island: Island, world: World, show: Show): void {
    if (this.running.has(show)) return
    this.running.add(show)
    this.schedule({ island, world, show }, 1)
  }

  tick(): void {
    const due = this.cues.get(++this.ticks) ?? []
    this.cues.delete(this.ticks)
    const restFactor = Math.max(1, this.running.size / SHOWS_AT_FULL_PACE)
    for (const cue of due) {
      const { island, world, show } = cue
      let wait: number | undefined
      if (island.state === 'open') this.sky.loaded.attend(island, () => (wait = show.step(world, restFactor)))
      if (wait === undefined) this.running.delete(show)
      else this.schedule(cue, wait)
    }
  }

  private schedule(cue: Cue, wait: number): void {
    const tick = this.ticks + Math.max(1, wait)
    const others = this.cues.get(tick)
    if (others) others.push(cue)
    else this.cues.set(tick, [cue])
  }
}
