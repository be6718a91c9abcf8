import { describe, expect, test } from 'vitest'
import { BLUEPRINTS } from '../../island/index.ts'
import { canonicalComponents } from '../../protocol/index.ts'
import { builtinPack, customItemId, loadGameData, openPack } from '../../recipes/index.ts'
import { WYSPA_PACK_DIR } from '../../data/index.ts'
import { MOBS } from '../../survival/index.ts'
import { GRID_SLOT } from '../../survival/inventory/inventory.ts'
import { at } from '../../world/index.ts'
import { testGame } from '../support/game.ts'

const TABLE = at(1, 65, 0)

const skyOf = ({ game }) => game.parts.skyblock
const hold = (player, id, count = 1) =>
  player.player.inventory.setHeld('mainhand', skyOf(player).items.stack(id, count))
const ownRecipes = (game) => [...game.data.recipes.all.values()].filter(({ id }) => id.startsWith('wyspa:'))
const listing = ({ client }, id) => [...client.book.values()].find(({ listing }) => listing.recipeId === id)?.listing
const stacksFor = (player, { shape }, count) =>
  shape.cells.map((cell) => cell && skyOf(player).items.stack(cell.custom ?? cell.items[0], count))

function study(player, id) {
  hold(player, `wyspa:blueprint/${id}`)
  player.useItem()
}

/** Lays that many sets on a table and shift-clicks the result. Returns how many items that made. */
function craft(player, recipe, sets) {
  const { inventory } = player.player
  const before = player.count(customItemId(recipe.result))
  player.island.set(TABLE, 'crafting_table')
  player.useOn(TABLE)
  stacksFor(player, recipe, sets).forEach((stack, cell) => inventory.set(GRID_SLOT + cell, stack))
  player.click({ type: 'shift', slot: 0 })
  for (let cell = 0; cell < 9; cell++) inventory.set(GRID_SLOT + cell, null)
  player.closeWindow()
  return player.count(customItemId(recipe.result)) - before
}

describe('the wyspa pack', () => {
  test("has no problem or warning when it is checked as an operator's pack is", async () => {
    const packs = [builtinPack(), await openPack(WYSPA_PACK_DIR)]
    expect(loadGameData(packs, { components: canonicalComponents, shadowing: true }).problems).toEqual([])
  })

  test("makes the server's own stacks, and each recipe is taught or comes with an ingredient", async () => {
    const game = await testGame()
    const ola = await game.owner('Ola')
    const { items, blueprints, realm } = skyOf(ola)
    const taught = Object.values(blueprints.data.blueprints).flatMap((each) => blueprints.recipesOf(each))
    expect(ownRecipes(game).length).toBeGreaterThan(40)
    for (const recipe of ownRecipes(game)) {
      const { id, result, locked, shape } = recipe
      const made = customItemId(result)
      expect([realm.progression.items.has(made), result], id).toEqual([true, items.stack(made, result.count)])
      for (const { custom, model } of shape.cells.filter((cell) => cell?.model))
        expect(model, id).toBe(realm.progression.items.get(custom).looks)
      expect(taught.includes(recipe), id).toBe(locked === true)
      expect(game.data.unlocks.byItems(stacksFor(ola, recipe, 1)).includes(id), id).toBe(!locked)
    }
  })

  test("DNA puts its egg in the book, in the reader's language, and a click lays it out", async () => {
    const game = await testGame()
    const ola = await game.owner('Ola')
    const names = ({ display }) =>
      [display.result, display.ingredients[1]].map(({ stack }) => stack.components.item_name)
    ola.give('wyspa:dna/cow', 4)
    game.tick()
    expect([...ola.client.book.values()].map(({ listing }) => listing.recipeId)).not.toContain('recovery_compass')
    expect([listing(ola, 'wyspa:egg/pig'), names(listing(ola, 'wyspa:egg/cow'))]).toEqual([
      undefined,
      ['Cow Egg', 'Cow DNA'],
    ])
    await ola.command('lang pl')
    expect(names(listing(ola, 'wyspa:egg/cow'))).toEqual(['Jajko krowy', 'DNA krowy'])

    ola.give('wheat', 4)
    ola.give('bone_block')
    ola.island.set(TABLE, 'crafting_table')
    ola.useOn(TABLE)
    ola.act({ kind: 'placeRecipe', listing: listing(ola, 'wyspa:egg/cow').index, all: false })
    ola.click({ type: 'shift', slot: 0 })
    expect([ola.count('wyspa:egg/cow'), ola.count('wyspa:dna/cow')]).toEqual([1, 0])
  })
})

