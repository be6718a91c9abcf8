import { AIR, type BlockState } from '../../data/index.ts'
import { type BlockPos, blockPosOf, samePos, typeOf } from '../../world/index.ts'
import { OPERATORS_ONLY } from '../blocks/building/placing.ts'
import { fluidHeight } from '../fluids/levels.ts'
import { breakBlock } from './break-block.ts'
import { digRate, effectFactor, underwaterFactor } from './dig-speed.ts'
import type { Player } from './player.ts'
import { canReach, mayBuild } from './reach.ts'

/** A client's "finished" is believed from this much progress, as in vanilla, since packets do not arrive evenly. */
const BELIEVED_FROM = 0.7
/** Sums of rates such as 1/60 fall just short of 1. */
const WHOLE = 1 - 1e-6
/** Digs that may wait for their time, as when lag delivers several at once. Further ones are refused. */
const MAX_EARLY = 8
const UNDIGGABLE = /^(water|lava|bubble_column)$/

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
  /**
   * Where the last dig started, and the tick of that or of the last break there. While the button stays down a client
   * says "start" only for a new position, so after looking away and back, or when a generator's block has formed
   * again, it says only "finished".
   */
  private target: { readonly pos: BlockPos; since: number } | undefined
  /** Digs that the client finished too soon. They complete here, one after another, when their full time is up. */
  private readonly early: Dig[] = []

  constructor(private readonly player: Player) {}

  start(pos: BlockPos): void {
    const { player } = this
    const block = player.world.blockAt(pos)
    this.cancel()
    this.target = { pos, since: player.ticks }
    if (!this.mayDig(pos, block)) return player.world.resend(player.client, pos)
    const progress = player.gameMode === 'creative' ? 1 : this.rate(block)
    if (progress >= WHOLE) this.complete(pos)
    else this.current = { pos, block, progress, stage: -1 }
    const { game, world } = player
    if (this.current)
      player.edit((edit) => game.behaviourOf(block).punched?.({ game, world, edit, pos, state: block, player }))
  }

  finish(pos: BlockPos): void {
    const { player, early } = this
    const dig = this.digAt(pos)
    if (dig) this.cancel()
    if (dig && dig.progress >= BELIEVED_FROM) return this.complete(pos)
    if (dig && early.length < MAX_EARLY && !early.some((other) => samePos(other.pos, pos))) early.push(dig)
    player.world.resend(player.client, pos)
  }

  cancel(): void {
    if (this.current) this.showCracks(this.current, -1)
    this.current = undefined
  }

  /** Also forgets the digs that were finished early. */
  stop(): void {
    this.cancel()
    for (const dig of this.early.splice(0)) this.showCracks(dig, -1)
  }

  tick(): void {
    if (this.current && !this.advance(this.current)) this.cancel()
    const next = this.early[0]
    if (!next) return
    const there = this.advance(next)
    if (there && next.progress < WHOLE) return
    this.showCracks(next, -1)
    this.early.shift()
    if (there) this.complete(next.pos)
  }

  /** The dig that a "finished" is about. One that had no start of its own is credited with all the time it could have had. */
  private digAt(pos: BlockPos): Dig | undefined {
    const { player, current, target } = this
    if (!target || !samePos(target.pos, pos)) return undefined
    if (current && this.stillThere(current)) return current
    const block = player.world.blockAt(pos)
    if (!this.mayDig(pos, block)) return undefined
    return { pos, block, progress: this.rate(block) * (player.ticks - target.since + 1), stage: -1 }
  }

  private mayDig(pos: BlockPos, block: BlockState): boolean {
    const { player } = this
    if (block.isAir || UNDIGGABLE.test(block.name) || !mayBuild(player) || !canReach(player, pos)) return false
    if (player.gameMode === 'creative') {
      const held = player.inventory.held()
      if (held && typeOf(held).tool?.breaksInCreative === false) return false
      if (OPERATORS_ONLY.test(block.name) && player.operatorLevel < 2) return false
    } else if (block.type.hardness < 0) return false
    return player.accept(player.world.check(player.cause, { kind: 'break', pos, from: block, to: AIR }))
  }

  private rate(block: BlockState): number {
    const { game, inventory, body, world, perks } = this.player
    const { eyes } = body
    const head = blockPosOf(eyes)
    const underwater = world.blockAt(head).fluid === 'water' && eyes.y < head.y + fluidHeight(world, head)
    const footing = (underwater ? underwaterFactor(inventory.equipment().head) : 1) * (body.onGround ? 1 : 0.2)
    return digRate(game.data.tags, inventory.held(), block, footing * effectFactor(body.effects) * (1 + perks.digSpeed))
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
    const { player, target } = this
    if (target && samePos(target.pos, pos)) target.since = player.ticks
    const done = canReach(player, pos) && player.accept(breakBlock(player, pos))
    if (!done) player.world.resend(player.client, pos)
  }

  private showCracks(dig: Dig, stage: number): void {
    if (stage === dig.stage) return
    const { world, body } = this.player
    dig.stage = stage
    world.announce({ kind: 'cracks', diggerId: body.id, pos: dig.pos, stage }, dig.pos, body)
  }
}
