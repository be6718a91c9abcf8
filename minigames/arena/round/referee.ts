import type { Player } from '../../../survival/index.ts'
import { obstaclesIn, type Point } from '../../../world/index.ts'

/** Blocks a tick over the ground. Sprinting with unbroken jumps makes about 0.36. */
const PACE = 0.39
/** Travel in hand at the start, and the most that can be saved up to catch up after lag. */
const [FIRST_CREDIT, MAX_CREDIT] = [2, 24]
/** The first tick of a running jump covers about 0.6. */
const MAX_STRIDE = 0.9
/** A client hears late that its Speed has ended, and coasts. So the allowance fades by this much a tick. */
const FADE = 0.02
/** No jump or fall in an arena takes half as long. */
const MAX_AIR_TICKS = 60
/** A landing cuts a jump's last move short; the other is slack. */
const SPARE_MOVES = 2
const SPARE_HEIGHT = 0.05

/** By moves since the last footing: how far above it a jump can have carried someone, at the most. */
const CEILINGS = ((): number[] => {
  const arc = [0]
  for (let speed = 0.42; arc.length <= MAX_AIR_TICKS; speed = (speed - 0.08) * 0.98) arc.push(arc.at(-1)! + speed)
  return arc.map((_, moves) => Math.max(...arc.slice(Math.max(0, moves - SPARE_MOVES))) + SPARE_HEIGHT)
})()

/**
 * Holds a runner to what legs can do, on top of the checks that every player's moves get, which leave room for a
 * threefold pace and four seconds of flight. It knows nothing of ladders, ice, slime, water or knockback.
 */
export class Referee {
  private credit = FIRST_CREDIT
  private boost = 1
  private footing: number
  private airMoves = 0
  private airTicks = 0

  constructor(private readonly player: Player) {
    this.footing = player.body.position.y
  }

  /** They have hung in the air, which a client does by sending nothing. */
  get stranded(): boolean {
    return this.airTicks > MAX_AIR_TICKS
  }

  /** The player has been put somewhere. */
  reset(): void {
    this.footing = this.player.body.position.y
    this.airMoves = this.airTicks = 0
  }

  /** `elapsed` is the ticks that clients have run meanwhile: more than 1 when the server is behind. */
  tick(elapsed: number): void {
    const { body } = this.player
    this.boost = Math.max(body.effects.speedFactor, this.boost - FADE, 1)
    this.credit = Math.min(MAX_CREDIT, this.credit + PACE * this.boost * elapsed)
    this.airTicks = this.hasFooting(body.position) ? 0 : this.airTicks + 1
  }

  /** Ask before a move is made. */
  judge(to: Point): 'fair' | 'too-fast' | 'flying' {
    const { position } = this.player.body
    const stride = Math.hypot(to.x - position.x, to.z - position.z)
    if (stride > Math.min(this.credit, MAX_STRIDE * this.boost)) return 'too-fast'
    if (to.y > this.footing + (CEILINGS[this.airMoves + 1] ?? -Infinity)) return 'flying'
    this.credit -= stride
    return 'fair'
  }

  /** Tell it after a move that was judged fair. A client falls before it advances, so it can land and be gone in one move. */
  moved(from: Point): void {
    const { position } = this.player.body
    if (this.hasFooting(position) || this.hasFooting({ x: from.x, y: position.y, z: from.z })) this.reset()
    else this.airMoves++
  }

  private hasFooting({ x, y, z }: Point): boolean {
    const under = obstaclesIn(this.player.world, [x - 0.31, y - 0.01, z - 0.31, x + 0.31, y, z + 0.31])
    return under.some((box) => Math.abs(box[4] - y) < 0.01)
  }
}
