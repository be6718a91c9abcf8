import { customItemId, type Recipe } from '../../recipes/index.ts'
import { type Button, frame, itemName, openMenu, pagedMenu, type Player } from '../../survival/index.ts'
import type { Text } from '../../world/index.ts'
import { POINTS } from '../points/data.ts'
import type { Skyblock } from '../skyblock.ts'
import { type Blueprint, BLUEPRINT_PREFIX } from './data.ts'
import { sourcesOf } from './sources.ts'

const RECIPES_SHOWN = 12
const SOURCES_SHOWN = 3

export function openBlueprints(sky: Skyblock, player: Player, back?: () => void): void {
  const menu = pagedMenu(player, {
    title: player.translate('blueprints-title'),
    entries: () => Object.entries(sky.blueprints.data.blueprints).map(([id, each]) => label(sky, player, id, each)),
    empty: { item: 'barrier', name: player.translate('blueprints-none') },
    extras: () => frame(player, 6, back),
  })
  openMenu(player, menu)
}

function label(sky: Skyblock, player: Player, id: string, blueprint: Blueprint): Button {
  const recipes = sky.blueprints.recipesOf(blueprint)
  const known = recipes.length > 0 && recipes.every((recipe) => player.recipeBook.knows(recipe.id))
  const icon = sky.items.icon(BLUEPRINT_PREFIX + id, player)
  const lore = [
    { text: player.translate(known ? 'blueprints-known' : 'blueprints-unknown'), color: known ? 'green' : 'red' },
    ...(known ? [] : whereFrom(sky, player, id)),
    '',
    ...recipes.slice(0, RECIPES_SHOWN).map((recipe) => ({ text: '• ', extra: [productOf(sky, player, recipe)] })),
    ...(recipes.length > RECIPES_SHOWN ? ['…'] : []),
    '',
    ...worth(sky, player, id, blueprint),
  ]
  return { icon: { ...icon, item: known ? icon.item : 'paper', glows: known, lore } }
}

function whereFrom(sky: Skyblock, player: Player, id: string): string[] {
  const sources = sourcesOf(sky.realm.progression, BLUEPRINT_PREFIX + id, player)
  if (sources.length === 0) return [player.translate('blueprints-from-nowhere')]
  const minutes = sky.realm.progression.of(POINTS).team.activeMinutes
  return [...sources.slice(0, SOURCES_SHOWN), player.translate('blueprints-from-team', { minutes })]
}

function productOf({ realm }: Skyblock, player: Player, recipe: Recipe): Text {
  if (!('result' in recipe)) return recipe.id
  return realm.progression.items.get(customItemId(recipe.result) ?? '')?.name(player) ?? itemName(recipe.result.item)
}

function worth(sky: Skyblock, player: Player, id: string, { points }: Blueprint): string[] {
  const limit = sky.blueprints.data.countedCrafts
  const record = sky.subjectOf(player)
  const lines = [player.translate('blueprints-points', { points })]
  if (typeof record === 'string') return lines
  const count = Math.min(limit, sky.blueprints.craftsOn(record, id))
  return [...lines, player.translate('blueprints-crafts', { count, limit })]
}
