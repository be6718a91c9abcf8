import { newRun, step, type Run } from '../core/index.ts'
import type { Host, MachineKeys, Sound } from './host.ts'

/** One player's arcade machine. */
export class Machine {
  /** The game in play, paused or just finished. */
  run: Run | undefined

  constructor(private readonly host: Host) {}

  /** The name of the screen on show. */
  get screen(): string {
    return this.run ? 'play' : 'title'
  }

  /** Advances a twentieth of a second. The sounds are valid until the next call. */
  tick(keys: MachineKeys): readonly Sound[] {
    if (keys.pause) {
      this.suspend()
      this.host.leave()
    } else if (this.run) this.run = step(this.run, keys)
    else if (keys.fire) this.run = newRun({ module: 'campaign', board: 1, seed: this.host.seed() })
    return []
  }

  /** For a disconnect or any forced leave: saves an unfinished campaign or challenge. Safe to call twice. */
  suspend(): void {
    if (this.run) this.host.saves.put({ id: 'run', savedAt: this.host.now(), ranked: false, run: this.run })
  }

  /** Fills all 384 x 256 pixels, row by row from the top left, with map colours (base x 4 + shade, never 0 to 3). */
  paint(pixels: Uint8Array): void {
    pixels.fill(119)
    for (const { x, y } of this.run?.board.balls ?? []) pixels[Math.round(y) * 384 + Math.round(x)] = 34
  }
}
