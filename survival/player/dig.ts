import { AIR, type BlockState } from '../../data/index.ts'
import { type BlockPos, blockPosOf, samePos, typeOf } from '../../world/index.ts'
import { fluidHeight } from '../fluids/levels.ts'
import { breakBlock } from './break-block.ts'
import { digRate } from './dig-speed.ts'
import type { Player } from './player.ts'
import { canReach, mayBuild } from './reach.ts'

/** A client's "finished" is believed from this much progress, as in vanilla, since packets do not arrive evenly. */
const BELIEVED_FROM = 0.7
/** Sums of rates such as 1/60 fall just short of 1. */
const WHOLE = 1 - 1e-6
const UNDIGGABLE = /^(water|lava|bubble_column)$/
const OPERATORS_ONLY = /command_block$|^(structure_block|jigsaw|test_block|test_instance_block)$/

interface Dig {
  readonly pos: BlockPos
  readonly block: BlockState
  progress: number
  /** The cracks that others see, or -1. */
  stage: number
}

/** The server's own count of a player's digging. */
export class Digging {
  private current: Dig | undefined
  /** A dig that the client finished too soon. It completes here when its full time is up. */
  private early: Dig | undefined

  constructor(private readonly player: Player) {}

  start(pos: BlockPos): void {
    const { player } = this
    const block = player.world.blockAt(pos)
    this.cancel()
    if (!this.mayDig(pos, block)) return player.world.resend(player.client, pos)
    const progress = player.gameMode === 'creative' ? 1 : this.rate(block)
    if (progress >= WHOLE) this.complete(pos)
    else this.current = { pos, block, progress, stage: -1 }
  }

  finish(pos: BlockPos): void {
    const { player, current } = this
    if (current && samePos(current.pos, pos) && this.stillThere(current)) {
      this.cancel()
      if (current.progress >= BELIEVED_FROM) return this.complete(pos)
      // Only one dig runs at a time, or a client could work on many blocks at once.
      this.clearCracks(this.early)
      this.early = current
    }
    player.world.resend(player.client, pos)
  }

  cancel(): void {
    this.clearCracks(this.current)
    this.current = undefined
  }

  /** Also forgets a dig that was finished early. */
  stop(): void {
    this.cancel()
    this.clearCracks(this.early)
    this.early = undefined
  }

  tick(): void {
    const { current, early } = this
    if (current && !this.advance(current)) this.cancel()
    if (!early) return
    const there = this.advance(early)
    if (there && early.progress < WHOLE) return
    this.clearCracks(early)
    this.early = undefined
    if (there) this.complete(early.pos)
  }

  private mayDig(pos: BlockPos, block: BlockState): boolean {
    const { player } = this
    if (block.isAir || UNDIGGABLE.test(block.name) || !mayBuild(player) || !canReach(player, pos)) return false
    if (player.gameMode === 'creative') {
      const held = player.inventory.held()
      if (held && typeOf(held).tool?.breaksInCreative === false) return false
      if (OPERATORS_ONLY.test(block.name) && player.operatorLevel < 2) return false
    }
    return player.accept(player.world.check(player.cause, { kind: 'break', pos, from: block, to: AIR }))
  }

  private rate(block: BlockState): number {
    const { game, inventory, body, world } = this.player
    const { eyes } = body
    const head = blockPosOf(eyes)
    const underwater = world.blockAt(head).fluid === 'water' && eyes.y < head.y + fluidHeight(world, head)
    return digRate(game.data.tags, inventory.held(), block, { onGround: body.onGround, underwater })
  }

  private stillThere({ pos, block }: Dig): boolean {
    return this.player.world.blockAt(pos).type === block.type
  }

  /** False once the block is gone. */
  private advance(dig: Dig): boolean {
    if (!this.stillThere(dig)) return false
    dig.progress += this.rate(dig.block)
    this.showCracks(dig, Math.min(9, Math.floor(dig.progress * 10)))
    return true
  }

  private complete(pos: BlockPos): void {
    const { player } = this
    const done = canReach(player, pos) && player.accept(breakBlock(player, pos))
    if (!done) player.world.resend(player.client, pos)
  }

  private clearCracks(dig: Dig | undefined): void {
    if (dig) this.showCracks(dig, -1)
  }

  private showCracks(dig: Dig, stage: number): void {
    if (stage === dig.stage) return
    const { world, body } = this.player
    dig.stage = stage
    world.announce({ kind: 'cracks', diggerId: body.id, pos: dig.pos, stage }, dig.pos, body)
  }
}
