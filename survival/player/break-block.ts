import { type BlockPos, remove, typeOf, type Verdict } from '../../world/index.ts'
import { emptied, lootOf, replaceAndDrop } from '../blocks/destroy.ts'
import { wearHeld } from '../items/durability.ts'
import { canHarvest } from './dig-speed.ts'
import type { Player } from './player.ts'

/** The end of a dig: the block goes, its loot drops and the tool wears. In creative mode it only goes. */
export function breakBlock(player: Player, pos: BlockPos): Verdict {
  const { game, world } = player
  const state = world.blockAt(pos)
  const site = { game, world, pos, state }
  const behaviour = game.behaviourOf(state)
  const tool = player.inventory.held()

  const verdict = player.edit((edit) => {
    if (player.gameMode !== 'creative') {
      const loot = canHarvest(game.data.tags, tool, state) ? lootOf(site, tool) : []
      return replaceAndDrop({ ...site, edit }, behaviour.leftBehind?.(site, tool) ?? emptied(state), loot)
    }
    // Left alone, the other half would break by itself and drop the item.
    const partner = behaviour.partner?.(site)
    const halves = partner && world.blockAt(partner).type === state.type ? [pos, partner] : [pos]
    return edit.apply(halves.map((half) => remove(half, emptied(world.blockAt(half)))))
  })
  if (!verdict.ok) return verdict

  world.announce({ kind: 'blockBroken', pos, block: state }, pos, player.body)
  const wears = state.type.hardness > 0 || tool?.item === 'shears'
  if (tool && wears) wearHeld(player, 'mainhand', typeOf(tool).tool?.damagePerBlock ?? 0)
  return verdict
}
