import type { BlockState } from '../../../data/index.ts'
import {
  at,
  axisOf,
  type BlockPos,
  type Box,
  boxesAt,
  type Direction,
  type Edit,
  type Entity,
  NORMALS,
  slide,
} from '../../../world/index.ts'
import { hasWeight } from '../loads.ts'

const CLEARANCE = 0.01
/** Blocks a tick at which slime sends things off. */
const LAUNCH_SPEED = 1

/** Moves the entities out of the way of blocks that have set out for `pos`. Players' clients do that by themselves. */
export function shoveEntities(
  edit: Edit,
  way: Direction,
  blocks: readonly { pos: BlockPos; state: BlockState }[],
): void {
  const axis = axisOf(way)
  const sign = NORMALS[way][axis]
  const low = 'xyz'.indexOf(axis)
  const [front, rear] = sign > 0 ? [low + 3, low] : [low, low + 3]
  const shoves = new Map<Entity, { distance: number; launched: boolean }>()
  for (const { pos, state } of blocks) {
    for (const box of boxesAt(pos, state)) {
      const swept = box.with(rear, box[front]! - sign) as unknown as Box
      for (const entity of edit.world.entitiesIn(swept)) {
        if (entity.category === 'player' || !hasWeight(entity)) continue
        const shove = shoves.get(entity) ?? { distance: 0, launched: false }
        shove.distance = Math.max(shove.distance, Math.min(1, sign * (box[front]! - entity.box[rear]!)) + CLEARANCE)
        shove.launched ||= state.is('slime_block')
        shoves.set(entity, shove)
      }
    }
  }
  // Without their data, moving blocks have no shape, so only what stands still is in the way.
  const standing = { blockAt: (pos: BlockPos) => edit.world.blockAt(pos) }
  for (const [entity, { distance, launched }] of shoves) {
    if (!edit.touch(entity).ok) continue
    const normal = NORMALS[way]
    const { x, y, z } = slide(standing, entity.box, at(normal.x * distance, normal.y * distance, normal.z * distance))
    entity.position.translate(x, y, z)
    // An armour stand goes only where one could be put.
    if (entity.category === 'decoration' && !edit.check({ kind: 'spawn', entity }).ok)
      entity.position.translate(-x, -y, -z)
    if (launched) entity.velocity[axis] = sign * LAUNCH_SPEED
    entity.onGround = false
    entity.revisions.velocity++
  }
}
