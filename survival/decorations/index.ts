/** Item frames, paintings and armour stands. Start at decoration.ts. */
import type { EntityLoaders } from '../entities/loaders.ts'
import type { ItemFamily } from '../items/behaviour.ts'
import { ArmourStand, armourStand } from './armour-stand.ts'
import { frames, ItemFrame } from './item-frame.ts'
import { Painting, painting } from './painting.ts'

export const decorationItems: readonly ItemFamily[] = [frames, painting, armourStand]

export const decorationLoaders: EntityLoaders = {
  item_frame: (game, record) => ItemFrame.load(game, record),
  glow_item_frame: (game, record) => ItemFrame.load(game, record),
  painting: (game, record) => Painting.load(game, record),
  armor_stand: (game, record) => ArmourStand.load(game, record),
}
