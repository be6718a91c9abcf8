import { beside, type BlockPos, centreOf, type Verdict } from '../../world/index.ts'
import { type BlockClick, type BlockEvent, defineBlocks } from '../blocks/behaviour.ts'
import { defineItems } from '../items/behaviour.ts'
import { wearHeld } from '../items/durability.ts'
import { type Holder, useUp } from '../items/held.ts'
import type { Living } from '../living/living.ts'
import { kindle } from './flames.ts'
import { primeTnt } from './primed-tnt.ts'

const LIGHTERS = ['flint_and_steel', 'fire_charge']
const HAS_WICK = /(campfire|candle|candle_cake)$/

/** Undefined unless the block is a dry campfire or candle that is out. */
function lightWick({ edit, pos, state }: BlockEvent): Verdict | undefined {
  const ready = HAS_WICK.test(state.name) && !state.flag('lit') && !state.flag('waterlogged')
  return ready ? edit.setBlock(pos, state.with({ lit: true })) : undefined
}

/**
 * What a burning arrow does to the block that it hits: it lights TNT, a campfire or a candle. Pass an edit with the
 * arrow's cause. Undefined for any other block.
 */
export const lightBlock = (event: BlockEvent, attacker?: Living): Verdict | undefined =>
  event.state.is('tnt') ? primeTnt(event, attacker) : lightWick(event)

export function spendLighter({ player, hand }: Holder, item: string): void {
  if (item === 'flint_and_steel') wearHeld(player, hand, 1)
  else useUp({ player, hand })
}

/** A client plays its own flint, but not its own fire charge. */
function playStrike({ player: { world, body } }: BlockClick, item: string, pos: BlockPos): void {
  const pitch = 1 + world.random('fire').spread(0.2)
  if (item === 'fire_charge') world.playSound('item.firecharge.use', centreOf(pos), { pitch })
  else world.playSound('item.flintandsteel.use', centreOf(pos), { pitch, except: body })
}

export const lighters = defineItems(LIGHTERS, {
  useOn(click) {
    const { pos, face, stack } = click
    const verdict = lightWick(click) ?? kindle(click, beside(pos, face))
    if (!verdict?.ok) return verdict
    playStrike(click, stack.item, pos)
    spendLighter(click, stack.item)
    return verdict
  },
})

/** As in vanilla, someone who sneaks starts a fire on the TNT instead. */
export const tnt = defineBlocks('tnt', {
  use(click) {
    const { player, hand } = click
    const held = player.inventory.heldItem(hand)
    if (!held || !LIGHTERS.includes(held)) return undefined
    const verdict = primeTnt(click, player.body)
    if (verdict.ok) spendLighter(click, held)
    return verdict
  },
})
