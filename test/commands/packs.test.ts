import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { pino } from 'pino'
import { expect, onTestFinished, test } from 'vitest'
import { Packs } from '../../server/packs/index.ts'
import { writeFiles } from '../recipes/zips.ts'
import { testGame } from '../support/game.ts'

const shapeless = (ingredient, result, more) => ({
  type: 'crafting_shapeless',
  ingredients: [ingredient],
  result,
  ...more,
})

test('/reload and /datapack change what a connected player crafts and sees, and tell what is wrong', async () => {
  const dir = mkdtempSync(join(tmpdir(), 'wyspa-'))
  onTestFinished(() => rmSync(dir, { recursive: true }))
  const write = (path, json) => {
    mkdirSync(dirname(join(dir, 'datapacks/My Pack', path)), { recursive: true })
    writeFileSync(join(dir, 'datapacks/My Pack', path), JSON.stringify(json))
  }
  const game = await testGame({ surroundings: { packs: await Packs.open({ dir, log: pino({ enabled: false }) }) } })
  const [ola, kuba] = [await game.owner('Ola'), await game.join('Kuba', { locale: 'pl_pl' })]
  const run = async (player, line) => {
    const from = player.messages.length
    await player.command(line)
    while (game.parts.tasks.busy) await game.run(1)
    return player.messages.slice(from).join('\n')
  }
  const result = () => ola.client.slots[0]?.item
  const listed = () => [...ola.client.book.values()].map(({ listing }) => listing.recipeId)
  ola.hold('dirt')
  for (const slot of [36, 1]) ola.click(slot)

  write('pack.mcmeta', { pack: { description: '', min_format: 101, max_format: 101 } })
  write('data/my/recipe/gem.json', shapeless('dirt', 'diamond'))
  write('data/my/recipe/secret.json', shapeless('sand', 'emerald', { 'wyspa:locked': true }))
  write('data/my/recipe/bad.json', shapeless('dirtt', 'diamond'))
  write('data/my/advancement/gem.json', { criteria: { now: { trigger: 'tick' } }, rewards: { recipes: ['my:gem'] } })
  await run(kuba, 'reload')
  expect(result()).toBeUndefined()
  await game.console('op Kuba')
  expect(await run(kuba, 'reload')).toMatch(
    /My Pack.*bad\.json.*ingredients.*dirtt.*dirt.*\nWczytano 1\s?\d{3} receptur/s,
  )
  expect(kuba.player.game.data.recipes.all.size).toBe(game.data.recipes.all.size + 2)
  expect([result(), listed().includes('my:gem')]).toEqual(['diamond', true])

  ola.hold('sand')
  for (const slot of [36, 1]) ola.click(slot)
  expect(result()).toBeUndefined()
  await run(kuba, 'recipe give Ola my:secret')
  expect(result()).toBe('emerald')

  expect(kuba.complete('/datapack disable m').matches).toEqual(['My Pack'])
  await run(kuba, 'datapack disable "file/My Pack"')
  expect([result(), listed().includes('my:gem')]).toEqual([undefined, false])
  expect(await run(kuba, 'datapack disable My Pack')).toMatch(/"My Pack" nie jest włączona/)
  expect(await run(kuba, 'datapack enable nothing')).toMatch(/Nie ma paczki danych "nothing"/)
  await run(kuba, 'datapack enable My Pack after vanilla')
  expect([result(), listed().includes('my:gem')]).toEqual(['emerald', true])
  expect(await run(kuba, 'datapack disable wyspa')).toMatch(/pozostaje włączona/)
  expect(await game.console('datapack list')).toEqual(
    expect.arrayContaining(['Enabled data packs (3): vanilla, wyspa, My Pack', 'No more data packs are available.']),
  )
})

test('a recipe with show_notification: false enters the book as new, but without a pop-up', async () => {
  const dir = mkdtempSync(join(tmpdir(), 'wyspa-'))
  onTestFinished(() => rmSync(dir, { recursive: true }))
  writeFiles(join(dir, 'datapacks/my'), {
    'pack.mcmeta': { pack: {} },
    'data/my/recipe/quiet.json': shapeless('flint', 'diamond', { show_notification: false }),
    'data/my/recipe/loud.json': shapeless('feather', 'emerald'),
    'data/my/advancement/both.json': {
      criteria: { has: { trigger: 'inventory_changed', conditions: { items: [{ items: 'flint' }] } } },
      rewards: { recipes: ['my:quiet', 'my:loud'] },
    },
  })
  const game = await testGame({ surroundings: { packs: await Packs.open({ dir, log: pino({ enabled: false }) }) } })
  const ola = await game.owner('Ola')
  const entry = (id) => [...ola.client.book.values()].find(({ listing }) => listing.recipeId === id)
  expect(entry('my:quiet')).toBeUndefined()
  ola.give('flint')
  game.tickUntil(() => entry('my:quiet'), 40)
  expect([entry('my:quiet'), entry('my:loud')]).toMatchObject([
    { notify: false, highlight: true },
    { notify: true, highlight: true },
  ])
})
