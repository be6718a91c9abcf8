/** Data packs: their JSON, which is loaded and then used, and the zip round it. */
import assert from 'node:assert/strict'
import { canonicalComponents } from '../../protocol/index.ts'
import { encodeSlot } from '../../protocol/items/stacks.ts'
import { builtinPack, inMemory, loadGameData, withoutRecipes } from '../../recipes/index.ts'
import { zipOf } from '../../recipes/packs/zip.ts'
import { builtinFiles, memoryPack } from '../recipes/packs.ts'
import { tinyPack, zipBytes } from '../recipes/zips.ts'
import { mutateBytes, mutateJson, pick, times, unlessRefused } from './mutate.ts'

const FILES_PER_PACK = 100
const META = {
  pack: { description: { text: 'a', extra: ['b'] }, pack_format: 48, min_format: [94, 1], max_format: 101 },
  filter: { block: [{ namespace: 'mine.*', path: 'recipe/(a|b)+' }] },
  overlays: { entries: [{ directory: 'newer', min_format: 90, max_format: 101 }] },
}
/** As packs for earlier versions of the game spell them. */
const OLDER = [
  [
    'recipes',
    {
      type: 'crafting_shaped',
      pattern: ['#'],
      key: { '#': [{ item: 'grass' }, { tag: 'logs' }] },
      result: { item: 'stone', count: 2 },
    },
  ],
  ['recipes', { type: 'smelting', ingredient: { item: 'dirt' }, result: 'stone', experience: 0.1, cookingtime: 10 }],
  [
    'loot_tables',
    {
      pools: [
        {
          rolls: { min: 1, max: 2 },
          entries: [
            {
              type: 'item',
              name: 'stone',
              functions: [
                { function: 'looting_enchant', count: 1 },
                { function: 'set_nbt', tag: '{a:1}' },
              ],
            },
          ],
        },
      ],
    },
  ],
]
/** An error of ours that was caught and shown as if it were the author's. */
const LEAKED =
  /is not a function|is not iterable|Cannot read prop|Cannot convert|Cannot destructure|call stack|Invalid array length/

export function packs(random) {
  const byShape = new Map(OLDER.map((sample, i) => [i, [sample]]))
  for (const [path, json] of builtinFiles()) {
    const kind = /^data\/minecraft\/(tags\/\w+|\w+)\//.exec(path)?.[1]
    // Grouped by the types and functions in them, so that rare ones are drawn as often as common ones.
    const shape = [kind, ...new Set(JSON.stringify(json).match(/"(type|function|condition|trigger)":"[^"]+"/g))].join()
    if (kind) byShape.set(shape, [...(byShape.get(shape) ?? []), [kind, json]])
  }
  const groups = [...byShape.values()]
  const donors = groups.map(([[, json]]) => json)
  const whole = withoutRecipes(builtinPack())
  const base = inMemory({ ...whole, paths: () => [...whole.paths()].filter((path) => !path.includes('/loot_table/')) })
  const components = (patch, item) => canonicalComponents(patch, item)

  return {
    size: FILES_PER_PACK,
    next() {
      const files = times(FILES_PER_PACK - 1, (i) => {
        const [kind, json] = pick(random, pick(random, groups))
        return [`data/fuzz/${kind}/f${i}.json`, mutateJson(random, json, donors)]
      })
      return new Map([...files, ['pack.mcmeta', mutateJson(random, META)]])
    },
    feed(files) {
      const { data, problems } = loadGameData([base, memoryPack('fuzz', files)], { components, shadowing: true })
      for (const { cause, file } of problems) assert(!LEAKED.test(cause), `${cause} in ${files.get(file)}`)
      assert(data.recipes.book.length <= 100_000)
      for (const [path, text] of files) {
        const table = /loot_tables?\/(\w+)/.exec(path)?.[1]
        const context = { random, tool: { item: 'shears', count: 1 }, entity: { type: 'cow' }, killedByPlayer: true }
        for (const stack of table ? data.loot.roll(`fuzz:${table}`, context) : []) {
          assert(Number.isInteger(stack.count) && stack.count > 0 && stack.count <= 99, text)
          encodeSlot(stack)
        }
      }
      return files.size - new Set(problems.filter(({ severity }) => severity === 'error').map(({ file }) => file)).size
    },
  }
}

export function zips(random) {
  const sample = zipBytes(tinyPack('gems', 'dirt', { id: 'diamond' }))
  return {
    next: () => mutateBytes(random, sample),
    async feed(bytes) {
      const zip = await zipOf(bytes).catch((error) => assert(!LEAKED.test(error.message), error))
      return Boolean(zip?.paths.every((path) => unlessRefused(Error, () => zip.bytes(path, 2 ** 20))))
    },
  }
}
