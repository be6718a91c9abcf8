import { blockState } from '../../../data/index.ts'
import { beside, centreOf, NATURE, stackOf, type Verdict } from '../../../world/index.ts'
import { neighbour } from '../../blocks/building/support.ts'
import { spillItems } from '../../entities/drops.ts'
import { defineItems, type ItemFamily } from '../../items/behaviour.ts'
import { wearHeld } from '../../items/durability.ts'
import { type ToolClick, worked } from './work.ts'

const TILLED = new Map([
  ['grass_block', 'farmland'],
  ['dirt', 'farmland'],
  ['dirt_path', 'farmland'],
  ['coarse_dirt', 'dirt'],
])
const FLATTENED = ['grass_block', 'dirt', 'coarse_dirt', 'rooted_dirt', 'podzol', 'mycelium']

const isExposed = (click: ToolClick) => click.face !== 'down' && neighbour(click, 'up').isAir

const turnInto = (click: ToolClick, block: string, sound: string) =>
  worked(click, click.edit.setBlock(click.pos, blockState(block)), sound)

function pullRoots(click: ToolClick): Verdict {
  const { game, world, pos, face } = click
  const verdict = turnInto(click, 'dirt', 'item.hoe.till')
  if (verdict.ok) world.edit(NATURE, (edit) => spillItems(game, edit, beside(pos, face), [stackOf('hanging_roots')]))
  return verdict
}

function douse({ edit, world, pos, state, player, hand }: ToolClick): Verdict {
  const verdict = edit.setBlock(pos, state.with({ lit: false }))
  if (!verdict.ok) return verdict
  wearHeld(player, hand, 1)
  world.playSound('block.fire.extinguish', centreOf(pos), { volume: 0.5, pitch: 2.6 })
  return verdict
}

/** Hoes and shovels. */
export const soilTools: readonly ItemFamily[] = [
  defineItems(/_hoe$/, {
    useOn(click) {
      if (click.state.is('rooted_dirt')) return pullRoots(click)
      const tilled = TILLED.get(click.state.name)
      return tilled && isExposed(click) ? turnInto(click, tilled, 'item.hoe.till') : undefined
    },
  }),
  defineItems(/_shovel$/, {
    useOn(click) {
      const { state, face } = click
      if (state.name.endsWith('campfire') && state.flag('lit') && face !== 'down') return douse(click)
      const flattens = FLATTENED.includes(state.name) && isExposed(click)
      return flattens ? turnInto(click, 'dirt_path', 'item.shovel.flatten') : undefined
    },
  }),
]
