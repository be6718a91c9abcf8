import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { parse } from 'yaml'
import { blockState, packagePath } from '../../data/index.ts'
import { words } from '../../island/economy-check/lists.ts'
import { findLoops } from '../../island/economy-check/loops.ts'
import { EXCHANGES, FED, GENERATORS, GROWTH, SOIL, WORK } from '../../island/economy-check/mechanics.ts'
import { Odds } from '../../island/economy-check/odds.ts'
import { amounts } from '../../island/economy-check/steps.ts'
import { builtinGameData } from '../../recipes/load.ts'
import { runCheck } from '../../server/cli/check.ts'
import { economyLines, examineEconomy, isSound } from '../../server/cli/economy.ts'
import { behaviourOf } from '../../survival/index.ts'
import { above, at, stackOf } from '../../world/index.ts'
import { shapeless } from '../recipes/packs.ts'
import { writeFiles } from '../recipes/zips.ts'
import { testGame } from '../support/game.ts'

const shipped = (path) => readFileSync(packagePath('data', path), 'utf8')

let dir
beforeAll(() => void (dir = mkdtempSync(join(tmpdir(), 'wyspa-economy-'))))
afterAll(() => rmSync(dir, { recursive: true }))
afterEach(() => vi.restoreAllMocks())

async function check(flags) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {})
  await runCheck(flags)
  const status = process.exitCode
  process.exitCode = undefined
  return { status, stdout: log.mock.calls.join('\n') }
}

test('the shipped economy has no loop, nothing out of reach, and little that only the shop has', async () => {
  const { report } = await examineEconomy(builtinGameData(), undefined)
  expect(report).toMatchObject({ unreachable: [], waiting: [], loops: [], emptyBlueprints: [], complete: true })
  expect(report.islands).toEqual(['classic', 'desert', 'jungle'])
  const expected = parse(shipped('economy/expected.yml'))
  expect(report.shopOnly.length).toBeLessThanOrEqual(12)
  expect(report.shopOnly.filter((item) => expected.items.includes(item))).toEqual([])
  expect(isSound(report)).toBe(true)
})

test('a minion type that nothing gives is out of reach', async () => {
  const minions = parse(shipped('progression/minions.yml'))
  minions.types.dune = minions.types.sand
  const own = writeFiles(mkdtempSync(join(dir, 'minions-')), { 'progression/minions.yml': minions })
  onTestFinished(() => rmSync(own, { recursive: true }))
  const { report } = await examineEconomy(builtinGameData(), own)
  expect(report.unreachable.map(({ name }) => name)).toEqual(['wyspa:minion/dune/1'])
})

