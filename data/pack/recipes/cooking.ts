/** What furnaces, blast furnaces, smokers and campfires make. */
import { blockType } from '../../blocks.ts'
import { itemTypes } from '../../items.ts'
import { COLOURS, METALS, ORES, words } from '../families.ts'
import { made, recipe, type BuiltinRecipe } from './notation.ts'

const TICKS = { smelting: 200, blasting: 100, smoking: 100, campfire_cooking: 600 }

type Way = keyof typeof TICKS
type Change = readonly [input: string, result: string, experience?: number]

function cooked(id: string, way: Way, [ingredient, result, experience = 0.1]: Change, group?: string): BuiltinRecipe {
  const isFood = FOODS.some(([, food]) => food === result)
  const category = isFood ? 'food' : blockType(result) || result === 'redstone' ? 'blocks' : 'misc'
  return recipe(id, way, { ingredient }, made(result), { experience, cookingtime: TICKS[way], category, group })
}

/** Smelting takes the result's own name, unless crafting has it. */
function cookedEachWay(change: Change, ...others: Way[]): BuiltinRecipe[] {
  const [, result] = change
  const named = (way: Way) =>
    way === 'smelting' && !/^(dried_kelp|lime_dye)$|_nugget$/.test(result) ? result : `${result}_from_${way}`
  return ['smelting' as const, ...others].map((way) => cooked(named(way), way, change))
}

const FOODS: readonly Change[] = [
  ...words('beef porkchop mutton chicken rabbit cod salmon').map((raw): Change => [raw, `cooked_${raw}`, 0.35]),
  ['potato', 'baked_potato', 0.35],
  ['kelp', 'dried_kelp'],
]

const SMELTED: readonly Change[] = [
  ...COLOURS.map((colour): Change => [`${colour}_terracotta`, `${colour}_glazed_terracotta`]),
  ...words('stone_bricks nether_bricks polished_blackstone_bricks deepslate_bricks deepslate_tiles').map(
    (block): Change => [block, `cracked_${block}`],
  ),
  ...words('stone basalt sandstone red_sandstone quartz_block').map((block): Change => [
    block,
    `smooth_${block.replace('_block', '')}`,
  ]),
  ['cobblestone', 'stone'],
  ['cobbled_deepslate', 'deepslate'],
  ['#smelts_to_glass', 'glass'],
  ['clay', 'terracotta', 0.35],
  ['clay_ball', 'brick', 0.3],
  ['netherrack', 'nether_brick'],
  ['resin_clump', 'resin_brick'],
  ['#logs_that_burn', 'charcoal', 0.15],
  ['#leaves', 'leaf_litter'],
  ['wet_sponge', 'sponge', 0.15],
  ['cactus', 'green_dye', 1],
  ['sea_pickle', 'lime_dye'],
  ['chorus_fruit', 'popped_chorus_fruit'],
]

const ORE_EXPERIENCE: Readonly<Record<string, number>> = {
  coal: 0.1,
  lapis: 0.2,
  copper: 0.7,
  iron: 0.7,
  redstone: 0.7,
}

function oreRecipes(ore: string): BuiltinRecipe[] {
  const isMetal = METALS.includes(ore)
  const result = isMetal ? `${ore}_ingot` : ore.replace('lapis', 'lapis_lazuli')
  const forms = [
    `${ore}_ore`,
    `deepslate_${ore}_ore`,
    ...(isMetal ? [`raw_${ore}`] : []),
    ...(ore === 'gold' ? ['nether_gold_ore'] : []),
  ]
  return (['smelting', 'blasting'] as const).flatMap((way) =>
    forms.map((form) => cooked(`${result}_from_${way}_${form}`, way, [form, result, ORE_EXPERIENCE[ore] ?? 1], result)),
  )
}

/** Tools, weapons and armour with one of these prefixes. */
export function gearOf(prefixes: string): string[] {
  const gear = new RegExp(
    `^(${prefixes})_(sword|spear|pickaxe|axe|shovel|hoe|helmet|chestplate|leggings|boots|\\w+_armor)$`,
  )
  return itemTypes.map(({ name }) => name).filter((name) => gear.test(name))
}

export function cookingRecipes(): BuiltinRecipe[] {
  const scrap = METALS.map((metal): Change => [
    gearOf(metal.replace('gold', 'golden').replace('iron', 'iron|chainmail')).join('|'),
    `${metal}_nugget`,
  ])
  const blasted: Change[] = [...scrap, ['nether_quartz_ore', 'quartz', 0.2], ['ancient_debris', 'netherite_scrap', 2]]
  return [
    ...FOODS.flatMap((change) => cookedEachWay(change, 'smoking', 'campfire_cooking')),
    ...blasted.flatMap((change) => cookedEachWay(change, 'blasting')),
    ...SMELTED.flatMap((change) => cookedEachWay(change)),
    ...ORES.flatMap(oreRecipes),
  ]
}
