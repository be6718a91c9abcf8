import { blockState, type BlockState } from '../../../data/index.ts'
import {
  alter,
  beside,
  type BlockChange,
  type BlockPos,
  carriedBy,
  centreOf,
  DIRECTIONS,
  opposite,
  packPos,
  PRIORITY,
  remove,
} from '../../../world/index.ts'
import { type BlockEvent, type BlockFamily, type BlockSite, defineBlocks } from '../../blocks/behaviour.ts'
import { neighbour } from '../../blocks/building/support.ts'
import { lootOf } from '../../blocks/destroy.ts'
import { spillItems } from '../../entities/drops.ts'
import { isQuasiPowered } from '../power.ts'
import { backOf, facingOf } from '../sources.ts'
import { type Load, NO_LOAD, pulledBy, pushedBy } from './load.ts'
import { inTransit, land, MOVE_TICKS, movingBlock } from './moving.ts'
import { shoveEntities } from './shove.ts'

/** The block events from which clients animate a stroke. */
const ACTIONS = { push: 0, pull: 1, withdraw: 2 }

const typeOf = (piston: BlockState) => (piston.is('sticky_piston') ? 'sticky' : 'normal')
const isOutOfStep = (site: BlockSite) => isQuasiPowered(site, facingOf(site.state)) !== site.state.flag('extended')

/** One change for each cell that a stroke alters. */
function changesOf({ world, pos, state }: BlockSite, { moved, crushed }: Load): BlockChange[] {
  const [facing, extending, type] = [facingOf(state), !state.flag('extended'), typeOf(state)]
  const stroke = { facing, extending }
  const head = beside(pos, facing)
  const way = extending ? facing : opposite(facing)
  const own: BlockChange[] = extending
    ? [
        inTransit(world, stroke, { block: blockState('piston_head', { facing, type }), to: head, type }),
        alter(pos, state.with({ extended: true })),
      ]
    : [
        {
          ...inTransit(world, stroke, { block: state.with({ extended: false }), from: pos, to: pos, type }),
          kind: 'use',
        },
      ]
  const filled = [
    ...moved
      .toReversed()
      .map((from) => inTransit(world, stroke, { block: world.blockAt(from), from, to: beside(from, way) })),
    ...own,
  ]
  const taken = new Set(filled.map((change) => packPos(change.pos)))
  const left = [...moved, ...crushed, ...(world.blockAt(head).is('piston_head') ? [head] : [])]
  return [...filled, ...left.filter((cell) => !taken.has(packPos(cell))).map((cell) => remove(cell))]
}

/** Does it whole, or not at all if the gate refuses any part. */
function strike(event: BlockEvent, action: keyof typeof ACTIONS, load: Load | undefined): boolean {
  const { game, world, edit, pos, state } = event
  const changes = load && changesOf(event, load)
  if (!changes || !edit.checkAll([...load.crushed.map((cell) => remove(cell)), ...changes]).ok) return false
  const facing = facingOf(state)
  world.announceNow({
    kind: 'blockAction',
    pos,
    block: state,
    action: ACTIONS[action],
    value: DIRECTIONS.indexOf(facing),
  })
  const loot = load.crushed.map((cell) => lootOf({ game, world, pos: cell, state: world.blockAt(cell) }))
  if (!edit.apply(changes).ok) return false
  load.crushed.forEach((cell, index) => spillItems(game, edit, cell, loot[index]!))

  const moving = changes.filter((change) => change.data).map((change) => change.pos)
  for (const cell of moving) edit.cue(cell, MOVE_TICKS, PRIORITY.machine)
  const loads = moving
    .filter((cell) => cell !== pos)
    .map((cell) => ({ pos: cell, state: carriedBy(world.blockEntityAt(cell))! }))
  shoveEntities(edit, action === 'push' ? facing : opposite(facing), loads)
  const pitch = 0.6 + world.random('sounds').float() * (action === 'push' ? 0.25 : 0.15)
  world.playSound(`block.piston.${action === 'push' ? 'extend' : 'contract'}`, centreOf(pos), { volume: 0.5, pitch })
  return true
}

/** Puts down at once a block that this piston is still pushing. False if there is none. */
function cutShort(event: BlockEvent, pos: BlockPos): boolean {
  const { world, state } = event
  const there = world.blockAt(pos)
  const pushed =
    there.is('moving_piston') && facingOf(there) === facingOf(state) && world.blockEntityAt(pos)?.data.extending
  if (pushed) land(event, pos)
  return pushed === true
}

/** After a pulse of two ticks or less a sticky piston leaves its block behind. */
function retract(event: BlockEvent): void {
  const { world, pos, state } = event
  const facing = facingOf(state)
  cutShort(event, beside(pos, facing))
  const pulls = state.is('sticky_piston') && !cutShort(event, beside(pos, facing, 2))
  if (!pulls || !strike(event, 'pull', pulledBy(world, pos, facing))) strike(event, 'withdraw', NO_LOAD)
}

const fits = (base: BlockState, head: BlockState) =>
  base.flag('extended') && head.properties.facing === facingOf(base) && head.properties.type === typeOf(base)

const base = defineBlocks(['piston', 'sticky_piston'], {
  survives: (site) => !site.state.flag('extended') || fits(site.state, neighbour(site, facingOf(site.state))),
  powerChanged(event) {
    if (isOutOfStep(event)) event.edit.cue(event.pos, 0, PRIORITY.event)
  },
  scheduledTick(event) {
    const { world, pos, state } = event
    if (!isOutOfStep(event)) return
    if (state.flag('extended')) retract(event)
    else strike(event, 'push', pushedBy(world, pos, facingOf(state)))
  },
})

const head = defineBlocks('piston_head', {
  partner: ({ pos, state }) => beside(pos, backOf(state)),
  survives: (site) => fits(neighbour(site, backOf(site.state)), site.state),
  powerChanged: ({ edit, pos, state }) => edit.wake(beside(pos, backOf(state))),
})

export const pistons: readonly BlockFamily[] = [base, head, movingBlock]