describe("a server's own packs, templates and progression files", () => {
  const pack = (name, files) =>
    Object.fromEntries(
      Object.entries({ 'pack.mcmeta': { pack: {} }, ...files }).map(([path, json]) => [
        `datapacks/${name}/${path}`,
        json,
      ]),
    )
  const locked = (ingredients, result) => ({ ...shapeless(ingredients, result), 'wyspa:locked': true })
  const quest = (goal, items = {}) => ({ name: 'q', icon: 'paper', task: 'q', goal, reward: { items } })
  const lone = (quests) => ({ name: 'c', icon: 'paper', quests })
  const silky = { id: 'iron_pickaxe', components: { enchantments: { silk_touch: 1 } } }
  let status, json, economy, filesBefore

  beforeAll(async () => {
    const quests = parse(shipped('progression/quests.yml'))
    Object.assign(quests.chains, {
      circle: lone({ first: quest({ handIn: 'elytra' }), second: quest({ level: 2 }, { elytra: 1 }) }),
      odd: lone({
        tag: quest({ standing: '#nothing' }),
        placed: quest({ deed: 'mine', what: 'glass' }),
        ghast: quest({ deed: 'kill', what: ['zombie', 'ghast'] }),
        crowd: quest({ minions: 13 }),
        end: quest({ standing: 'end_stone' }),
        taught: quest({ handIn: ['trident', 'mace'] }),
        own: quest({ handIn: 'sponge' }),
      }),
    })
    const layout = JSON.parse(shipped('templates/classic.json'))
    layout.key.C.items.push(['sponge', 1])
    writeFiles(join(dir, 'run'), {
      ...pack('greedy', {
        'data/greedy/recipe/gem.json': shapeless(['dirt', 'dirt'], 'diamond'),
        'data/greedy/recipe/silk.json': shapeless(['iron_pickaxe', 'string'], silky),
        'data/greedy/recipe/trident.json': locked(['stick', 'cod'], 'trident'),
        'data/greedy/recipe/mace.json': locked(['stick', 'salmon'], 'mace'),
        'data/greedy/advancement/trident.json': {
          criteria: { fish: { trigger: 'inventory_changed', conditions: { items: [{ items: 'cod' }] } } },
          rewards: { recipes: ['greedy:trident'] },
        },
        'data/minecraft/tags/enchantment/in_enchanting_table.json': { replace: true, values: [] },
        'data/minecraft/recipe/hopper.json': { result: 'air' },
      }),
      ...pack('off', { 'data/off/recipe/a.json': shapeless(['sand'], 'emerald') }),
      'datapacks.json': { version: 1, enabled: [], disabled: ['off'] },
      'templates/wet.json': layout,
      'progression/quests.yml': quests,
      'progression/shop.yml': shipped('progression/shop.yml').replace(
        /^ +clay: .*$/m,
        '$&\n      clay_ball: { sell: 7 }\n      nether_brick: { sell: 50 }\n      bell: { sell: 900 }\n      bucket: { sell: 200 }',
      ),
      'progression/blueprints.yml': shipped('progression/blueprints.yml').replace('wyspa:fuel/*', '$&, wyspa:fule'),
      'progression/shpo.yml': '',
    })
    filesBefore = readdirSync(join(dir, 'run'), { recursive: true })
    const outcome = await check({ dir: join(dir, 'run'), json: true })
    ;[status, json] = [outcome.status, JSON.parse(outcome.stdout)]
    ;({ economy } = json)
  })

  test('are read and left alone, and findings change neither the list of packs nor the exit code', () => {
    expect([status, json.packs.map(({ name }) => name), json.wyspaPack.name]).toEqual([
      0,
      ['vanilla', 'greedy'],
      'wyspa',
    ])
    expect([isSound(economy), economy.complete]).toEqual([false, true])
    expect(economy.ignored).toEqual([expect.stringMatching(/shpo.yml is ignored. Did you mean shop.yml/)])
    expect(readdirSync(join(dir, 'run'), { recursive: true })).toEqual(filesBefore)
  })

  test('what cannot be reached is named, with who wants it and on which islands', () => {
    const lines = economyLines({ ...economy, report: economy }).filter((line) => line.includes('unreachable: '))
    expect(lines.map((line) => line.replace('  unreachable: ', ''))).toEqual([
      'hopper, for the value table',
      'elytra, for the quest circle/first',
      '#nothing, for the quest odd/tag',
      'glass, for the quest odd/placed',
      'ghast, for the quest odd/ghast',
      '13 minions, for the quest odd/crowd',
      'mace, for the quest odd/taught',
      'sponge on classic, desert, jungle, for the quest odd/own',
    ])
  })

  test("a recipe's Silk Touch brings every ore out of the generator, though the table offers none", () => {
    expect(economy.unreachable.filter(({ name }) => name.endsWith('_ore'))).toEqual([])
  })

  test('each loop is shown step by step, with its gain', () => {
    const rounds = economy.loops.map(({ steps }) => steps.map(({ action }) => action))
    const actions = (word) => rounds.find((round) => round.join().includes(word))
    expect(economy.loops).toHaveLength(5)
    expect(actions('diamond')).toContain('craft 1 diamond by greedy:gem')
    expect(actions('sell 1 clay_ball')).toEqual(expect.arrayContaining(['place clay', 'break clay']))
    expect(actions('sell 1 nether_brick')).toEqual(
      expect.arrayContaining(['smelt 1 nether_brick', expect.stringMatching(/^burn /)]),
    )
    expect(actions('bell')).toContainEqual(expect.stringMatching(/^trade 6 emerald for 1 bell with the /))
    expect(actions('water')).toEqual(['buy 1 water_bucket for 150', 'pour water', 'sell 1 bucket for 200'])
    for (const { gain, steps } of economy.loops) {
      const coins = steps.map(({ times, action }) => {
        const [, deal, price = 0] = /^(buy|sell) .* for (\d+)$/.exec(action) ?? []
        return times * price * (deal === 'buy' ? -1 : 1)
      })
      expect(gain).toBeGreaterThan(0)
      expect(gain / coins.reduce((a, b) => a + b)).toBeCloseTo(1, 1)
    }
  })

  test('a blueprint that names no recipe is reported', () => {
    expect(economy.emptyBlueprints).toEqual([{ blueprint: 'wyspa:blueprint/fuel', recipe: 'wyspa:fule' }])
  })

  test('a broken progression file is reported with its line', async () => {
    const folder = writeFiles(join(dir, 'broken'), { 'progression/pets.yml': '# Mine\n\nwolf: 3\n' })
    expect(economyLines(await examineEconomy(builtinGameData(), folder))).toEqual([
      'Economy - not checked',
      expect.stringMatching(/^ {2}broken: .*pets.yml, line 3: wolf: /),
    ])
  })
})

