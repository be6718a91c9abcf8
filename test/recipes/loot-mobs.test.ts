import { describe, expect, test } from 'vitest'
import { blockState, OFFERED_ENCHANTMENTS } from '../../data/index.ts'
import { COLOURS } from '../../data/pack/families.ts'
import { builtinLootFiles } from '../../data/pack/loot/index.ts'
import { canonicalComponents } from '../../protocol/index.ts'
import { builtinPack, loadGameData } from '../../recipes/index.ts'
import { builtinGameData } from '../../recipes/load.ts'
import { isRolled } from '../../recipes/loot/loot.ts'
import { MOBS } from '../../survival/index.ts'
import { Random, stackOf } from '../../world/index.ts'
import { hasAnswerKeys, vanillaFiles } from '../support/answer-keys.ts'
import { loadCleanly, memoryPack } from './packs.ts'

const { loot } = builtinGameData()
const sword = (enchantments) => ({ item: 'iron_sword', count: 1, components: { enchantments } })
const SLAIN = { killer: 'player', killedByPlayer: true }
const FISH = ['cod', 'salmon', 'pufferfish', 'tropical_fish']

function rolls(table, context, times, from = loot) {
  const random = new Random(7)
  return Array.from({ length: times }, () => from.roll(table, { ...context, random })).flat()
}

const kills = (type, context, times, entity = {}) =>
  rolls(`entities/${type}`, { ...context, entity: { type, ...entity } }, times)
const kinds = (stacks) => [...new Set(stacks.map(({ item }) => item))].sort()
const countsOf = (stacks, name) =>
  [...new Set(stacks.filter(({ item }) => item === name).map(({ count }) => count))].sort((a, b) => a - b)

/** Within four standard deviations. */
function expectShare(hits, times, chance) {
  expect(Math.abs(hits - times * chance)).toBeLessThanOrEqual(4 * Math.sqrt(times * chance * (1 - chance)))
}

describe('mobs', () => {
  test.each([
    [SLAIN, 0.025],
    [{ ...SLAIN, tool: sword({ looting: 3 }) }, 0.055],
    [{}, 0],
  ])("a zombie's rare drop %#", (context, chance) => {
    expectShare(kills('zombie', context, 20_000).filter(({ item }) => item !== 'rotten_flesh').length, 20_000, chance)
  })

  test('a witch always drops 4 to 8 redstone, and up to 3 more with Looting III', () => {
    const drops = kills('witch', {}, 300)
    expect(drops.filter(({ item }) => item === 'redstone')).toHaveLength(300)
    expect(countsOf(drops, 'redstone')).toEqual([4, 5, 6, 7, 8])
    expect(countsOf(kills('witch', { ...SLAIN, tool: sword({ looting: 3 }) }, 500), 'redstone').at(-1)).toBe(11)
  })

  test.each([
    ['cow', {}, {}, ['beef', 'leather']],
    ['cow', {}, { onFire: true }, ['cooked_beef', 'leather']],
    ['pig', { ...SLAIN, tool: sword({ fire_aspect: 1 }) }, {}, ['cooked_porkchop']],
    ['sheep', {}, { colour: 'lime' }, ['lime_wool', 'mutton']],
    ['sheep', {}, { colour: 'lime', sheared: true }, ['mutton']],
    ['slime', {}, { size: 1 }, ['slime_ball']],
    ['slime', {}, { size: 2 }, []],
    ['spider', {}, {}, ['string']],
    ['spider', SLAIN, {}, ['spider_eye', 'string']],
    ['creeper', SLAIN, {}, ['gunpowder']],
    ['blaze', SLAIN, {}, ['blaze_rod']],
    ['blaze', {}, {}, []],
    ['ghast', SLAIN, {}, []],
  ])('%s %j %j', (type, context, entity, items) => {
    expect(kinds(kills(type, context, 50, entity))).toEqual(items)
  })

  test('a creeper shot by a skeleton drops a disc', () => {
    expect(
      kills('creeper', { killer: 'skeleton' }, 20).filter(({ item }) => item.startsWith('music_disc')),
    ).toHaveLength(20)
  })
})

