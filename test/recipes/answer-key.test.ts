import { describe, expect, test } from 'vitest'
import { blockTypes, lootTableOfBlock, stateById } from '../../data/index.ts'
import { Random } from '../../world/index.ts'
import { hasAnswerKeys, vanillaFiles } from '../support/answer-keys.ts'
import { builtinData, builtinFiles, vanillaData } from './packs.ts'

/** Notes every question put to it, so that two tables agree only if they use the same odds. */
function watchedRandom(luck) {
  const seeded = typeof luck === 'number' ? new Random(luck) : undefined
  const asked = []
  return {
    asked,
    chance(probability) {
      asked.push(probability.toFixed(6))
      return seeded ? seeded.chance(probability) : luck
    },
    int(min, max) {
      asked.push(`${min}..${max}`)
      return seeded ? seeded.int(min, max) : luck ? max : min
    },
  }
}

const enchanted = (item, enchantments) => ({ item, count: 1, components: { enchantments } })
const TOOLS = [
  null,
  { item: 'shears', count: 1 },
  { item: 'iron_pickaxe', count: 1 },
  enchanted('iron_pickaxe', { 'minecraft:silk_touch': 1 }),
  enchanted('iron_shovel', { fortune: 2 }),
  ...[1, 2, 3, 4, 5].map((level) => enchanted('iron_pickaxe', { 'minecraft:fortune': level })),
]
const COMPONENTS = Object.fromEntries(
  'custom_name item_name tooltip_display banner_patterns rarity bees container container_loot lock profile note_block_sound pot_decorations custom_data'
    .split(' ')
    .map((name) => [name, [name]]),
)

/** Every situation that a table could tell apart, given its text. */
function* situations(type, text) {
  const relevant = [...type.properties.keys()].filter((name) => text.includes(`"${name}"`))
  const states = new Map()
  for (let id = type.firstStateId; id <= type.lastStateId; id++) {
    states.set(relevant.map((name) => stateById(id).properties[name]).join(), stateById(id))
  }
  const tools = /match_tool|fortune/.test(text) ? TOOLS : [null]
  for (const state of states.values()) {
    const surroundings = [{}, { byPlayer: true, components: COMPONENTS }, { byPlayer: true, explosionRadius: 3 }]
    if (text.includes('location_check')) {
      const blockAt = (_, dy) => state.with({ half: dy > 0 ? 'upper' : 'lower' })
      surroundings.push({ blockAt }, { blockAt, explosionRadius: 3 }, { blockAt: () => state })
    }
    for (const tool of tools) for (const around of surroundings) yield { state, tool, ...around }
  }
}

describe.skipIf(!hasAnswerKeys)("the built-in pack beside the game's", () => {
  test('has the same 1,085 block loot tables', async () => {
    const theirs = [...(await vanillaFiles()).keys()].filter((path) => path.startsWith('loot_table/blocks/'))
    const ours = [...builtinFiles().keys()].filter((path) => path.includes('/loot_table/blocks/'))
    expect(theirs).toHaveLength(1085)
    expect(ours.sort()).toEqual(theirs.map((path) => `data/minecraft/${path}.json`).sort())
  })

  test('drops the same with the same odds, for every block, state and tool', async () => {
    const files = await vanillaFiles()
    const loots = [builtinData().loot, (await vanillaData()).loot]
    const differences = new Map()
    for (const type of blockTypes.filter(lootTableOfBlock)) {
      const path = `loot_table/${lootTableOfBlock(type)}`
      const text = JSON.stringify([files.get(path), builtinFiles().get(`data/minecraft/${path}.json`)])
      for (const situation of situations(type, text)) {
        for (const luck of [true, false, 1, 2]) {
          const [ours, theirs] = loots.map((loot) => {
            const random = watchedRandom(luck)
            return JSON.stringify([loot.blockDrops({ ...situation, random }), random.asked])
          })
          if (ours !== theirs) differences.set(type.name, { state: String(situation.state), ours, theirs })
        }
      }
    }
    expect([...differences.values()]).toEqual([])
  })
})
