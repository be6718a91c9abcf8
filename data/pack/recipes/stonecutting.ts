/** A stone is cut into its own shapes, and into everything that the stones after it are cut into. */
import { itemType } from '../../items.ts'
import { copperForms, stemOf, STONES, words } from '../families.ts'
import { made, recipe, type BuiltinRecipe } from './notation.ts'

/** In each line, a block can be cut into the next. */
const LINES = words(`
  stone>cobblestone stone>stone_bricks granite>polished_granite diorite>polished_diorite andesite>polished_andesite
  deepslate>cobbled_deepslate>polished_deepslate>deepslate_bricks>deepslate_tiles cobbled_deepslate>chiseled_deepslate
  tuff>polished_tuff>tuff_bricks blackstone>polished_blackstone>polished_blackstone_bricks basalt>polished_basalt
  sandstone>cut_sandstone red_sandstone>cut_red_sandstone end_stone>end_stone_bricks
  quartz_block>quartz_bricks quartz_block>quartz_pillar purpur_block>purpur_pillar`).map((line) => line.split('>'))

/** `factor` is how many of the block one input is worth. */
function cuts(input: string, blocks: readonly string[], factor = 1): BuiltinRecipe[] {
  return blocks.map((block) =>
    recipe(
      `${block}_from_${input}_stonecutting`,
      'stonecutting',
      { ingredient: input },
      made(block, factor * (block.endsWith('_slab') ? 2 : 1)),
    ),
  )
}

function cutFrom(stone: string): string[] {
  const shapes = [...words('slab stairs wall').map((shape) => `${stemOf(stone)}_${shape}`), `chiseled_${stone}`]
  const next = LINES.flatMap((line) => line.filter((_, index) => line[index - 1] === stone))
  return [...new Set([...shapes.filter((shape) => itemType(shape)), ...next, ...next.flatMap(cutFrom)])]
}

function copperCuts(): BuiltinRecipe[] {
  return copperForms('copper_block').flatMap((block, form) => {
    const like = (name: string) => copperForms(name)[form]!
    const shapes = words('cut_copper_slab cut_copper_stairs chiseled_copper').map(like)
    return [
      ...cuts(like('cut_copper'), shapes),
      ...cuts(block, [like('cut_copper'), like('copper_grate'), ...shapes], 4),
    ]
  })
}

export function stonecuttingRecipes(): BuiltinRecipe[] {
  const stones = new Set([...STONES, ...LINES.map(([first]) => first!)])
  return [...[...stones].flatMap((stone) => cuts(stone, cutFrom(stone))), ...copperCuts()]
}
