/** minecraft-data names one item wherever the game offers a choice. These rules give the choices back. */
import { COLOURS, TOOL_MATERIALS, WOODS, logTagOf } from '../families.ts'

/** In recipes whose result matches, any matching item stands for the ingredient. The first rule that fits wins. */
type Choice = readonly [results: RegExp, items: RegExp, ingredient: string]

const WOOD = `(${WOODS.join('|')})`
const OF_NO_ONE_WOOD = new RegExp(`^(?!${WOOD}_)`)

const anyOf = (results: RegExp, ...items: string[]): Choice => [
  results,
  new RegExp(`^(${items.join('|')})$`),
  items.join('|'),
]

/** What dye turns from any other colour into its own. */
export const RECOLOURED = ['wool', 'carpet', 'bed', 'harness']

const recolourings = RECOLOURED.flatMap((kind) =>
  COLOURS.map((colour) =>
    anyOf(
      new RegExp(`^${colour}_${kind}$`),
      ...COLOURS.filter((other) => other !== colour).map((other) => `${other}_${kind}`),
    ),
  ),
)

const toolHeads = TOOL_MATERIALS.map(({ prefix, name }): Choice => [
  new RegExp(`^${prefix}_(sword|spear|pickaxe|axe|shovel|hoe)$`),
  /^(?!stick$)/,
  `#${name}_tool_materials`,
])

const sandstones = ['sandstone', 'red_sandstone'].flatMap((stone) => [
  anyOf(new RegExp(`^${stone}_slab$`), stone, `chiseled_${stone}`),
  anyOf(new RegExp(`^${stone}_stairs$`), stone, `chiseled_${stone}`, `cut_${stone}`),
])

const CHOICES: readonly Choice[] = [
  ...recolourings,
  ...toolHeads,
  ...sandstones,
  ...WOODS.map((wood): Choice => [new RegExp(`^${wood}_planks$`), /./, `#${logTagOf(wood)}`]),
  [/^shield$/, /_planks$/, '#wooden_tool_materials'],
  [OF_NO_ONE_WOOD, /_planks$/, '#planks'],
  [OF_NO_ONE_WOOD, new RegExp(`^${WOOD}_slab$`), '#wooden_slabs'],
  [/campfire$|^smoker$/, /_(log|wood|stem|hyphae)$/, '#logs'],
  [/^campfire$/, /coal$/, '#coals'],
  [/^soul_(campfire|torch)$/, /^soul_/, '#soul_fire_base_blocks'],
  [/^(furnace|brewing_stand)$/, /^cobble|^blackstone$/, '#stone_crafting_materials'],
  [/^(cake|pumpkin_pie)$/, /egg$/, '#eggs'],
  [/^name_tag$/, /_nugget$/, '#metal_nuggets'],
  [/^painting$/, /_wool$/, '#wool'],
  anyOf(/torch$|^fire_charge$/, 'coal', 'charcoal'),
  anyOf(/^tnt$/, 'sand', 'red_sand'),
  anyOf(/^bolt_armor_trim/, 'copper_block', 'waxed_copper_block'),
  anyOf(/^purpur_(slab|stairs)$/, 'purpur_block', 'purpur_pillar'),
  anyOf(/^quartz_(slab|stairs)$/, 'quartz_block', 'quartz_pillar', 'chiseled_quartz_block'),
]

/** What a recipe for `result` accepts where minecraft-data has `item`, written as a draft's cell. */
export function ingredientFor(result: string, item: string): string {
  return CHOICES.find(([results, items]) => results.test(result) && items.test(item))?.[2] ?? item
}
