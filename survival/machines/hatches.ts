/** Containers as machines see them. */
import {
  type BlockPos,
  type Direction,
  type Edit,
  type ItemStack,
  maxStackOf,
  PRIORITY,
  sameKind,
  type Slot,
  weightOf,
  withCount,
} from '../../world/index.ts'
import type { BlockEvent, BlockSite, Hatch } from '../blocks/behaviour.ts'
import { contentsAt } from '../inventory/blocks/contents.ts'
import { times } from '../inventory/layout.ts'

/** The blocks whose hatch leads to `items` in their data. */
export const CONTAINERS =
  /shulker_box$|furnace$|copper_chest$|^((trapped_)?chest|barrel|hopper|dropper|dispenser|smoker|brewing_stand)$/

/** A hopper that was empty passes on what it is given after this many ticks. */
const RECEIVING_TICKS = 7

/** One block's slots, as they are now. */
export interface Bin extends BlockSite {
  readonly hatch: Hatch
  readonly items: readonly Slot[]
}

/** The container at `pos`: one bin, two for a double chest, and none for any other block. */
export function binsAt({ game, world }: Pick<BlockSite, 'game' | 'world'>, pos: BlockPos): Bin[] {
  const site = { game, world, pos, state: world.blockAt(pos) }
  const { hatch } = game.behaviourOf(site.state)
  if (!hatch) return []
  return (hatch.parts?.(site) ?? [site]).map((part) => {
    const items = hatch.read?.(part) ?? contentsAt(world, part.pos).items ?? []
    return { ...part, hatch, items: items.length === hatch.size ? items : times(hatch.size, (i) => items[i] ?? null) }
  })
}

export const slotsOf = ({ hatch }: Bin, side: Direction): Iterable<number> =>
  hatch.slotsAt?.(side) ?? Array(hatch.size).keys()

export const mayChange = (edit: Edit, { pos, state }: Bin): boolean =>
  edit.check({ kind: 'take', pos, block: state }).ok

/** Only after `mayChange`. */
export function store(edit: Edit, { game, world, pos, state, hatch }: Bin, items: readonly Slot[]): void {
  if (hatch.write) return hatch.write({ game, world, edit, pos, state }, items)
  const verdict = edit.setContents(pos, { ...contentsAt(world, pos), items })
  if (!verdict.ok) throw new Error(`The gate allowed a machine and then refused it: ${verdict.reason}`)
}

/** The bin's slots with as much of the stack as fits through that side, and how many that is. Nothing is changed. */
export function fitted(bin: Bin, stack: ItemStack, side: Direction): { items: readonly Slot[]; count: number } {
  let { items } = bin
  let count = 0
  for (const slot of slotsOf(bin, side)) {
    const present = items[slot]
    const room = present && !sameKind(present, stack) ? 0 : maxStackOf(stack) - (present?.count ?? 0)
    if (room <= 0 || bin.hatch.admits?.(bin, slot, stack, side) === false) continue
    const added = Math.min(room, stack.count - count)
    items = items.with(slot, withCount(stack, (present?.count ?? 0) + added))
    if ((count += added) === stack.count) break
  }
  return { items, count }
}

/** Heavy items stay out of a chunk that is at its limit, as they do for players. */
export const hasRoomFor = ({ world, pos }: BlockSite, stack: ItemStack): boolean =>
  !stack.components || world.checkRoom(weightOf(stack), pos).ok

/** Moves one item from a slot into the first of the bins that takes it through `side`. False if none does. */
export function passOne({ edit }: BlockEvent, from: Bin, slot: number, to: readonly Bin[], side: Direction): boolean {
  const stack = from.items[slot]
  if (!stack) return false
  const one = { ...stack, count: 1 }
  for (const bin of to) {
    const { items, count } = fitted(bin, one, side)
    if (count === 0) continue
    const sameChunk = from.pos.x >> 4 === bin.pos.x >> 4 && from.pos.z >> 4 === bin.pos.z >> 4
    if (!mayChange(edit, from) || !mayChange(edit, bin) || !(sameChunk || hasRoomFor(bin, one))) return false
    store(edit, from, from.items.with(slot, withCount(stack, stack.count - 1)))
    store(edit, bin, items)
    if (bin.state.is('hopper') && bin.items.every((each) => !each))
      edit.recue(bin.pos, RECEIVING_TICKS, PRIORITY.machine)
    return true
  }
  return false
}
