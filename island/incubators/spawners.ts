import { placeSoundOf } from '../../data/index.ts'
import { customItemId } from '../../recipes/index.ts'
import { type ItemBehaviour, mayBuild, MOBS, placeStack } from '../../survival/index.ts'
import { alter, beside, centreOf, NATURE, refuse, stackOf } from '../../world/index.ts'
import { SPAWNER_PREFIX } from './data.ts'

/** Places an ordinary spawner, under the same rules and limits as the plain item, and gives it its mob. */
export const spawnerItem: ItemBehaviour = {
  useOn(click) {
    const { player, world, edit, clicked, face, stack } = click
    const mob = customItemId(stack)!.slice(SPAWNER_PREFIX.length)
    if (!MOBS.has(mob)) return undefined
    if (!mayBuild(player)) return refuse('cannot-build')
    const free = [clicked, beside(clicked, face)].filter((pos) => !world.blockAt(pos).is('spawner'))
    const verdict = placeStack(click, stackOf('spawner'), edit)
    const pos = verdict?.ok ? free.find((each) => world.blockAt(each).is('spawner')) : undefined
    if (!pos) return verdict
    world.edit(NATURE, (nature) => nature.apply([alter(pos, world.blockAt(pos), { mob })]))
    // The others have heard it. The player's own client did not expect a block.
    const sound = { sound: placeSoundOf('spawner'), category: 'block', volume: 1, pitch: 0.8 } as const
    player.client.see({ kind: 'sound', ...sound, at: centreOf(pos) })
    return verdict
  },
}
