import { AIR, blockState, CAKE_SLICE } from '../../data/index.ts'
import { alter, NATURE, stackOf, type Verdict } from '../../world/index.ts'
import { type BlockClick, type BlockEvent, defineBlocks } from '../blocks/behaviour.ts'
import { snuff } from '../blocks/building/lights.ts'
import { spillItems } from '../entities/drops.ts'
import { useUp } from '../items/held.ts'
import { mayBuild } from '../player/reach.ts'

const LAST_BITE = 6

function takeSlice({ edit, pos, player }: BlockEvent & BlockClick, bites: number): Verdict | undefined {
  if (!player.hunger.canEat(CAKE_SLICE)) return undefined
  const verdict = edit.apply([alter(pos, bites === LAST_BITE ? AIR : blockState('cake', { bites: bites + 1 }))])
  if (verdict.ok) player.hunger.eat(CAKE_SLICE)
  return verdict
}

export const cake = defineBlocks('cake', {
  use(event) {
    const { world, edit, pos, state, player, hand } = event
    const held = player.inventory.heldItem(hand)
    const bites = state.number('bites')
    if (bites > 0 || !held?.endsWith('candle') || !mayBuild(player)) return takeSlice(event, bites)
    const verdict = edit.setBlock(pos, blockState(`${held}_cake`))
    if (!verdict.ok) return verdict
    useUp({ player, hand })
    world.playSound('block.cake.add_candle', pos)
    return verdict
  },
})

export const candleCakes = defineBlocks(/candle_cake$/, {
  use(event) {
    const { game, world, pos, state, player, hand, cursor } = event
    const held = player.inventory.heldItem(hand)
    if (held === 'flint_and_steel' || held === 'fire_charge') return undefined
    if (!player.inventory.held(hand) && state.flag('lit') && cursor.y > 0.5) return snuff(event)
    const verdict = takeSlice(event, 0)
    const candle = stackOf(state.name.replace('_cake', ''))
    if (verdict?.ok) world.edit(NATURE, (nature) => spillItems(game, nature, pos, [candle]))
    return verdict
  },
})
