/** Cauldrons of water, lava and powder snow. Start at by-hand.ts. */
import { type Entity, NATURE } from '../../world/index.ts'
import { type BlockEvent, defineBlocks } from '../blocks/behaviour.ts'
import { Living } from '../living/living.ts'
import { scald } from '../living/surroundings.ts'
import { useCauldron } from './by-hand.ts'
import { cauldronOf, fillingOf, FULL, levelOf } from './contents.ts'
import { gather, gatherFor } from './filling.ts'

/** Lava burns whoever is in it. Water or snow puts them out, and loses a level if they may use the cauldron. */
function bathe({ edit, world, pos, state, entity }: BlockEvent & { readonly entity: Entity }): void {
  const level = levelOf(state)
  if (!(entity instanceof Living) || level === 0 || entity.position.y >= pos.y + (6 + 3 * level) / 16) return
  if (fillingOf(state) === 'lava') return scald(entity, world)
  if (entity.fireTicks === 0) return
  entity.extinguish()
  const to = cauldronOf('water', level - 1)
  if (edit.check({ kind: 'use', pos, from: state, to }).ok) world.edit(NATURE, (nature) => nature.setBlock(pos, to))
}

export const cauldrons = defineBlocks(/cauldron$/, {
  use: useCauldron,
  reading: ({ state }) => levelOf(state),
  ticksRandomly: (state) => levelOf(state) < FULL,
  randomTick: gather,
  catchUp: gatherFor,
  touched: bathe,
})