describe('fishing', () => {
  test.each([
    [{ inOpenWater: true }, 0.85, 0.05],
    [{ inOpenWater: true, luck: 3 }, 82 / 97, 11 / 97],
    [{ inOpenWater: false }, 85 / 95, 0],
  ])('%j', (context, fish, treasure) => {
    const catches = rolls('gameplay/fishing', context, 10_000)
    const isTreasure = ({ item, components }) => /name_tag|saddle|nautilus|book/.test(item) || components?.enchantments
    expect(catches).toHaveLength(10_000)
    expectShare(catches.filter(({ item }) => FISH.includes(item)).length, 10_000, fish)
    expectShare(catches.filter(isTreasure).length, 10_000, treasure)
  })

  test('treasure is worn, and has only enchantments that fit it and act', () => {
    const catches = rolls('gameplay/fishing/treasure', {}, 3000)
    const levelsOn = (name) =>
      catches.filter(({ item }) => item === name).map(({ components: it }) => it.enchantments ?? it.stored_enchantments)
    const namesOn = (name) => [...new Set(levelsOn(name).flatMap(Object.keys))].sort().join(' ')
    expect(namesOn('bow')).toBe('flame infinity mending power punch unbreaking')
    expect(namesOn('fishing_rod')).toBe('luck_of_the_sea lure mending unbreaking')
    const inBooks = namesOn('enchanted_book').split(' ')
    expect(OFFERED_ENCHANTMENTS.map(({ name }) => name)).toEqual(expect.arrayContaining(inBooks))
    expect(inBooks).toEqual(expect.arrayContaining(['mending', 'frost_walker', 'silk_touch', 'sharpness']))
    expect(levelsOn('enchanted_book').filter((it) => it.fortune && it.silk_touch)).toEqual([])
    expect(new Set(levelsOn('bow').map(({ power }) => power))).toEqual(new Set([undefined, 3, 4]))
    expect(
      catches.filter(
        ({ item, components }) => item === 'bow' && !(components.damage >= 288 && components.damage < 384),
      ),
    ).toEqual([])
  })

  test('every catch has components that a client takes', () => {
    const catches = ['junk', 'treasure'].flatMap((part) => rolls(`gameplay/fishing/${part}`, {}, 100))
    expect(catches).toContainEqual({ item: 'potion', count: 1, components: { potion_contents: { potion: 'water' } } })
    for (const { components = {} } of catches) expect(canonicalComponents(components)).toMatchObject({ ok: true })
  })
})

test('a pack of any era replaces a table or one of its parts, and tables that nothing rolls are not judged', () => {
  const only = (name, more?) => ({ pools: [{ rolls: 1, entries: [{ type: 'item', name, ...more }] }] })
  const tables = {
    'entities/zombie': only('feather', {
      functions: [{ function: 'looting_enchant', count: 2, limit: 4 }],
      conditions: [
        { condition: 'random_chance_with_looting', chance: 0, looting_multiplier: 1 },
        { condition: 'entity_properties', entity: 'killer', predicate: { 'minecraft:entity_type': 'player' } },
      ],
    }),
    'entities/sheep/red': only('book', {
      functions: [{ function: 'enchant_randomly', enchantments: ['flame', 'mending'] }],
    }),
    'entities/ghast': only('ghast_tear', { functions: [{ function: 'unheard_of' }] }),
  }
  const files = Object.entries(tables).map(([id, json]) => [`data/minecraft/loot_tables/${id}.json`, json])
  const changed = loadCleanly(builtinPack(), memoryPack('p', new Map(files))).loot
  expect(rolls('entities/zombie', SLAIN, 1, changed)).toEqual([])
  expect(rolls('entities/zombie', { ...SLAIN, tool: sword({ looting: 2 }) }, 1, changed)).toEqual([
    stackOf('feather', 4),
  ])
  expect(rolls('entities/sheep', { entity: { type: 'sheep', colour: 'red' } }, 1, changed)[1]).toEqual({
    ...stackOf('enchanted_book'),
    components: { stored_enchantments: { flame: 1 } },
  })
})

