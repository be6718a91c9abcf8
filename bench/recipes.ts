/** How grid lookups and loading grow with the number of recipes. docs/recipes.md gives the method. */
import { availableParallelism, cpus } from 'node:os'
import { registryEntries } from '../data/index.ts'
import { builtinPack, inMemory, loadGameData, withoutRecipes, type PackSource, type Recipes } from '../recipes/index.ts'
import { Random, stackOf, type Slot } from '../world/index.ts'

const SIZES = [1500, 3000, 7500, 15_000]
const ROUNDS = 9
const GRIDS = 2000
const PASSES = 5
const MAX_LOOKUP_RATIO = 2
/** Of the load time for one recipe, at the largest size against the smallest. */
const MAX_LOAD_RATIO = 1.5
/** Recipes whose ingredients all accept one item. Each of them fits the grid, so a lookup grows with their number. */
const SHARING_SIZES = [350, 1400]
const SHARING_LOOKUPS = 100
/** Of the lookup time for one such recipe, at the larger size against the smaller. */
const MAX_SHARING_RATIO = 2

const base = withoutRecipes(inMemory(builtinPack()))
const { tags } = loadGameData([base]).data
const ITEMS = registryEntries('item').filter((name) => name !== 'air')
const TAGS = ['planks', 'logs', 'wool', 'coals', 'wooden_slabs', 'stone_crafting_materials', 'dyes']
const COMMON = ['stick', 'iron_ingot', 'cobblestone', 'redstone', 'gold_ingot', 'string', 'glass', 'diamond']

interface Sample {
  readonly json: string
  /** A grid that it fits. */
  readonly grid: Slot[]
}

/** Two in three are shaped. As in the game, a few items and tags are in a great many recipes. */
function sample(random: Random): Sample {
  const pick = <T>(list: readonly T[]): T => list[random.int(0, list.length - 1)]!
  const shared = () => (random.chance(0.5) ? pick(COMMON) : `#${pick(TAGS)}`)
  const kinds = [pick(ITEMS), ...Array.from({ length: random.int(0, 2) }, shared)]
  const shaped = random.chance(2 / 3)
  const [width, height] = shaped ? [random.int(1, 3), random.int(1, 3)] : [3, 3]
  const cells = Array.from({ length: shaped ? width * height : random.int(1, 9) }, () => pick(kinds))
  cells[random.int(0, cells.length - 1)] = kinds[0]!

  const grid = Array<Slot>(9).fill(null)
  for (const [index, cell] of cells.entries()) {
    const item = cell.startsWith('#') ? pick([...tags.members('item', cell.slice(1))]) : cell
    grid[Math.floor(index / width) * 3 + (index % width)] = stackOf(item)
  }
  const symbols = cells.map((cell) => kinds.indexOf(cell)).join('')
  const fields = shaped
    ? {
        type: 'crafting_shaped',
        pattern: symbols.match(new RegExp(`.{${width}}`, 'g')),
        key: Object.fromEntries(cells.map((cell) => [kinds.indexOf(cell), cell])),
      }
    : { type: 'crafting_shapeless', ingredients: cells }
  return { json: JSON.stringify({ ...fields, result: { id: pick(ITEMS) } }, null, 2), grid }
}

function packOf(samples: readonly Sample[]): PackSource {
  const files = new Map(samples.map(({ json }, index) => [`data/bench/recipe/${index}.json`, json]))
  files.set('pack.mcmeta', '{"pack": {}}')
  return { name: 'bench', paths: () => files.keys(), read: (path) => files.get(path)! }
}

/** Half fit recipes from all over the pack. The others are such grids with one item changed. */
function gridsOf(samples: readonly Sample[], random: Random): Slot[][] {
  return Array.from({ length: GRIDS }, (_, index) => {
    const { grid } = samples[random.int(0, samples.length - 1)]!
    return index % 2 === 0 ? grid : grid.with(random.int(0, 8), stackOf(ITEMS[random.int(0, ITEMS.length - 1)]!))
  })
}

function timed<T>(work: () => T): [ms: number, result: T] {
  globalThis.gc?.()
  const start = performance.now()
  const result = work()
  return [performance.now() - start, result]
}

