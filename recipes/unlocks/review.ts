/** Warns of what keeps an advancement from granting its recipes. The rest of it still applies. */
import { nearest, registryId } from '../../data/index.ts'
import type { Path } from '../eras/upgrade.ts'
import { quoted } from '../packs/fields.ts'
import type { PackFile } from '../packs/file.ts'
import { TRIGGERS, type Advancement } from './advancement.ts'

/** Of one advancement, since only its first few warnings are listed. */
const MAX_UNJUDGED_NAMED = 10

/** `recipeIds` has every recipe that any pack has a file for, in force or not. */
export function reviewAdvancement(advancement: Advancement, file: PackFile, recipeIds: ReadonlySet<string>): void {
  const warn = (path: Path, cause: string) => file.reportAt('warning', path, cause)
  const checkRecipe = (path: Path, id: string) => {
    if (!recipeIds.has(id)) warn(path, `unknown recipe ${quoted(id)}`)
  }
  const checkEntry = (path: Path, registry: string, id: string) => {
    if (registryId(registry, id) !== undefined) return
    warn(path, `unknown ${registry}${id.startsWith('#') ? ' tag' : ''} ${quoted(id)}`)
  }

  advancement.recipes.forEach((id, index) => checkRecipe(['rewards', 'recipes', index], id))
  for (const [name, trigger] of [...advancement.unjudged].slice(0, MAX_UNJUDGED_NAMED)) {
    if (TRIGGERS.some((known) => known === trigger)) {
      warn(['criteria', name, 'conditions'], 'not supported as written, so the criterion is never met')
    } else if (trigger !== 'impossible') {
      const meant = nearest(trigger, TRIGGERS)
      const hint = meant ? `; did you mean "${meant}"?` : ''
      warn(['criteria', name, 'trigger'], `${quoted(trigger)} is not a supported trigger, so it is never met${hint}`)
    }
  }
  for (const [name, criterion] of advancement.criteria) {
    const at = (...path: Path) => ['criteria', name, 'conditions', ...path]
    if (criterion.trigger === 'recipe_unlocked') checkRecipe(at('recipe'), criterion.recipe)
    if (criterion.trigger === 'recipe_crafted') checkRecipe(at('recipe_id'), criterion.recipe)
    if (criterion.trigger === 'enter_block' && criterion.block) checkEntry(at('block'), 'block', criterion.block)
    if (criterion.trigger !== 'inventory_changed') continue
    for (const [index, { items = [] }] of criterion.items.entries()) {
      for (const item of items) checkEntry(at('items', index, 'items'), 'item', item)
    }
  }
}
