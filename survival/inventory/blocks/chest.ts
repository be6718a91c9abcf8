import type { BlockState } from '../../../data/index.ts'
import { above, ALLOWED, NATURE, place } from '../../../world/index.ts'
import { type BlockSite, defineBlocks } from '../../blocks/behaviour.ts'
import { conducts } from '../../blocks/building/wiring.ts'
import { wakeReceivers } from '../../redstone/waking.ts'
import { type Lid, openBlocks, playLidSound } from './block-container.ts'
import { halvesOf, joinedSide, matchCopper, placedChest, reshapeChest } from './chest-pairs.ts'
import { BLOCK_SLOTS, holdsItems } from './contents.ts'

const LID_ACTION = 1

function soundOf({ name }: BlockState): string {
  if (!name.endsWith('copper_chest')) return 'block.chest'
  const age = /weathered|oxidized/.exec(name)?.[0]
  return age ? `block.copper_chest_${age}` : 'block.copper_chest'
}

const lid: Lid = (site, lookers, before) => {
  const { world, pos, state } = site
  // The count travels in one byte.
  world.announce({ kind: 'blockAction', pos, block: state, action: LID_ACTION, value: Math.min(lookers, 255) }, pos)
  if (state.is('trapped_chest')) world.edit(NATURE, (edit) => wakeReceivers({ ...site, edit }))
  // A double chest sounds once, from its middle.
  if ((lookers > 0 && before > 0) || state.choice('type') === 'left') return
  playLidSound(site, `${soundOf(state)}.${lookers > 0 ? 'open' : 'close'}`, joinedSide(state))
}

/** As in vanilla, what holds a lid down is a block that conducts redstone. */
export const isHeldShut = (site: BlockSite): boolean =>
  halvesOf(site).some(({ world, pos }) => conducts(world.blockAt(above(pos))))

export const chests = defineBlocks(/^(trapped_)?chest$|copper_chest$/, {
  ...holdsItems,
  hatch: { size: BLOCK_SLOTS, parts: halvesOf },
  placement: (placement) => [place(placement.pos, placedChest(placement))],
  placed: matchCopper,
  reshape: reshapeChest,
  use(click) {
    if (isHeldShut(click)) return ALLOWED
    const halves = halvesOf(click)
    return openBlocks(click.player, halves, halves.length > 1 ? 'container.chestDouble' : 'container.chest', lid)
  },
})
