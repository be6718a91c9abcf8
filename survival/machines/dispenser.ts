import { beside, DIRECTIONS, type ItemStack, opposite, type Slot, withCount } from '../../world/index.ts'
import { type BlockBehaviour, type BlockEvent, type BlockFamily, defineBlocks } from '../blocks/behaviour.ts'
import { facing } from '../blocks/building/support.ts'
import { spillItems } from '../entities/drops.ts'
import { openSlots } from '../inventory/blocks/block-container.ts'
import { holdsSlots } from '../inventory/blocks/contents.ts'
import { isQuasiPowered } from '../redstone/index.ts'
import { actionFor } from './dispensing/actions.ts'
import { type Action, type Outlet, toss } from './dispensing/outlet.ts'
import { type Bin, binsAt, fitted, mayChange, passOne, store } from './hatches.ts'

const SLOTS = 9
const DELAY_TICKS = 4

/** One of the filled slots, each as likely as the others. */
function chosenSlot({ world, items }: Bin): number | undefined {
  const filled = [...items.keys()].filter((slot) => items[slot])
  return filled.length > 0 ? filled[world.random('dispensers').int(0, filled.length - 1)] : undefined
}

function clickEmpty({ world, pos }: BlockEvent): void {
  world.announce({ kind: 'blockCue', cue: 'dispenseFail', pos, data: 0 }, pos)
}

/** Puts what one item of a slot has become back there, or else in another slot, or else out in front. */
function replaceOne(outlet: Outlet, bin: Bin, slot: number, left: Slot): void {
  const { game, edit, front, side } = outlet
  const stack = bin.items[slot]!
  const rest = withCount(stack, stack.count - 1)
  if (!rest || !left) return store(edit, bin, bin.items.with(slot, rest ?? left))
  const { items, count } = fitted({ ...bin, items: bin.items.with(slot, rest) }, left, side)
  store(edit, bin, items)
  if (count === 0 && !toss({ ...outlet, stack: left })) spillItems(game, edit, front.pos, [left], false)
}

function fire(event: BlockEvent, actionOf: (stack: ItemStack) => Action): void {
  const { edit, world, pos, state } = event
  const bin = binsAt(event, pos)[0]!
  const slot = chosenSlot(bin)
  if (slot === undefined || !mayChange(edit, bin)) return clickEmpty(event)
  const side = facing(state)
  const ahead = beside(pos, side)
  const target = state.is('dropper') ? binsAt(event, ahead) : []
  if (target.length > 0) return void passOne(event, bin, slot, target, opposite(side))

  const stack = { ...bin.items[slot]!, count: 1 }
  const outlet = { ...event, side, stack, front: { ...event, pos: ahead, state: world.blockAt(ahead) } }
  const outcome = actionOf(stack)(outlet)
  if (!outcome) return clickEmpty(event)
  replaceOne(outlet, bin, slot, outcome.left)
  world.announce({ kind: 'blockCue', cue: outcome.cue ?? 'dispense', pos, data: 0 }, pos)
  world.announce({ kind: 'blockCue', cue: 'dispenseSmoke', pos, data: DIRECTIONS.indexOf(side) }, pos)
}

const triggered: BlockBehaviour = {
  ...holdsSlots(SLOTS),
  use: ({ player, game, world, pos, state }) => openSlots(player, { game, world, pos, state }, SLOTS, 'generic_3x3'),
  powerChanged(event) {
    const { edit, pos, state } = event
    const powered = isQuasiPowered(event)
    if (powered === state.flag('triggered')) return
    edit.setBlock(pos, state.with({ triggered: powered }))
    if (powered) edit.cue(pos, DELAY_TICKS)
  },
}

/** Both act once, 4 ticks after their power comes on, as nature. What the gate refuses stays inside. */
export const dispensers: readonly BlockFamily[] = [
  defineBlocks('dropper', { ...triggered, scheduledTick: (event) => fire(event, () => toss) }),
  defineBlocks('dispenser', { ...triggered, scheduledTick: (event) => fire(event, actionFor) }),
]
