import { blockState, type BlockState } from '../../data/index.ts'
import { above, below, eachBlockIn, type Entity, grown, type World } from '../../world/index.ts'
import { type BlockSite, defineBlocks } from '../blocks/behaviour.ts'
import { isSource } from './levels.ts'

/** What each block of a column adds to the upward speed of an entity in a tick, and the speed at which it stops adding. */
const LIFT = { inside: { gain: 0.06, most: 0.7 }, atSurface: { gain: 0.1, most: 1.8 } }
const DRAG = { inside: { gain: -0.03, most: -0.3 }, atSurface: { gain: -0.03, most: -0.9 } }

/** A source carries on the column beneath it, or starts one. */
function fitted({ game, world, pos, state }: BlockSite): BlockState {
  if (!isSource(state)) return state
  const under = world.blockAt(below(pos))
  if (under.is('bubble_column')) return under
  const enables = (way: string) => game.data.tags.has('block', `enables_bubble_column_${way}`, under.name)
  if (enables('push_up')) return blockState('bubble_column', { drag: false })
  if (enables('drag_down')) return blockState('bubble_column', { drag: true })
  return state.is('water') ? state : blockState('water')
}

export const bubbleColumns = defineBlocks(['water', 'bubble_column'], {
  reshape: (site, side) => (side === 'down' ? fitted(site) : site.state),
  changed(event) {
    const state = fitted(event)
    if (state !== event.state) event.edit.setBlock(event.pos, state)
  },
})

/** Call after an entity's move. A player's own client does this for them. */
export function rideBubbles(world: World, entity: Entity): void {
  if (world.countOf('bubble_column') === 0) return
  const { velocity } = entity
  eachBlockIn(grown(entity.box, -0.001), (pos) => {
    const state = world.blockAt(pos)
    if (!state.is('bubble_column')) return
    const { gain, most } = (state.flag('drag') ? DRAG : LIFT)[world.blockAt(above(pos)).isAir ? 'atSurface' : 'inside']
    velocity.y = (gain > 0 ? Math.min : Math.max)(most, velocity.y + gain)
  })
}
