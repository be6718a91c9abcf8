import { z } from 'zod'
import { blockState, type BlockState, itemType, type JsonObject, parseBlockState } from '../../data/index.ts'
import {
  below,
  type BlockOrigin,
  type BlockPos,
  blockPosOf,
  type Edit,
  Entity,
  type EntityRecord,
  type EntityTraits,
  place,
  type Point,
  stackOf,
} from '../../world/index.ts'
import type { Game } from '../game.ts'
import { spillItems } from './drops.ts'
import { AIR_DRAG, GRAVITY, lostToVoid, moveEntity } from './physics.ts'

const saved = z.object({
  block: z.string(),
  origin: z.enum(['placed', 'generated']).optional(),
  fallen: z.number().min(0).default(0),
})

export const canFallInto = (game: Game, state: BlockState): boolean =>
  game.data.tags.has('block', 'replaceable', state.name)

export class FallingBlock extends Entity {
  private readonly start: BlockPos
  private fallen = 0

  constructor(
    private readonly game: Game,
    position: Point,
    private readonly block: BlockState,
    private readonly origin?: BlockOrigin,
    uuid?: string,
  ) {
    super('falling_block', game.ids, position, uuid)
    this.start = blockPosOf(position)
  }

  static load(game: Game, { position, uuid, data }: EntityRecord): FallingBlock {
    const { block, origin, fallen } = saved.parse(data)
    const parsed = parseBlockState(block)
    if (!parsed.ok) throw new Error(`unknown falling block ${parsed.part}`)
    const falling = new FallingBlock(game, position, parsed.state, origin, uuid)
    falling.fallen = fallen
    return falling
  }

  override get blocksBuilding(): boolean {
    return true
  }

  override get predictable(): boolean {
    return true
  }

  traits(): EntityTraits {
    return { block: this.block, origin: this.start }
  }

  override save(): JsonObject {
    return { block: this.block.toString(), fallen: this.fallen, ...(this.origin && { origin: this.origin }) }
  }

  override tick(edit: Edit): void {
    const { world } = edit
    this.velocity.y -= GRAVITY
    const height = this.position.y
    moveEntity(world, this)
    this.fallen += Math.max(0, height - this.position.y)
    edit.touch(this)
    this.velocity.scale(AIR_DRAG)
    const pos = blockPosOf(this.position)
    const sets = this.block.name.endsWith('_concrete_powder') && world.blockAt(pos).fluid === 'water'
    if (!sets && !this.onGround && !lostToVoid(world, this)) return
    edit.despawn(this)
    if (sets) this.land(edit, pos, blockState(this.block.name.replace(/_powder$/, '')), true)
    if (sets || !this.onGround) return
    const { game, block: state } = this
    const left = game.behaviourOf(state).fell?.({ game, world, pos, state, entity: this }, this.fallen) ?? state
    if (!left.isAir) this.land(edit, pos, left, !canFallInto(game, world.blockAt(below(pos))))
  }

  /** Becomes a block where there is room, and an item on a torch, a slab or the like. Suspicious blocks shatter. */
  private land(edit: Edit, pos: BlockPos, state: BlockState, supported: boolean): void {
    const { name } = state
    if (name.startsWith('suspicious_')) return edit.world.announce({ kind: 'blockBroken', pos, block: state }, pos)
    const room = supported && canFallInto(this.game, edit.world.blockAt(pos))
    if (room && edit.apply([place(pos, state, { origin: this.origin })]).ok) return
    if (itemType(name)) spillItems(this.game, edit, pos, [stackOf(name)], false)
  }
}
