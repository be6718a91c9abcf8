import { at, type BlockPos, Entity, type EntityTraits, type Equipment, type Ids, stackOf } from '../../world/index.ts'

/** How far the stand is below the incubator's floor, for the egg to hang just over the incubator. */
const SUNK = 0.4

/** What a stand wears to show one item. */
export const onHead = (item: string): Equipment => ({
  ...{ mainhand: null, offhand: null, feet: null, legs: null, chest: null },
  head: stackOf(item),
})

/** The picture of an egg. A client draws a flat item behind a stand's head, so three facing apart make a ring. Never saved. */
export class ShownEgg extends Entity {
  private readonly worn: Equipment

  constructor(ids: Ids, { x, y, z }: BlockPos, yaw: number, item: string) {
    super('armor_stand', ids, at(x + 0.5, y - SUNK, z + 0.5))
    this.yaw = yaw
    this.worn = onHead(item)
  }

  traits(): EntityTraits {
    return { invisible: true, stand: { small: true, arms: false, basePlate: false, marker: true } }
  }

  override equipment(): Equipment {
    return this.worn
  }
}
