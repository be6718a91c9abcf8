import { RECOLOURED } from './choices.ts'
import type { Draft } from './drafts.ts'

/** Where `<result>_from_<source>` is not the game's id. The first rule that fits wins. */
const RESPELLINGS: readonly [RegExp, string][] = [
  // One way of making a thing counts as the usual one, and takes the bare name.
  [/_from_(ink_sac|lapis_lazuli|bone|bone_meal|copper_block|#planks|\w+_stained_glass|\w+_scrap)$/, ''],
  [/^(cyan_dye)_from_blue_green$|^(gray_dye)_from_black_white$/, '$1$2'],
  [/_from_\w+_nugget$/, '_from_nuggets'],
  [/_from_glass_pane_\w+$|_from_\w+_glass_pane$/, '_from_glass_pane'],
  [/^((light|magenta|pink)_\w+_white)$/, '$1_dye'],
  [/_blue_pink_red$/, '_blue_red_pink'],
  [/_pink_purple$/, '_purple_and_pink'],
  [/^red_dye_from_red_tulip$/, 'red_dye_from_tulip'],
  [/^stick_from_bamboo$/, 'stick_from_bamboo_item'],
]

/** Their bare names belong to special recipes. */
const SIMPLE_FORMS = ['decorated_pot', 'firework_rocket']

/** The ingredients that tell a recipe from the others for its result, as in `red_yellow` or `poppy`. */
export function sourceOf(draft: Draft, siblings: readonly Draft[]): string {
  const own = new Set(draft.cells.filter((cell) => cell && !siblings.every(({ cells }) => cells.includes(cell))))
  return [...own].sort().join('_').replaceAll('_dye', '')
}

/** `siblings` are all the drafts for the same result, this one included. */
export function idOf(draft: Draft, siblings: readonly Draft[]): string {
  const { result, cells, width } = draft
  const recoloured = RECOLOURED.some((kind) => result.endsWith(`_${kind}`))
  if (result.startsWith('waxed_')) return cells.includes('honeycomb') ? `${result}_from_honeycomb` : result
  if (recoloured && width === undefined) return `dye_${result}`
  if (recoloured && result !== 'white_wool') return result
  if (SIMPLE_FORMS.includes(result)) return `${result}_simple`
  if (siblings.length === 1) return result
  const id = `${result}_from_${sourceOf(draft, siblings)}`
  const respelling = RESPELLINGS.find(([pattern]) => pattern.test(id))
  return respelling ? id.replace(...respelling) : id
}
