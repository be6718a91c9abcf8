import { blockState, type BlockState } from '../../data/index.ts'
import { at, below, beside, DIRECTIONS, place, remove } from '../../world/index.ts'
import { canFallInto, FallingBlock } from '../entities/falling-block.ts'
import { type BlockEvent, type BlockSite, defineBlocks } from './behaviour.ts'
import { emptied } from './destroy.ts'

const FALL_DELAY = 2

const checkSoon = ({ edit, pos }: BlockEvent) => edit.schedule(pos, FALL_DELAY)

export const fallingBlocks = defineBlocks(
  /^(sand|red_sand|gravel|dragon_egg|suspicious_.*)$|_concrete_powder$|anvil$/,
  {
    changed: checkSoon,
    neighbourChanged: checkSoon,
    scheduledTick({ game, edit, world, pos, state }) {
      if (!canFallInto(game, world.blockAt(below(pos)))) return
      const origin = world.originAt(pos)
      if (!edit.apply([remove(pos, emptied(state))]).ok) return
      edit.spawn(new FallingBlock(game, at(pos.x + 0.5, pos.y, pos.z + 0.5), state, origin))
    },
  },
)

function setIfWet({ world, pos, state }: BlockSite): BlockState {
  const touching = [pos, ...DIRECTIONS.filter((side) => side !== 'down').map((side) => beside(pos, side))]
  const wet = touching.some((near) => world.blockAt(near).fluid === 'water')
  return wet ? blockState(state.name.replace(/_powder$/, '')) : state
}

export const concretePowder = defineBlocks(/_concrete_powder$/, {
  placement: (site) => [place(site.pos, setIfWet(site))],
  reshape: setIfWet,
})
