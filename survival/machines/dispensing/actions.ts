import { type ItemStack, typeOf } from '../../../world/index.ts'
import { nameMatcher, type Names } from '../../blocks/behaviour.ts'
import { BOATS } from '../../boats/launching.ts'
import { lingeringPotion } from '../../brewing/index.ts'
import { plainItemOf } from '../../items/plain.ts'
import { THROWABLES } from '../../projectiles/index.ts'
import { fertilise, fillBottle, fillBucket, ignite, makeMud, placeBox, pour, pourSnow } from './blocks.ts'
import { equip, floatBoat, hatchEgg, lightTnt, setStand, shear, topGolem } from './entities.ts'
import { type Action, toss } from './outlet.ts'
import { hurl, shootArrow, shootFire } from './shots.ts'

const ACTIONS: readonly (readonly [Names, Action])[] = [
  [['arrow', 'tipped_arrow', 'spectral_arrow'], shootArrow],
  ...[...THROWABLES, lingeringPotion]
    .filter(({ type }) => type !== 'ender_pearl')
    .map((kind) => [kind.items, hurl(kind)] as const),
  ['fire_charge', shootFire],
  [['water_bucket', 'lava_bucket'], pour],
  ['powder_snow_bucket', pourSnow],
  ['bucket', fillBucket],
  ['glass_bottle', fillBottle],
  ['potion', makeMud],
  ['bone_meal', fertilise],
  ['flint_and_steel', ignite],
  ['tnt', lightTnt],
  ['shears', shear],
  ['carved_pumpkin', topGolem],
  ['armor_stand', setStand],
  [BOATS, floatBoat],
  [/shulker_box$/, placeBox],
  [/_spawn_egg$/, hatchEgg],
]

/** What a dispenser does with an item. A custom item is thrown out, whatever it is underneath. */
export function actionFor(stack: ItemStack): Action {
  const item = plainItemOf(stack)
  if (!item) return toss
  return ACTIONS.find(([names]) => nameMatcher(names)(item))?.[1] ?? (typeOf(stack).equipSlot ? equip : toss)
}