describe('blueprints', () => {
  test('each teaches its recipes once, and earns points for ten crafts, across a restart', async () => {
    const game = await testGame()
    const ola = await game.owner('Ola')
    const all = Object.entries(game.progression.of(BLUEPRINTS).blueprints)
    const recipesOf = (blueprint) => skyOf(ola).blueprints.recipesOf(blueprint)
    let points = 0
    for (const [id, blueprint] of all) {
      const [recipe] = recipesOf(blueprint)
      expect(craft(ola, recipe, 1), id).toBe(0)
      study(ola, id)
      expect([ola.held, recipesOf(blueprint).every((each) => listing(ola, each.id))], id).toEqual([null, true])
      expect(craft(ola, recipe, 3), id).toBe(3 * recipe.result.count)
      expect(game.recordOf(ola).points.blueprints, id).toBe((points += 3 * blueprint.points))
    }

    const again = await (await game.restart()).join('Ola')
    await again.command('island home')
    for (const [id, blueprint] of all) {
      study(again, id)
      expect(again.count(`wyspa:blueprint/${id}`), id).toBe(1)
      for (const sets of [9, 1]) expect(craft(again, recipesOf(blueprint).at(-1), sets), id).toBeGreaterThan(0)
      expect(again.game.recordOf(again).points.blueprints, id).toBe((points += 7 * blueprint.points))
    }
  })

  test("a craft counts for the island underfoot, a society's too, and a visitor's for none", async () => {
    const game = await testGame()
    const [ola, kuba] = [await game.owner('Ola'), await game.owner('Kuba')]
    const recipe = game.data.recipes.all.get('wyspa:incubator')
    game.change(ola, { trusted: [{ id: kuba.player.id, name: 'Kuba' }] })
    skyOf(ola).travel.teleport(kuba.player, ola.player.world, ola.player.body.pose)
    await game.console('rank Ola vip')
    for (const line of ['society create Wilki', 'society island']) await ola.command(line)
    for (const each of [ola, kuba]) {
      study(each, 'incubator')
      expect(craft(each, recipe, 2)).toBe(2)
    }
    const records = [game.recordOf(ola, 'society'), game.recordOf(ola), game.recordOf(kuba)]
    expect(records.map(({ points }) => points.blueprints)).toEqual([300, 0, 0])
  })

  test('/blueprints shows what is known, and where the rest come from', async () => {
    const game = await testGame()
    const ola = await game.join('Ola')
    ola.player.inventory.select(1)
    study(ola, 'incubator')
    await ola.command('blueprints')
    const icons = ola.icons.filter(({ name }) => name.startsWith('Blueprint: '))
    expect(icons).toHaveLength(6)
    for (const { name, lore } of icons)
      expect(lore, name).toMatch(
        name.endsWith('Incubator')
          ? /^You know it.*Incubator.*150/
          : /not know it yet. Reward for the quest.*island level \d/,
      )
  })
})

test('a spawner is placed under the usual rules with its mob, spawns it, and is destroyed by breaking', async () => {
  const game = await testGame()
  const ola = await game.owner('Ola')
  const kuba = await game.visitor('Kuba', ola)
  const [floor, pos] = [at(2, 64, 0), at(2, 65, 0)]
  hold(kuba, 'wyspa:spawner/cow')
  kuba.useOn(floor)
  expect([ola.island.nameAt(pos), kuba.count('wyspa:spawner/cow')]).toEqual(['air', 1])
  for (const mob of MOBS.keys()) {
    hold(ola, `wyspa:spawner/${mob}`)
    ola.useOn(floor)
    expect([ola.island.dataAt(pos), ola.held]).toEqual([{ mob }, null])
    ola.island.set(pos, 'air')
  }
  hold(ola, 'wyspa:spawner/pig')
  ola.useOn(floor)

  const again = await (await game.restart()).join('Ola')
  await again.command('island home')
  again.game.tickUntil(() => again.island.entities('pig').length > 0, 1000)
  again.hold('diamond_pickaxe')
  again.dig(pos)
  expect([again.island.nameAt(pos), again.island.items()]).toEqual(['air', {}])
})
