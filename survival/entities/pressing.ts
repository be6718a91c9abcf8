import { blockPosOf, type Entity, NATURE, type World } from '../../world/index.ts'
import type { Game } from '../game.ts'

/** Tells the plate, button or string that an item or a projectile lies in. */
export function pressBlock(game: Game, world: World, entity: Entity): void {
  const pos = blockPosOf(entity.position)
  const state = world.blockAt(pos)
  const behaviour = game.behaviourOf(state)
  if (behaviour.pressedBy) world.edit(NATURE, (edit) => behaviour.pressedBy?.({ game, world, edit, pos, state }))
}
