import { type Direction, NATURE } from '../../../world/index.ts'
import { defineBlocks } from '../../blocks/behaviour.ts'
import { type Lid, openBlocks, playLidSound } from './block-container.ts'
import { holdsItems } from './contents.ts'
import { lookersAt } from './lookers.ts'

/** An open barrel checks this often that someone is looking, so that one that was saved open shuts again. */
const RECHECK_TICKS = 100

const lid: Lid = (site, lookers) => {
  const { world, pos, state } = site
  const open = lookers > 0
  world.edit(NATURE, (edit) => {
    if (open) edit.schedule(pos, RECHECK_TICKS)
    if (open === state.flag('open')) return
    edit.setBlock(pos, state.with({ open }))
    playLidSound(site, `block.barrel.${open ? 'open' : 'close'}`, state.choice<Direction>('facing'))
  })
}

export const barrel = defineBlocks('barrel', {
  ...holdsItems,
  use: ({ player, game, world, pos, state }) =>
    openBlocks(player, [{ game, world, pos, state }], 'container.barrel', lid),
  scheduledTick(site) {
    const lookers = lookersAt(site.world, site.pos)
    lid(site, lookers, lookers)
  },
})