describe.skipIf(!hasAnswerKeys)("beside the game's tables", () => {
  const ids = [...builtinLootFiles().keys()]
    .map((path) => /loot_table\/(.+)\.json/.exec(path)[1])
    .filter((id) => !id.startsWith('blocks/'))

  /** Answers the first whole number with `first` and the rest from a seed, and notes the odds that it was asked. */
  function scripted(first) {
    const seeded = new Random(first)
    const asked = []
    const int = (min, max) => (asked.push([min, max]) === 1 ? min + (first % (max - min + 1)) : seeded.int(min, max))
    return {
      asked,
      int,
      float: () => seeded.float(),
      chance: (odds) => asked.push(odds.toFixed(6)) && seeded.chance(0.5),
    }
  }

  function situations(id) {
    const type = id.includes('chicken') ? 'chicken' : id.split('/')[1]
    if (type === 'fishing')
      return [{ inOpenWater: false, biome: 'jungle' }, { inOpenWater: true, luck: 3 }, { inOpenWater: true }]
    if (/^(harvest|carve)/.test(id)) return [2, 3].map((age) => ({ state: blockState('sweet_berry_bush', { age }) }))
    const looks = {
      sheep: id.endsWith('sheep') ? [{ sheared: true }, ...COLOURS.map((colour) => ({ colour }))] : [{}],
      chicken: ['temperate', 'warm', 'cold'].map((variant) => ({ variant })),
      slime: [{ size: 1 }, { size: 2 }],
      magma_cube: [{ size: 1 }, { size: 2 }],
    }[type] ?? [{}, { onFire: true, baby: true }]
    const deaths = [{}, { killer: 'skeleton' }, SLAIN, { ...SLAIN, tool: sword({ looting: 2, fire_aspect: 1 }) }]
    return looks.flatMap((look) => deaths.map((death) => ({ ...death, entity: { type, ...look } })))
  }

  /** Fishing and bartering are tried with every value of the first draw, so the order of entries makes no difference. */
  function outcomes(from, id, situation) {
    const probe = scripted(0)
    from.roll(id, { ...situation, random: probe })
    const isFishing = /fishing|bartering/.test(id)
    return Array.from({ length: isFishing ? probe.asked[0][1] : 8 }, (_, first) => {
      const random = scripted(first)
      const drops = from.roll(id, { ...situation, random })
      if (id === 'gameplay/fishing') return JSON.stringify(random.asked.slice(0, 2))
      return JSON.stringify(
        isFishing ? drops.map((it) => [it.item, it.count, Object.keys(it.components ?? {})]) : [drops, random.asked],
      ).replace(/music_disc_\w+/, 'any disc')
    }).sort()
  }

  test('all of which load without a word, ours drop the same with the same odds', async () => {
    const files = [...(await vanillaFiles())]
    const wanted = files.filter(([path]) =>
      /^(tags\/(item|enchantment|entity_type)\/|loot_table\/(?!blocks)|recipe\/(cooked_|baked_))/.test(path),
    )
    const pack = memoryPack('vanilla', new Map(wanted.map(([path, json]) => [`data/minecraft/${path}.json`, json])))
    const { data, problems } = loadGameData([pack])
    expect(problems).toEqual([])
    const rolled = wanted.map(([path]) => path.replace('loot_table/', '')).filter(isRolled)
    expect(ids.toSorted()).toEqual(rolled.sort())
    for (const id of ids) {
      for (const situation of situations(id))
        expect(outcomes(loot, id, situation), id).toEqual(outcomes(data.loot, id, situation))
    }
  })
})

test('the table of every simulated mob is among those that are loaded', () => {
  expect([...MOBS.keys()].filter((type) => !isRolled(`entities/${type}`))).toEqual([])
})
