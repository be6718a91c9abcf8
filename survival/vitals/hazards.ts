import { defineBlocks } from '../blocks/behaviour.ts'
import { Living } from '../living/living.ts'

export const cactusSpines = defineBlocks('cactus', {
  touched({ world, entity }) {
    if (entity instanceof Living) entity.hurtByNature(world, 'cactus', 1)
  },
})

export const magmaHeat = defineBlocks('magma_block', {
  touched({ world, entity }) {
    if (entity instanceof Living && !entity.traits().sneaking) entity.hurtByNature(world, 'hot_floor', 1)
  },
})
