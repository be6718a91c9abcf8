import { type BlockFamily, defineBlocks } from '../behaviour.ts'
import { firstHeld, isHorizontal, onWall, placedAs, uprightOrWall, wallForm } from './placing.ts'
import { heldByCentre, heldFromBehind } from './support.ts'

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
]
