import {
  axisOf,
  beside,
  type BlockCue,
  centreOf,
  type Direction,
  type Entity,
  type ItemStack,
  NORMALS,
  type Point,
  type Slot,
  type Verdict,
} from '../../../world/index.ts'
import type { BlockEvent } from '../../blocks/behaviour.ts'
import { DroppedItem } from '../../entities/dropped-item.ts'
import { triangle } from '../../projectiles/aim.ts'

/** A dispenser about to use `stack`, which is one item, on the block that it faces. */
export interface Outlet extends BlockEvent {
  readonly side: Direction
  readonly front: BlockEvent
  readonly stack: ItemStack
}

/** `left` is what the item has become. */
export interface Outcome {
  readonly left: Slot
  readonly cue?: BlockCue
}

/** Undefined if nothing happened, and the item stays. It must not change the dispenser. */
export type Action = (outlet: Outlet) => Outcome | undefined

export const SPENT: Outcome = { left: null }

export const spentIf = (verdict: Verdict | undefined): Outcome | undefined => (verdict?.ok ? SPENT : undefined)

export const mouthOf = ({ pos, side }: Outlet): Point => beside(centreOf(pos), side, 0.7)

export function entitiesBefore({ world, front }: Outlet): Entity[] {
  const { x, y, z } = front.pos
  return world.entitiesIn([x, y, z, x + 1, y + 1, z + 1]).filter(({ hidden }) => !hidden)
}

const SCATTER = 0.1034

/** Throws the item out, as a dropper does. */
export const toss: Action = (outlet) => {
  const { game, world, edit, side, stack } = outlet
  const random = world.random('dispensers')
  const mouth = mouthOf(outlet)
  const position = { ...mouth, y: mouth.y - (axisOf(side) === 'y' ? 0.125 : 0.15625) }
  const item = new DroppedItem(game, position, { stack, pickupDelay: 0, age: 0 })
  const speed = 0.2 + random.float() * 0.1
  const about = (mean: number) => mean + triangle(random, SCATTER)
  item.velocity.set(about(NORMALS[side].x * speed), about(0.2), about(NORMALS[side].z * speed))
  return spentIf(edit.spawn(item, 'drop'))
}
