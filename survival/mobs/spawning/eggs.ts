import type { BlockState, ShapeBox } from '../../../data/index.ts'
import {
  alter,
  at,
  beside,
  type BlockPos,
  boxAround,
  type Edit,
  type ItemStack,
  lookVector,
  raycast,
  slide,
  type Verdict,
} from '../../../world/index.ts'
import { warnUnsimulated } from '../../blocks/unsimulated.ts'
import { isSource } from '../../fluids/levels.ts'
import type { Game } from '../../game.ts'
import { defineItems, type ItemUse } from '../../items/behaviour.ts'
import { useUp } from '../../items/held.ts'
import { mayBuild, reachOf } from '../../player/reach.ts'
import type { MobDefinition } from '../definition.ts'
import { MOBS } from '../definitions.ts'
import { fitsAsName, nameOn } from '../handling.ts'
import { spawnMob } from '../spawn.ts'
import { checkBuildArea } from './ground.ts'

const EGG = /_spawn_egg$/
const POOL: readonly ShapeBox[] = [[0, 0, 0, 1, 8 / 9, 1]]

/** Does `effect` with the egg's kind of mob, and uses the egg up if that is allowed. */
function spend({ player, hand, stack }: ItemUse, effect: (kind: MobDefinition) => Verdict): Verdict | undefined {
  const definition = MOBS.get(stack.item.replace(EGG, ''))
  if (!definition) return void warnUnsimulated(player, stack.item)
  const verdict = effect(definition)
  if (verdict.ok) useUp({ player, hand })
  return verdict
}

/** In the middle of the block at `pos`, on top of a fence that reaches into it. A named egg names the mob. */
export function hatch(game: Game, stack: ItemStack, edit: Edit, definition: MobDefinition, pos: BlockPos): Verdict {
  const { world } = edit
  const area = checkBuildArea(world, pos)
  if (!area.ok) return area
  const top = at(pos.x + 0.5, pos.y + 1, pos.z + 0.5)
  const sunk = slide(world, boxAround(top, 0.5, 0.5), at(0, -1, 0)).y
  const made = spawnMob({ game, edit }, definition, at(top.x, top.y + sunk, top.z), 'egg')
  const name = nameOn(stack)
  if (made.ok && name !== undefined && fitsAsName(name)) made.mob.customName = name
  return made
}

const shapeWithPools = (state: BlockState) => (isSource(state) && state.boxes.length === 0 ? POOL : state.boxes)

export const spawnEggs = defineItems(EGG, {
  useOn: (use) =>
    spend(use, (definition) => {
      const { edit, pos, state, face } = use
      if (state.is('spawner')) return edit.apply([alter(pos, state, { mob: definition.type })])
      return hatch(use.game, use.stack, edit, definition, state.boxes.length === 0 ? pos : beside(pos, face))
    }),

  /** On still water or lava, which a client's click passes through. */
  use(use) {
    const { player } = use
    const { world, body } = player
    const hit = raycast(world, body.eyes, lookVector(body.yaw, body.pitch), reachOf(player), shapeWithPools)
    if (!hit || !mayBuild(player) || shapeWithPools(world.blockAt(hit.pos)) !== POOL) return undefined
    return spend(use, (definition) => player.edit((edit) => hatch(player.game, use.stack, edit, definition, hit.pos)))
  },
})
