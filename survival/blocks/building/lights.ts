import { centreOf, type Verdict } from '../../../world/index.ts'
import { mayBuild } from '../../player/reach.ts'
import { type BlockEvent, type BlockFamily, defineBlocks } from '../behaviour.ts'
import { firstHeld, isHorizontal, onWall, placedAs, uprightOrWall, wallForm } from './placing.ts'
import { heldByCentre, heldFromBehind } from './support.ts'

export function snuff({ edit, world, pos, state }: BlockEvent): Verdict {
  const verdict = edit.setBlock(pos, state.with({ lit: false }))
  if (verdict.ok) world.playSound('block.candle.extinguish', centreOf(pos))
  return verdict
}

export const lights: readonly BlockFamily[] = [
  defineBlocks(/(?<!wall_)torch$/, {
    placement: placedAs((p) => uprightOrWall(p, p.state, onWall(p, wallForm(p, /torch$/)))),
    survives: (site) => heldByCentre(site, 'down'),
  }),
  defineBlocks(/wall_torch$/, { survives: heldFromBehind }),
  defineBlocks(/^(soul_|.*copper_)?lantern$/, {
    placement: placedAs((p) =>
      firstHeld(p, (side) => (isHorizontal(side) ? undefined : p.state.with({ hanging: side === 'up' }))),
    ),
    survives: (site) => heldByCentre(site, site.state.flag('hanging') ? 'up' : 'down'),
  }),
  defineBlocks(/candle$/, {
    use(click) {
      const { player, hand, state } = click
      return state.flag('lit') && !player.inventory.held(hand) && mayBuild(player) ? snuff(click) : undefined
    },
    changed(event) {
      if (event.state.flag('lit') && event.state.flag('waterlogged')) snuff(event)
    },
  }),
]
