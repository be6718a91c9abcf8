import { z } from 'zod'
import { AIR, blockState, type BlockState, parseBlockState } from '../../../data/index.ts'
import {
  BLOCK_MARKS,
  type BlockChange,
  type BlockPos,
  carriedBy,
  type Direction,
  DIRECTIONS,
  place,
  PRIORITY,
  type World,
} from '../../../world/index.ts'
import { type BlockEvent, defineBlocks } from '../../blocks/behaviour.ts'
import { destroyBlock, lootOf } from '../../blocks/destroy.ts'
import { spillItems } from '../../entities/drops.ts'
import { OBSERVER_TICKS } from '../waking.ts'

export const MOVE_TICKS = 2

/** The data of a `moving_piston`: the block that is coming, with all that the world knew about it. */
const cargo = z.object({
  block: z
    .string()
    .refine((text) => parseBlockState(text).ok, 'unknown block')
    .optional(),
  origin: z.enum(['placed', 'generated']).optional(),
  mark: z.enum(BLOCK_MARKS).optional(),
  extending: z.boolean().optional(),
})

export interface Stroke {
  /** The piston's, whichever way the blocks go. */
  readonly facing: Direction
  readonly extending: boolean
}

/** `block` on its way into `to`. `from` is where it stands, unless it is a new head; `type` is for the piston's own parts. */
export function inTransit(
  world: World,
  { facing, extending }: Stroke,
  { block, from, to, type = 'normal' }: { block: BlockState; from?: BlockPos; to: BlockPos; type?: string },
): BlockChange {
  const [origin, mark] = from ? [world.originAt(from), world.markAt(from)] : []
  const data = { block: block.toString(), extending, ...(origin && { origin }), ...(mark && { mark }) }
  return place(to, blockState('moving_piston', { facing, type }), { data })
}

/** A block arrives dry, and a pulse that it was giving has ended. */
function onArrival(block: BlockState): BlockState {
  if (block.is('observer')) return block.with({ powered: false })
  if (block.is('target')) return block.with({ power: 0 })
  return block.has('waterlogged') ? block.with({ waterlogged: false }) : block
}

/** Ends the move into `pos`. The gate allowed the block there when it set out, so this is only a `use`. */
export function land({ game, world, edit }: BlockEvent, pos: BlockPos): void {
  const entity = world.blockEntityAt(pos)
  const block = carriedBy(entity) ?? AIR
  const { origin, mark } = (entity?.data ?? {}) as z.infer<typeof cargo>
  const event = { game, world, edit, pos, state: onArrival(block) }
  if (!edit.apply([{ kind: 'use', pos, state: event.state, origin, mark }]).ok)
    return edit.cue(pos, 1, PRIORITY.machine)
  if (block.is('observer') && !block.flag('powered')) edit.cue(pos, OBSERVER_TICKS)
  for (const side of DIRECTIONS) event.state = game.behaviourOf(event.state).reshape?.(event, side) ?? event.state
  if (game.behaviourOf(event.state).survives?.(event) === false) destroyBlock(event)
  else edit.setBlock(pos, event.state)
}

export const movingBlock = defineBlocks('moving_piston', {
  data: cargo,
  changed: ({ edit, pos }) => edit.cue(pos, MOVE_TICKS, PRIORITY.machine),
  scheduledTick: (event) => land(event, event.pos),
  /** What a blast or a command catches in mid-move drops. */
  removed(event, data) {
    const { game, world, edit, pos } = event
    const state = carriedBy({ pos, type: 'piston', data })
    if (!state || world.blockAt(pos).type === state.type || data.mark === 'no_drop') return
    spillItems(game, edit, pos, lootOf({ ...event, state }))
  },
})