function lookUp(recipes: Recipes, grids: readonly Slot[][]): number {
  let hits = 0
  for (let pass = 0; pass < PASSES; pass++) for (const grid of grids) if (recipes.craft(grid, 3)) hits++
  return hits / PASSES
}

/** In µs, for a grid that all of `size` shapeless recipes fit, each through a list of its own. */
function sharingLookup(size: number): number {
  const grid = [stackOf('cobblestone'), stackOf('blaze_rod'), ...Array<Slot>(7).fill(null)]
  const sharing = ITEMS.slice(0, size).map((item) => {
    const ingredients = [['cobblestone', item], 'blaze_rod']
    return { json: JSON.stringify({ type: 'crafting_shapeless', ingredients, result: { id: item } }), grid }
  })
  const { recipes } = loadGameData([base, packOf(sharing)]).data
  if (recipes.all.size !== size || !recipes.craft(grid, 3)) throw new Error(`The ${size} lists did not load or match`)
  const grids = Array<Slot[]>(SHARING_LOOKUPS).fill(grid)
  const times = Array.from({ length: ROUNDS }, () => timed(() => lookUp(recipes, grids))[0])
  return (median(times) * 1000) / (SHARING_LOOKUPS * PASSES)
}

const median = (values: readonly number[]) => values.toSorted((a, b) => a - b)[values.length >> 1]!

const random = new Random(1)
const samples = Array.from({ length: Math.max(...SIZES) }, () => sample(random))
const cases = SIZES.map((size) => {
  const some = samples.slice(0, size)
  return { size, pack: packOf(some), grids: gridsOf(some, random), loads: [] as number[], lookups: [] as number[] }
})
const baseLoads: number[] = []
for (let round = 0; round < ROUNDS; round++) {
  baseLoads.push(timed(() => loadGameData([base]))[0])
  for (const { size, pack, grids, loads, lookups } of cases) {
    const [loadMs, { data, problems }] = timed(() => loadGameData([base, pack]))
    const [lookupMs, hits] = timed(() => lookUp(data.recipes, grids))
    if (problems.length > 0 || data.recipes.all.size !== size || hits < GRIDS / 2) {
      throw new Error(`The pack of ${size} did not load or match as it should`)
    }
    loads.push(loadMs)
    lookups.push(lookupMs)
  }
}

const rows = cases.map(({ size, loads, lookups }) => {
  const loadMs = median(loads) - median(baseLoads)
  return { size, loadMs, eachUs: (loadMs * 1000) / size, lookupUs: (median(lookups) * 1000) / (GRIDS * PASSES) }
})
console.log(`Node ${process.versions.node}, ${cpus()[0]?.model}, ${availableParallelism()} cores\n`)
console.log('| Recipes | Lookup, µs | Load, ms | Load of one, µs |\n| ---: | ---: | ---: | ---: |')
for (const { size, lookupUs, loadMs, eachUs } of rows) {
  console.log(`| ${size} | ${lookupUs.toFixed(2)} | ${loadMs.toFixed(0)} | ${eachUs.toFixed(1)} |`)
}
const [least, most] = [rows[0]!, rows.at(-1)!]
const [lookupRatio, loadRatio] = [most.lookupUs / least.lookupUs, most.eachUs / least.eachUs]
console.log(`\n${most.size} recipes against ${least.size}:`)
console.log(`a lookup costs ${lookupRatio.toFixed(2)}x (at most ${MAX_LOOKUP_RATIO}x)`)
console.log(`loading one recipe costs ${loadRatio.toFixed(2)}x (at most ${MAX_LOAD_RATIO}x)`)

const sharing = SHARING_SIZES.map((size) => ({ size, lookupUs: sharingLookup(size) }))
console.log('\n| Recipes that share an item | Lookup, µs |\n| ---: | ---: |')
for (const { size, lookupUs } of sharing) console.log(`| ${size} | ${lookupUs.toFixed(0)} |`)
const [few, many] = sharing.map(({ size, lookupUs }) => lookupUs / size)
const sharingRatio = many! / few!
console.log(
  `\nthe lookup, for each recipe that fits, costs ${sharingRatio.toFixed(2)}x (at most ${MAX_SHARING_RATIO}x)`,
)
if (lookupRatio > MAX_LOOKUP_RATIO || loadRatio > MAX_LOAD_RATIO || sharingRatio > MAX_SHARING_RATIO)
  process.exitCode = 1
