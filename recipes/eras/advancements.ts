import { shortId, type Json } from '../../data/index.ts'
import type { Tags } from '../tags.ts'
import { currentId, currentIds } from './names.ts'
import { upgradeItemPredicate } from './predicates.ts'
import { successorsOfId } from './specials.ts'
import { eachOf, isList, isObject, mapValues, withFields, type Notes } from './upgrade.ts'

/** Upgrades the parts of an advancement that bear on recipes. */
export function upgradeAdvancement(json: Json, tags: Tags, notes: Notes): Json {
  const criterion = (written: Json, name: string) => {
    const path = ['criteria', name, 'conditions']
    return withFields(written, {
      conditions: (conditions) =>
        withFields(conditions, {
          items: (items) => eachOf(items, (item, i) => upgradeItemPredicate(item, [...path, 'items', i], tags, notes)),
          item: (item) => upgradeItemPredicate(item, [...path, 'item'], tags, notes),
          block: (block) => currentIds('block', block),
          recipe: (recipe) => currentIds('recipe', recipe),
          recipe_id: (recipe) => currentIds('recipe', recipe),
        }),
    })
  }
  const recipes = (ids: Json): Json => {
    if (!isList(ids)) return ids
    const current: Json[] = []
    for (const [index, id] of ids.entries()) {
      for (const each of typeof id === 'string' ? successorsOfId(currentId('recipe', shortId(id))) : [id]) {
        notes.moved(['rewards', 'recipes', current.push(each) - 1], ['rewards', 'recipes', index])
      }
    }
    return current
  }
  return withFields(json, {
    criteria: (criteria) => (isObject(criteria) ? mapValues(criteria, criterion) : criteria),
    rewards: (rewards) => withFields(rewards, { recipes }),
  })
}
