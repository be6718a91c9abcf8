import type { BlockState } from '../../data/index.ts'
import { beside, DIRECTIONS, place } from '../../world/index.ts'
import { type BlockSite, defineBlocks } from './behaviour.ts'
import { emptied, lootOf, replaceAndDrop } from './destroy.ts'

/** The `distance` of leaves that are more than six steps from a log. */
export const ADRIFT = 7

function measured({ game, world, pos, state }: BlockSite): BlockState {
  const distances = DIRECTIONS.map((side) => {
    const next = world.blockAt(beside(pos, side))
    if (game.data.tags.has('block', 'prevents_nearby_leaf_decay', next.name)) return 0
    return next.name.endsWith('_leaves') ? next.number('distance') : ADRIFT
  })
  return state.with({ distance: Math.min(ADRIFT, Math.min(...distances) + 1) })
}

export const leaves = defineBlocks(/_leaves$/, {
  placement: (site) => [place(site.pos, measured(site).with({ persistent: true }))],
  neighbourChanged(event) {
    if (measured(event) !== event.state) event.edit.schedule(event.pos, 1)
  },
  scheduledTick(event) {
    event.edit.setBlock(event.pos, measured(event))
  },
  ticksRandomly: (state) => state.number('distance') === ADRIFT && !state.flag('persistent'),
  randomTick(event) {
    replaceAndDrop(event, emptied(event.state), lootOf(event))
  },
})
