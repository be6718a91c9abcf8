import { NATURE } from '../../world/index.ts'
import { defineBlocks } from '../blocks/behaviour.ts'
import { Living } from '../living/living.ts'
import { Body } from '../player/body.ts'

const WITHER_TICKS = 40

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

export const witherRose = defineBlocks('wither_rose', {
  touched({ game, world, entity }) {
    if (!(entity instanceof Living) || game.difficulty === 'peaceful') return
    if (entity instanceof Body && entity.player.invulnerable) return
    const allowed = world.check(NATURE, { kind: 'hurt', entity, damageType: 'wither' }).ok
    if (allowed) entity.addEffect(world, 'wither', WITHER_TICKS)
  },
})
