import { type Cause, NATURE, playerBehind, TICKS_PER_SECOND, type World } from '../../world/index.ts'
import type { Living } from '../living/living.ts'

/** Long enough for a leap, a fall or a fuse to end after the player has gone. */
const LINGER_TICKS = 5 * TICKS_PER_SECOND

/** Which player answers for what a mob does: the one whom it is after, or who set it against another mob. Not saved. */
export class Lure {
  cause: Cause = NATURE
  private until = 0

  /** It is after someone, or has been struck, with that cause behind them. */
  follow(world: World, cause: Cause): void {
    const luredBy = playerBehind(cause)
    if (luredBy === undefined) return
    if (luredBy !== playerBehind(this.cause)) this.cause = { kind: 'nature', luredBy }
    this.until = world.round + LINGER_TICKS
  }

  tick(world: World, target: Living | undefined): void {
    if (target) this.follow(world, target.category === 'player' ? target.ownCause : this.cause)
    else if (world.round >= this.until) this.cause = NATURE
  }
}
