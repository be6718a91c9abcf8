import { z } from 'zod'
import type { JsonObject } from '../../../data/index.ts'
import { type BlockPos, itemStackSchema, type Slot, type Text, type World } from '../../../world/index.ts'
import type { BlockBehaviour } from '../../blocks/behaviour.ts'
import { spillItems } from '../../entities/drops.ts'
import { forgetLookers } from './lookers.ts'

/** The slots of a barrel, or of one half of a chest. */
export const BLOCK_SLOTS = 27

/** A container's block data. Slots beyond the end of `items` are empty; `components` come from the placed item. */
export type ContainerData = { readonly items?: readonly Slot[]; readonly components?: JsonObject }

export const contentsAt = (world: World, pos: BlockPos): ContainerData => world.blockEntityAt(pos)?.data ?? {}

export function customNameAt(world: World, pos: BlockPos): Text | undefined {
  const name = contentsAt(world, pos).components?.custom_name
  if (Array.isArray(name)) return { text: '', extra: name as Text[] }
  return typeof name === 'string' || (name && typeof name === 'object') ? (name as Text) : undefined
}

/** The hooks of every block that holds items in plain slots. */
export const holdsSlots = (size: number): BlockBehaviour => ({
  hatch: { size },
  data: z.object({
    items: z.array(itemStackSchema.nullable()).max(size).optional(),
    components: z.record(z.string(), z.json()).optional(),
  }),
  removed({ game, edit, world, pos }, { items = [] }: ContainerData) {
    forgetLookers(world, pos)
    spillItems(
      game,
      edit,
      pos,
      items.filter((stack) => stack !== null),
    )
  },
})

export const holdsItems = holdsSlots(BLOCK_SLOTS)
