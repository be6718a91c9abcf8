import { blockState, type BlockState, type JsonObject, type ShapeBox, shortId } from '../../../data/index.ts'
import { above, at, centreOf, type ItemStack, lookVector, raycast, stackOf } from '../../../world/index.ts'
import { tagged } from '../../blocks/building/support.ts'
import { isSource } from '../../fluids/levels.ts'
import { defineItems, type ItemFamily } from '../../items/behaviour.ts'
import { exchange } from '../../items/held.ts'
import { reachOf } from '../../player/reach.ts'

export const WATER_BOTTLE: ItemStack = {
  item: 'potion',
  count: 1,
  components: { potion_contents: { potion: 'water' } },
}
const SURFACE: ShapeBox = [0, 0, 0, 1, 8 / 9, 1]

const withSources = (state: BlockState) => (isSource(state) ? [SURFACE, ...state.boxes] : state.boxes)

export function holdsWater({ components }: ItemStack): boolean {
  const contents = components?.potion_contents
  const potion = typeof contents === 'string' ? contents : (contents as JsonObject | undefined)?.potion
  return typeof potion === 'string' && shortId(potion) === 'water'
}

/** Filling a bottle, which leaves the water where it is, and emptying one on dirt. */
export const bottles: readonly ItemFamily[] = [
  defineItems('glass_bottle', {
    use(use) {
      const { player } = use
      const { world, body } = player
      const hit = raycast(world, body.eyes, lookVector(body.yaw, body.pitch), reachOf(player), withSources)
      const source = hit && world.blockAt(hit.pos)
      if (!hit || source?.fluid !== 'water') return undefined
      const verdict = world.check(player.cause, { kind: 'use', pos: hit.pos, from: source, to: source })
      if (!verdict.ok) return verdict
      exchange(use, WATER_BOTTLE)
      world.playSound('item.bottle.fill', body.position, { category: 'neutral', except: body })
      return verdict
    },
  }),
  defineItems('potion', {
    useOn(click) {
      const { edit, world, pos, state, face, stack } = click
      if (face === 'down' || !holdsWater(stack) || !tagged(click, 'convertable_to_mud', state)) return undefined
      const verdict = edit.setBlock(pos, blockState('mud'))
      if (!verdict.ok) return verdict
      exchange(click, stackOf('glass_bottle'))
      const top = { ...centreOf(pos), y: above(pos).y }
      world.announce(
        { kind: 'particles', particle: 'splash', at: top, spread: at(0.25, 0, 0.25), speed: 1, count: 5 },
        top,
      )
      world.playSound('entity.generic.splash', centreOf(pos))
      world.playSound('item.bottle.empty', centreOf(pos))
      return verdict
    },
  }),
]
