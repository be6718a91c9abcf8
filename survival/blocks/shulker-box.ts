import {
  ALLOWED,
  alter,
  type Box,
  collides,
  type ItemStack,
  maxStackOf,
  NATURE,
  NORMALS,
  refuse,
  shifted,
  type Slot,
  type Verdict,
  weightOfAll,
  withComponent,
} from '../../world/index.ts'
import { spillItems } from '../entities/drops.ts'
import { BlockContainer, type Lid, playLidSound } from '../inventory/blocks/block-container.ts'
import { BLOCK_SLOTS, type ContainerData, contentsAt, customNameAt, holdsItems } from '../inventory/blocks/contents.ts'
import { forgetLookers, lookersAt } from '../inventory/blocks/lookers.ts'
import { ItemWindow } from '../inventory/item-window.ts'
import { type Layout, STORAGE, STORAGE_BACKWARDS, storedSlot, times } from '../inventory/layout.ts'
import { packed, unpacked } from '../items/packed.ts'
import type { Player } from '../player/player.ts'
import { type BlockSite, defineBlocks } from './behaviour.ts'
import { facing } from './building/support.ts'

const SHULKER_BOX = /shulker_box$/
const LID_ACTION = 1
/** The contents as JSON. A broken box is one stack, which has to fit in a packet. Vanilla has no such limit. */
const MAX_CONTENT_BYTES = 512 * 1024

const BOX_SLOTS = times(BLOCK_SLOTS, (slot) => ({
  ...storedSlot(slot),
  limit: (kind: ItemStack) => (SHULKER_BOX.test(kind.item) ? 0 : maxStackOf(kind)),
}))
const LAYOUT: Layout = {
  slots: [...BOX_SLOTS, ...STORAGE],
  shiftTargets: (slot) => [slot < BLOCK_SLOTS ? STORAGE_BACKWARDS : BOX_SLOTS],
}

const lid: Lid = (site, lookers, before) => {
  const { world, pos, state } = site
  world.announce({ kind: 'blockAction', pos, block: state, action: LID_ACTION, value: Math.min(lookers, 255) }, pos)
  if (lookers === 0 || before === 0) playLidSound(site, `block.shulker_box.${lookers > 0 ? 'open' : 'close'}`)
}

class BoxContainer extends BlockContainer {
  constructor(player: Player, box: BlockSite) {
    super(player, box.world, [box], lid)
  }

  override check(items: readonly Slot[]): Verdict {
    const bytes = weightOfAll(items)
    return bytes > MAX_CONTENT_BYTES && bytes > weightOfAll(this.items()) ? refuse('box-too-heavy') : super.check(items)
  }
}

/** A shut lid needs half a block of room in front of it. */
function lidIsStuck({ world, pos, state }: BlockSite): boolean {
  const { x, y, z } = NORMALS[facing(state)]
  const low = (step: number) => (step > 0 ? 1 : step / 2)
  const high = (step: number) => (step < 0 ? 0 : 1 + step / 2)
  const room: Box = [low(x), low(y), low(z), high(x), high(y), high(z)]
  return lookersAt(world, pos) === 0 && collides(world, shifted(room, pos))
}

/** For a box that has just been placed: turns the `container` of its item into its slots. */
export function unpackBox({ game, world, pos }: BlockSite): void {
  const { container, ...components } = contentsAt(world, pos).components ?? {}
  if (container === undefined) return
  const { items, extra } = unpacked(container, BLOCK_SLOTS)
  world.edit(NATURE, (edit) => {
    edit.apply([alter(pos, world.blockAt(pos), { items, components })])
    spillItems(game, edit, pos, extra)
  })
}

/** Unlike in vanilla, a box that has held items also drops when a command replaces it, or empty in creative mode. */
export const shulkerBoxes = defineBlocks(SHULKER_BOX, {
  data: holdsItems.data,

  placed: unpackBox,

  hatch: {
    size: BLOCK_SLOTS,
    admits: ({ world, pos }, _slot, stack) =>
      !SHULKER_BOX.test(stack.item) &&
      weightOfAll([stack, ...(contentsAt(world, pos).items ?? [])]) <= MAX_CONTENT_BYTES,
  },

  use({ player, game, world, pos, state }) {
    const site = { game, world, pos, state }
    const container = new BoxContainer(player, site)
    const verdict = container.ask('open', [site])
    if (!verdict.ok) return verdict
    if (lidIsStuck(site)) return ALLOWED
    const title = customNameAt(world, pos) ?? { translate: 'container.shulkerBox' }
    return player.screen.open('shulker_box', title, new ItemWindow(player, LAYOUT, container))
  },

  /** So that its contents outlast every way of going. */
  dropsItself: ({ world, pos }) => contentsAt(world, pos).items !== undefined,

  removed({ game, edit, world, pos, state }, { items, components }: ContainerData) {
    forgetLookers(world, pos)
    if (!items) return
    const box = withComponent({ item: state.name, count: 1, components }, 'container', packed(items))
    // It falls straight down, so that a full box cannot hop into the void.
    spillItems(game, edit, pos, [box], false)
  },
})
