import { AIR, blocksMotion, blockState } from '../../data/index.ts'
import { enchantmentLevel } from '../../recipes/index.ts'
import { below, type World } from '../../world/index.ts'
import { defineBlocks } from './behaviour.ts'

/** Ice dims light by one, so this is a block light of 12 beside it. The sun melts nothing. */
const MELTS_AT = 11

export const meltwater = (world: World) => (world.dimension.name === 'the_nether' ? AIR : blockState('water'))

export const ice = defineBlocks('ice', {
  leftBehind({ world, pos }, tool) {
    const under = world.blockAt(below(pos))
    const held = blocksMotion(under) || under.is('water') || under.is('lava')
    return held && enchantmentLevel(tool, 'silk_touch') === 0 ? meltwater(world) : AIR
  },
  randomTick({ edit, world, pos }) {
    if (world.blockLightAt(pos) >= MELTS_AT) edit.setBlock(pos, meltwater(world))
  },
})
