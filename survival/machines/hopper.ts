/**
 * A hopper's pause is its cue. One that finds nothing to do asks for no further cue, and sleeps until a container
 * beside it is written, an item that fits comes within reach, or a neighbour changes.
 */
import { isFullCube } from '../../data/index.ts'
import {
  above,
  beside,
  type BlockPos,
  type Box,
  type Direction,
  DIRECTIONS,
  opposite,
  overlaps,
  PRIORITY,
} from '../../world/index.ts'
import { type BlockEvent, type BlockSite, defineBlocks } from '../blocks/behaviour.ts'
import { facing } from '../blocks/building/support.ts'
import { DroppedItem } from '../entities/dropped-item.ts'
import { openSlots } from '../inventory/blocks/block-container.ts'
import { holdsSlots } from '../inventory/blocks/contents.ts'
import { isPowered } from '../redstone/index.ts'
import { type Bin, binsAt, fitted, hasRoomFor, mayChange, passOne, slotsOf, store } from './hatches.ts'

const SLOTS = 5
const PAUSE_TICKS = 8
/** The floor of its bowl. */
const BOWL = 11 / 16

const ownBin = (site: BlockSite): Bin => binsAt(site, site.pos)[0]!

function push(event: BlockEvent): boolean {
  const own = ownBin(event)
  if (own.items.every((stack) => !stack)) return false
  const way = facing(event.state)
  const target = binsAt(event, beside(event.pos, way))
  return own.items.some((_, slot) => passOne(event, own, slot, target, opposite(way)))
}

function pull(event: BlockEvent, sources: readonly Bin[]): boolean {
  const own = [ownBin(event)]
  for (const source of sources) {
    for (const slot of slotsOf(source, 'down')) {
      const stack = source.items[slot]
      if (!stack || source.hatch.releases?.(slot, stack, 'down') === false) continue
      if (passOne(event, source, slot, own, 'up')) return true
    }
  }
  return false
}

/** Where it collects items: its bowl, and the block above unless that is a container or a whole cube. */
function mouthOf({ game, world, pos }: BlockSite): Box {
  const lid = world.blockAt(above(pos))
  const covered = isFullCube(lid) && !game.data.tags.has('block', 'does_not_block_hoppers', lid.name)
  const height = covered || game.behaviourOf(lid).hatch ? 1 : 2
  return [pos.x, pos.y + BOWL, pos.z, pos.x + 1, pos.y + height, pos.z + 1]
}

/** As in vanilla, only a stack that goes in whole makes it pause. */
function collect(event: BlockEvent): boolean {
  const { edit, world } = event
  let own = ownBin(event)
  for (const item of world.entitiesIn(mouthOf(event))) {
    if (!(item instanceof DroppedItem)) continue
    const { items, count } = fitted(own, item.stack, 'up')
    if (count === 0 || !mayChange(edit, own) || !hasRoomFor(own, item.stack)) continue
    const left = item.stack.count - count
    if (!(left > 0 ? edit.touch(item, 'pickUp') : edit.despawn(item, 'pickUp')).ok) continue
    store(edit, own, items)
    if (left === 0) return true
    item.setCount(left)
    own = ownBin(event)
  }
  return false
}

function rouse({ edit }: BlockEvent, pos: BlockPos): void {
  edit.cue(pos, 0, PRIORITY.machine)
}

function followPower(event: BlockEvent): void {
  const { edit, pos, state } = event
  const enabled = !isPowered(event)
  if (enabled !== state.flag('enabled')) edit.setBlock(pos, state.with({ enabled }))
  if (enabled) rouse(event, pos)
}

/** For a container whose data has been written: the hoppers that feed or drain it look again. */
export function rouseHoppers(event: BlockEvent): void {
  const { game, world, state } = event
  if (world.countOf('hopper') === 0) return
  if (state.is('hopper') && state.flag('enabled')) rouse(event, event.pos)
  const worksWith = (pos: BlockPos, side: Direction) => {
    const other = world.blockAt(pos)
    return other.is('hopper') && other.flag('enabled') && (side === 'down' || facing(other) === opposite(side))
  }
  for (const { pos } of game.behaviourOf(state).hatch?.parts?.(event) ?? [event]) {
    for (const side of DIRECTIONS) if (worksWith(beside(pos, side), side)) rouse(event, beside(pos, side))
  }
}

export const hopper = defineBlocks('hopper', {
  ...holdsSlots(SLOTS),
  use: ({ player, game, world, pos, state }) => openSlots(player, { game, world, pos, state }, SLOTS, 'hopper'),
  powerChanged: followPower,
  /** It makes up no time. But one that came from a template or an import has never had a cue. */
  catchUp: followPower,

  itemNear(event, { box, stack }) {
    if (!event.state.flag('enabled') || !overlaps(box, mouthOf(event))) return
    if (fitted(ownBin(event), stack, 'up').count > 0) rouse(event, event.pos)
  },

  scheduledTick(event) {
    const { edit, pos, state } = event
    if (!state.flag('enabled')) return
    const pushed = push(event)
    const pulled = pull(event, binsAt(event, above(pos))) || collect(event)
    if (pushed || pulled) edit.recue(pos, PAUSE_TICKS, PRIORITY.machine)
  },
})
