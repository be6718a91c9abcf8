import { type BlockState, parseBlockState } from '../data/index.ts'
import type { BlockEntity } from './ports.ts'

const parsed = new WeakMap<BlockEntity, BlockState>()

/** The block that a piston is moving into a cell. It is counted, and collided with, as if it had arrived. */
export function carriedBy(entity: BlockEntity | undefined): BlockState | undefined {
  if (entity?.type !== 'piston' || typeof entity.data.block !== 'string') return undefined
  if (!parsed.has(entity)) {
    const result = parseBlockState(entity.data.block)
    if (result.ok) parsed.set(entity, result.state)
  }
  return parsed.get(entity)
}