describe('the search for loops', () => {
  const step = (label, takes, gives, coins = 0) => ({
    needs: [],
    gives: amounts(Object.entries(gives)),
    trade: { label, takes: amounts(Object.entries(takes)), coins },
  })
  const buy = (item, price) => step(`buy ${item}`, {}, { [item]: 1 }, -price)
  const sell = (item, price) => step(`sell ${item}`, { [item]: 1 }, {}, price)
  const [pack, unpack] = [step('pack', { a: 9 }, { b: 1 }), (a) => step('unpack', { b: 1 }, { a })]
  const kiln = [
    buy('a', 1),
    buy('fuel', 8),
    step('burn', { fuel: 1 }, { heat: 8 }),
    step('smelt', { a: 1, heat: 1 }, { b: 1 }),
  ]
  const split = [buy('a', 10), step('split', { a: 1 }, { b: 1, c: 1 }), sell('b', 6)]

  test.each([
    ['breaking even', [buy('a', 3), pack, unpack(9), sell('a', 3), sell('b', 27)], []],
    ['a coin on nine', [buy('a', 3), pack, sell('b', 28)], [1]],
    ['uncrafting into more, with nothing bought', [pack, unpack(10), sell('a', 2)], [2]],
    ['fuel that eats the margin', [...kiln, sell('b', 2)], []],
    ['fuel that does not', [...kiln, sell('b', 3)], [8]],
    ['a remainder that is too cheap', [...split, sell('c', 4)], []],
    ['a remainder that tips it', [...split, sell('c', 5)], [1]],
    ['a station out of reach', [buy('a', 1), { ...pack, needs: [['block']] }, sell('b', 99)], []],
  ])('%s', (_, steps, gains) => {
    const { loops, complete } = findLoops(steps, new Set(['a', 'b', 'c', 'fuel', 'heat']))
    expect([loops.map(({ gain }) => gain), complete]).toEqual([gains, true])
  })

  test('stops at 20, and says so', () => {
    const items = Array.from({ length: 30 }, (_, i) => `item${i}`)
    const found = findLoops(
      items.flatMap((item) => [buy(item, 1), sell(item, 2)]),
      new Set(items),
    )
    expect([found.loops.length, found.complete]).toEqual([20, false])
  })

  test('counts drops at their exact odds, and gives up on tables without end', () => {
    const odds = new Odds()
    const mean = (block, item) =>
      odds.of((random) => builtinGameData().loot.blockDrops({ state: blockState(block), tool: null, random })).get(item)
    expect(mean('gravel', 'flint')).toBeCloseTo(0.1, 6)
    expect(mean('oak_leaves', 'apple')).toBeCloseTo(0.005, 6)
    expect(mean('melon', 'melon_slice')).toBeCloseTo(5, 6)
    const heap = Array(256).fill(stackOf('dirt'))
    while (!odds.exhausted) odds.of((random) => (random.float() < 2 ? heap : []))
    expect(mean('dirt', 'dirt')).toBeUndefined()
  })
})

