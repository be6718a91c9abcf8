import { blockType } from '../../blocks.ts'
import { categoryOf, oneOf } from '../recipes/book.ts'

/** By the recipe's result. The first rule that fits wins. */
const FOLDERS: readonly [RegExp, string][] = [
  [oneOf('.+_(boat|raft|on_a_stick) .*(rail|minecart)'), 'transportation'],
  [
    oneOf('blaze_powder brewing_stand cauldron fermented_.+ glass_bottle glistering_.+ golden_carrot magma_cream'),
    'brewing',
  ],
  [oneOf('(cooked|baked)_.+ .+_(stew|soup|pie) bread cake cookie dried_kelp golden_apple honey_bottle'), 'food'],
  [
    oneOf(
      '.+_(pickaxe|axe|shovel|hoe) .*(bundle|compass) brush clock fishing_rod flint_and_steel lead name_tag shears spyglass',
    ),
    'tools',
  ],
  [oneOf('netherite_.+_armor'), 'combat'],
  [oneOf('.+_(glazed_terracotta|shulker_box) armor_stand end_crystal .*item_frame painting'), 'decorations'],
  [oneOf('beacon conduit creaking_heart leaf_litter resin_clump wheat'), 'misc'],
]

const BY_CATEGORY = { building: 'building_blocks', redstone: 'redstone', equipment: 'combat' }

/** The folder of a recipe's advancement. It is part of the id by which a pack replaces the advancement. */
export function folderOf(id: string, result: string | undefined): string {
  if (result === undefined || /_dyed$|^tipped_arrow$/.test(id)) return 'misc'
  const rule = FOLDERS.find(([results]) => results.test(result))
  if (rule) return rule[1]
  const category = categoryOf(result)
  if (category !== 'misc') return BY_CATEGORY[category]
  return blockType(result) ? 'decorations' : 'misc'
}
