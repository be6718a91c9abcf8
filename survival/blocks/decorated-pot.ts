import { enchantmentLevel } from '../../recipes/index.ts'
import { defineBlocks } from './behaviour.ts'

/** A tool cracks a pot into what it was made of. A hand, or Silk Touch, takes it whole. */
export const decoratedPot = defineBlocks('decorated_pot', {
  minedAs({ game, state }, tool) {
    const hard = tool !== null && game.data.tags.has('item', 'breaks_decorated_pots', tool.item)
    return hard && enchantmentLevel(tool, 'silk_touch') === 0 ? state.with({ cracked: true }) : state
  },
})