describe('the table of mechanics is what the game does', () => {
  const SPOT = at(24, 64, 24)
  const box = (radius, low, high) => [at(24 - radius, 64 + low, 24 - radius), at(24 + radius, 64 + high, 24 + radius)]
  let game, ola

  beforeAll(async () => {
    game = await testGame({ settings: { world: { randomTickSpeed: 0 } } })
    ola = await game.owner('Ola')
    ola.island.set(at(24, 64, 28), 'stone')
    ola.standAt(at(24.5, 65, 28.5))
  })

  function prepare(ground, radius = 1) {
    ola.island.fill(...box(3, 0, 14), 'air')
    ola.island.fill(...box(3, -1, -1), 'glass')
    ola.island.fill(...box(radius, 0, 0), ground)
    ola.island.set(at(24, 64, 28), 'stone')
  }

  test('tools and water on blocks', () => {
    const sample = WORK.filter((_, index) => index < 8 || index % 12 === 0 || index === WORK.length - 1)
    for (const { block, tool, becomes, drops } of sample) {
      prepare(block, 0)
      if (tool === 'potion') ola.hold(tool, 1, { potion_contents: { potion: 'water' } })
      else if (tool) ola.hold(tool.replace(/^#(.*)s$/, 'stone_$1'))
      ola.sneak(tool === '#axes')
      if (tool) ola.useOn(SPOT)
      else ola.island.set(above(SPOT), 'water')
      game.tick()
      expect(ola.island.nameAt(SPOT), block).toBe(becomes)
      if (drops) expect(ola.island.items()).toHaveProperty(drops)
    }
  })

  test('generators', () => {
    for (const { beside, makes } of GENERATORS) {
      const [touching, floor = 'glass'] = words(beside).reverse()
      prepare(floor)
      ola.island.set(at(25, 65, 24), touching)
      ola.island.set(above(SPOT), 'lava[level=2]')
      game.tick()
      expect(ola.island.nameAt(above(SPOT))).toBe(words(makes)[0])
    }
  })

  test.each([
    ['moss_block', 'moss_block', FED],
    ['crimson_nylium', 'crimson_nylium', FED],
    ['azalea', 'dirt', FED],
    ['red_mushroom', 'mycelium', FED],
    ['birch_sapling', 'dirt', GROWTH],
  ])('bone meal on %s', (block, ground, table) => {
    const wanted = new Set(words(table.find(([from]) => from === block)[1]))
    const target = block === ground ? SPOT : above(SPOT)
    for (let tries = 0; tries < 200 && wanted.size > 0; tries++) {
      if (tries === 0 || target === SPOT || ola.island.nameAt(target) !== block) {
        prepare(block === 'moss_block' ? 'stone' : ground, 2)
        ola.island.set(target, block)
      }
      ola.hold('bone_meal')
      ola.useOn(target)
      for (const name of Object.keys(ola.island.census(...box(3, 0, 8)))) wanted.delete(name)
    }
    expect([...wanted]).toEqual([])
  })

  test('every plant has a rule that grows it', () => {
    const hook = (block, name) => behaviourOf(blockState(block))[name]
    expect(GROWTH.filter(([from]) => from !== 'water' && !hook(from, 'randomTick'))).toEqual([])
    expect(FED.filter(([block]) => block !== 'water' && !hook(block, 'boneMeal'))).toEqual([])
  })

  test.each([
    ['wheat_seeds', 'wheat'],
    ['nether_wart', 'nether_wart'],
    ['cactus', 'cactus'],
  ])('%s needs its soil', (item, plant) => {
    const planted = ['stone', SOIL[plant]].map((ground) => {
      prepare(ground, 0)
      ola.hold(item)
      ola.useOn(SPOT)
      return ola.island.nameAt(above(SPOT))
    })
    expect(planted).toEqual(['air', plant])
  })

  test('filling at water', () => {
    for (const { item, block, becomes } of EXCHANGES.filter(({ block }) => block)) {
      prepare('air')
      ola.island.set(at(24, 64, 26), block)
      ola.hold(item)
      ola.useItem(at(24.5, 64.8, 26.5))
      expect(ola.held.item).toBe(becomes)
    }
  })
})
