import { type BlockState, itemTypes, type ShapeBox } from '../../data/index.ts'
import {
  at,
  blockPosOf,
  collides,
  type Edit,
  type ItemStack,
  lookVector,
  type Pose,
  raycast,
  type Verdict,
} from '../../world/index.ts'
import { checkCell, placeDecoration } from '../decorations/placing.ts'
import { amountOf } from '../fluids/levels.ts'
import type { Game } from '../game.ts'
import { defineItems } from '../items/behaviour.ts'
import type { Holder } from '../items/held.ts'
import { reachOf } from '../player/reach.ts'
import { Boat } from './boat.ts'

/** Each is the name of an item and of its entity. */
export const BOATS = itemTypes.map(({ name }) => name).filter((name) => /_(boat|raft)$/.test(name))

const shapeOf = (state: BlockState): readonly ShapeBox[] =>
  state.fluid ? [[0, 0, 0, 1, amountOf(state, state.fluid) / 9, 1], ...state.boxes] : state.boxes

/** Puts one of the stack there, out of the holder's hand if there is one. Undefined if it has no room. */
export function launchBoat(game: Game, edit: Edit, stack: ItemStack, pose: Pose, holder?: Holder): Verdict | undefined {
  const { world } = edit
  const boat = new Boat(game, pose, { stack: { ...stack, count: 1 }, yaw: pose.yaw })
  const allowed = checkCell(edit, blockPosOf(pose))
  if (!allowed.ok) return allowed
  if (collides(world, boat.box) || world.entitiesIn(boat.box).some(({ blocksBuilding }) => blocksBuilding))
    return undefined
  return placeDecoration(edit, holder, boat)
}

/** It goes on the block or the fluid in sight. */
export const boats = defineItems(BOATS, {
  use({ player, hand, stack }) {
    const { world, body, game } = player
    const [{ x, y, z }, sight] = [body.eyes, lookVector(body.yaw, body.pitch)]
    const hit = raycast(world, body.eyes, sight, reachOf(player), shapeOf)
    if (!hit) return undefined
    const { distance } = hit
    const point = at(x + sight.x * distance, Math.round((y + sight.y * distance) * 4096) / 4096, z + sight.z * distance)
    return player.edit((edit) => launchBoat(game, edit, stack, { ...point, yaw: body.yaw, pitch: 0 }, { player, hand }))
  },
})
