import type { BlockState } from '../../data/index.ts'
import { above, centreOf, type Entity, NATURE, type Verdict } from '../../world/index.ts'
import { type BlockClick, type BlockEvent, type BlockFamily, defineBlocks } from '../blocks/behaviour.ts'
import { reportDeed } from '../events.ts'
import { Living } from '../living/living.ts'
import { lightAt } from '../sky/daylight.ts'
import { GROWING_LIGHT, isUnripe, ripening } from './growth.ts'
import { harvest, rollHarvest } from './harvest.ts'

const PICKED_AGE = 1
/** Blocks a tick along one axis. Thorns spare whoever moves less. */
const STILL = 0.003
const THORN_PROOF = ['fox', 'bee']

/** Where each entity was when it last touched a bush. A player's body has no velocity to go by. */
const lastTouch = new WeakMap<Entity, { x: number; z: number }>()

function hasMoved(entity: Entity): boolean {
  const { x, z } = entity.position
  const last = lastTouch.get(entity) ?? { x, z }
  lastTouch.set(entity, { x, z })
  return Math.abs(x - last.x) >= STILL || Math.abs(z - last.z) >= STILL
}

function pick(click: BlockEvent & BlockClick, left: BlockState, table: string, sound: string): Verdict {
  const { player, pos, state } = click
  const loot = rollHarvest(click, table)
  const verdict = harvest(click, { left, items: loot, sound })
  if (verdict.ok) reportDeed(player, 'harvest', state.name, { block: state, generated: false, at: centreOf(pos), loot })
  return verdict
}

const sweetBerryBush = defineBlocks('sweet_berry_bush', {
  ...ripening(
    ({ world, pos }) => (lightAt(world, above(pos), 0) >= GROWING_LIGHT ? 1 / 5 : 0),
    () => 1,
  ),
  use(click) {
    const { state, player, hand } = click
    const feeds = isUnripe(state) && player.inventory.heldItem(hand) === 'bone_meal'
    if (feeds || state.number('age') <= PICKED_AGE) return undefined
    return pick(
      click,
      state.with({ age: PICKED_AGE }),
      'harvest/sweet_berry_bush',
      'block.sweet_berry_bush.pick_berries',
    )
  },
  touched({ world, state, entity }) {
    if (!(entity instanceof Living) || THORN_PROOF.includes(entity.type) || !hasMoved(entity)) return
    if (state.number('age') > 0) entity.hurt(world, { type: 'sweet_berry_bush', amount: 1, cause: NATURE })
  },
})

const glowBerries = defineBlocks(['cave_vines', 'cave_vines_plant'], {
  use(click) {
    if (!click.state.flag('berries')) return undefined
    return pick(click, click.state.with({ berries: false }), 'harvest/cave_vine', 'block.cave_vines.pick_berries')
  },
  boneMeal: ({ edit, pos, state }) =>
    state.flag('berries') ? undefined : edit.setBlock(pos, state.with({ berries: true })),
})

export const berries: readonly BlockFamily[] = [sweetBerryBush, glowBerries]
