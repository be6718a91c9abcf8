import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { hasAnswerKeys, sharedPath, vanillaFiles } from '../support/answer-keys.ts'
import { recipeCases } from './recipe-cases.ts'
import { entitiesOf } from './seen.ts'
import { STATIONS, workshop } from './workshop.ts'

/** Ticks that the clicks round a timed wait may take. */
const SLACK = 15

/** Waits out a cooking time, and checks that it is no shorter. */
async function cook({ server }, ticks, output) {
  await server.run(ticks - SLACK)
  expect(output()).toBeFalsy()
  await server.run(SLACK)
}

async function make(shop, { station = 'crafting_table', inputs, ticks, makes }) {
  const { c } = shop
  if (station === 'campfire') {
    const popped = () => entitiesOf(c, 'item')[0]?.metadata.item
    await shop.give(...inputs)
    await shop.hold(inputs[0])
    await c.useOn(STATIONS.campfire)
    await cook(shop, ticks, popped)
    return popped() ?? c.inventory[shop.slotOf(makes[1])]
  }
  await shop.open(station)
  await shop.lay(inputs)
  if (ticks) await cook(shop, ticks, () => c.window.get(2))
  if (station === 'stonecutter') {
    const buttons = c.stonecutter.filter(({ input }) => input.includes(inputs[0]))
    await c.clickButton(buttons.findIndex(({ result }) => result.name === makes[1]))
  }
  return shop.take(ticks ? 2 : ({ stonecutter: 1, smithing_table: 3 }[station] ?? 0))
}

/** Returns the ids of the recipes crafted. */
async function craftEveryCase(shop) {
  const cases = recipeCases((registry, name) => shop.c.registry(registry).indexOf(name))
  for (const each of cases) {
    const [count, name, components = {}] = each.makes
    await each.before?.(shop)
    expect.soft(await make(shop, each), each.recipe).toEqual({ name, count, components, removed: [] })
  }
  return cases.map(({ recipe }) => recipe)
}

test('every type of recipe is crafted at its station, and the results outlast a restart', async () => {
  const shop = await workshop({ files: {} })
  const crafted = await craftEveryCase(shop)
  expect(new Set(crafted.map((id) => shop.packs.data.recipes.all.get(id)?.type ?? expect.fail(id))).size).toBe(21)

  const special = (c) => c.inventory.filter((stack) => stack && Object.keys(stack.components).length > 0)
  const before = special(shop.c)
  expect(before).toHaveLength(14)
  expect(special(await shop.restart())).toEqual(before)
})

test.skipIf(!hasAnswerKeys)("so is every type in the game's own data pack, loaded in place of ours", async () => {
  const files = {
    'datapacks/game.zip': readFileSync(sharedPath('vanilla/vanilla-26.1.zip')),
    'datapacks.json': { version: 1, enabled: [], disabled: ['vanilla'] },
  }
  const shop = await workshop({ files })
  expect(shop.packs.list()).toMatchObject([
    { name: 'wyspa', enabled: true },
    { name: 'game.zip', enabled: true },
    { name: 'vanilla', enabled: false },
  ])
  expect(shop.packLog).toEqual([
    { level: 30, msg: 'Loaded the data pack game.zip, with 1515 recipe(s)' },
    { level: 40, msg: expect.stringMatching(/^game.zip: not supported, and ignored: banner_pattern, /) },
  ])

  const crafted = await craftEveryCase(shop)
  const inZip = await vanillaFiles()
  const types = (paths) => new Set(paths.map((path) => inZip.get(path).type))
  const every = types([...inZip.keys()].filter((path) => path.startsWith('recipe/')))
  expect(types(crafted.map((id) => `recipe/${id}`))).toEqual(every)
})
