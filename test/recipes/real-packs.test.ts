import { describe, expect, test } from 'vitest'
import { itemType, shortId } from '../../data/index.ts'
import { canonicalComponents } from '../../protocol/index.ts'
import { builtinPack, inMemory, loadGameData, openPack, withoutRecipes } from '../../recipes/index.ts'
import { stackOf } from '../../world/index.ts'
import { hasAnswerKeys, sharedPath } from '../support/answer-keys.ts'
import { craft } from './packs.ts'

let base
const full = () => (base ??= inMemory(builtinPack()))

async function load(path, below) {
  const source = await openPack(sharedPath(path))
  const { data, packs } = loadGameData([below, source], { components: canonicalComponents })
  return { data, source, pack: packs[1] }
}

function lacksItem({ cause }) {
  const name = /^unknown item "(.*?)"/.exec(cause)?.[1]
  return name !== undefined && !itemType(shortId(name))
}

const RENAMED = /chain|sign|scute|grass|rose_red|cactus_green|dandelion_yellow/

/** Lays out each shaped and shapeless file from its own text, and gives how many were tried and those that fail. */
function craftEach({ data, source, pack }) {
  const broken = new Set(pack.problems.map(({ file }) => file))
  const wrong = []
  let tried = 0
  const firstOf = (written) => {
    const choice = [written].flat()[0]
    const id = choice.item ?? (choice.tag ? `#${choice.tag}` : choice)
    return stackOf(id.startsWith('#') ? [...data.tags.members('item', shortId(id.slice(1)))][0] : shortId(id))
  }
  for (const path of source.paths()) {
    const [, namespace, name] = /^data\/([^/]+)\/recipes?\/(.+)\.json$/.exec(path) ?? []
    const text = name && !broken.has(path) ? source.read(path).replace(/^\uFEFF/, '') : ''
    if (!text.includes('crafting_shape') || RENAMED.test(text) || text.includes(':air"')) continue
    const { pattern, key, ingredients, result } = JSON.parse(text)
    const cells = ingredients ?? pattern.flatMap((row) => [...row.padEnd(3)].map((symbol) => key[symbol]))
    const grid = Array.from({ length: 9 }, (_, i) => (cells[i] ? firstOf(cells[i]) : null))
    const id = shortId(`${namespace}:${name}`)
    const made = data.recipes.craft(grid, 3, { allowed: (recipe) => recipe.id === id })?.result
    if (made?.item !== shortId(result.id ?? result.item ?? result) || made.count !== (result.count ?? 1)) wrong.push(id)
    tried++
  }
  return { tried, wrong }
}

describe.skipIf(!hasAnswerKeys)("the game's own packs, with no built-in recipe under them", () => {
  test('26.1 loads with no problem', async () => {
    const { pack } = await load('vanilla/vanilla-26.1.zip', withoutRecipes(full()))
    expect(pack.recipes).toBe(1515)
    expect(pack.problems).toMatchObject([{ severity: 'warning', cause: expect.stringMatching(/^not supported/) }])
  })

  test.each([
    ['1.13', 523],
    ['1.16.5', 859],
    ['1.19.4', 1089],
    ['1.20.1', 1174],
    ['1.20.6', 1175],
    ['1.21.1', 1290],
    ['1.21.4', 1370],
    ['1.21.11', 1470],
    ['26.2', 1515],
  ])('%s', async (version, recipes) => {
    const loaded = await load(`vanilla/vanilla-${version}-recipes.zip`, withoutRecipes(full()))
    const { data, pack } = loaded
    expect(pack.recipes).toBe(recipes)
    expect(version === '26.2' ? pack.problems.filter((problem) => !lacksItem(problem)) : pack.problems).toEqual([])
    const { tried, wrong } = craftEach(loaded)
    expect([wrong, tried > 400]).toEqual([[], true])
    expect(craft(data, 'poppy').result.item).toBe('red_dye')
    expect(craft(data, 'leather_boots,red_dye').result.components).toHaveProperty('dyed_color')
    expect(data.recipes.cook('smelting', stackOf('cactus')).result.item).toBe('green_dye')
    if (version === '1.13') return
    expect(data.recipes.cuts(stackOf('stone')).map(({ result }) => result)).toContainEqual(stackOf('stone_slab', 2))
    const template = /^1\.1/.test(version) ? null : stackOf('netherite_upgrade_smithing_template')
    const smithed = data.recipes.smith(template, stackOf('diamond_axe'), stackOf('netherite_ingot'))
    expect(smithed.result.item).toBe('netherite_axe')
  })
})

describe.skipIf(!hasAnswerKeys)('community packs', () => {
  test.each([
    ['carpet-sky-additions', 26, 0, [], []],
    ['beboats', 9, 9, [], ['oak_boat']],
    ['better-craftables', 311, 0, [], []],
    // One recipe uses a tag of a library pack that is not there.
    ['mcre', 590, 0, ['unknown item tag "#dilib:vines"'], ['white_wool_from_string']],
  ])('%s', async (name, recipes, disabled, causes, gone) => {
    const loaded = await load(`packs/${name}.zip`, full())
    expect(loaded.pack).toMatchObject({ recipes, disabled, problems: causes.map((cause) => ({ cause })) })
    const { tried, wrong } = craftEach(loaded)
    expect([wrong, tried > recipes / 2]).toEqual([[], true])
    expect(gone.filter((id) => loaded.data.recipes.all.has(id))).toEqual([])
  })
})
