import type { BlockState, ShapeBox } from '../../data/index.ts'
import { above, at, lookVector, raycast, type Verdict } from '../../world/index.ts'
import { isSource } from '../fluids/levels.ts'
import type { Player } from '../player/player.ts'
import { reachOf } from '../player/reach.ts'
import type { Hand } from '../ports.ts'
import { floatsOnWater, placeStack } from './place-block.ts'

const SOURCE: ShapeBox = [0, 0, 0, 1, 8 / 9, 1]
const shapeOf = (state: BlockState) => (isSource(state) ? [SOURCE, ...state.boxes] : state.boxes)

/** The use of a lily pad or frogspawn: it goes on top of the source or block in sight. Undefined for other items. */
export function placeOnWater(player: Player, hand: Hand): Verdict | undefined {
  const { world, body } = player
  const stack = player.inventory.held(hand)
  if (!stack || !floatsOnWater(stack.item)) return undefined
  const hit = raycast(world, body.eyes, lookVector(body.yaw, body.pitch), reachOf(player), shapeOf)
  if (!hit) return undefined
  const click = { player, hand, clicked: above(hit.pos), face: hit.face, cursor: at(0.5, 0, 0.5) }
  const verdict = player.edit((edit) => placeStack(click, stack, edit))
  world.resend(player.client, click.clicked)
  return verdict
}
