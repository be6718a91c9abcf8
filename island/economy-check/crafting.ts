/** Recipes as steps. */
import { itemType, itemTypes } from '../../data/index.ts'
import { customItemId, fuelTicks, type GameData, type Ingredient, type Recipe } from '../../recipes/index.ts'
import { factsOf } from './stacks.ts'
import { amounts, type Fact, fact, leads, type Step } from './steps.ts'

/** One unit cooks one item in a furnace. */
const HEAT = '(heat)'
const HEAT_TICKS = 200
const HAND_GRID = 2

/** `heat` is the fuel burnt for each tick of cooking. */
const KITCHENS = {
  smelting: { verb: 'smelt', blocks: ['furnace'], heat: 1 },
  blasting: { verb: 'smelt', blocks: ['blast_furnace'], heat: 2 },
  smoking: { verb: 'smelt', blocks: ['smoker'], heat: 2 },
  campfire_cooking: { verb: 'cook', blocks: ['campfire', 'soul_campfire'], heat: 0 },
}

interface Method {
  readonly verb: string
  readonly cells: readonly (Ingredient | null | undefined)[]
  /** Any one of these must stand. */
  readonly blocks?: readonly string[]
  readonly heat?: number
}

const inGrid = (cells: Method['cells'], large = cells.length > HAND_GRID ** 2): Method => ({
  verb: 'craft',
  cells,
  ...(large && { blocks: ['crafting_table'] }),
})

/** Undefined for the recipes that only change or copy a stack's components. */
function methodOf(recipe: Recipe): Method | undefined {
  if ('cookingTime' in recipe) {
    const kitchen = KITCHENS[recipe.type]
    return { ...kitchen, cells: [recipe.ingredient], heat: (kitchen.heat * recipe.cookingTime) / HEAT_TICKS }
  }
  switch (recipe.type) {
    case 'crafting_shaped':
      return inGrid(recipe.shape.cells, Math.max(recipe.shape.width, recipe.shape.height) > HAND_GRID)
    case 'crafting_shapeless':
      return inGrid(recipe.ingredients)
    case 'crafting_transmute':
      return inGrid([recipe.input, ...Array<Ingredient>(recipe.materialCount.min).fill(recipe.material)])
    case 'crafting_dye':
      return inGrid([recipe.target, recipe.dye])
    case 'crafting_imbue':
      return inGrid([recipe.source, ...Array<Ingredient>(8).fill(recipe.material)])
    case 'crafting_decorated_pot':
      return inGrid(recipe.sides, true)
    case 'crafting_special_firework_rocket':
      return inGrid([recipe.shell, recipe.fuel])
    case 'crafting_special_firework_star':
      return inGrid([recipe.fuel, recipe.dye])
    case 'stonecutting':
      return { verb: 'cut', cells: [recipe.ingredient], blocks: ['stonecutter'] }
    case 'smithing_transform':
      return { verb: 'forge', cells: [recipe.template, recipe.base, recipe.addition], blocks: ['smithing_table'] }
    default:
      return undefined
  }
}

const remainderOf = (item: string): Fact[] => [itemType(item)?.remainder ?? []].flat()

/** Gives each choice of items a fact of its own, so that a recipe is one step however many items it accepts. */
export class Choices {
  readonly steps: Step[] = []
  private readonly known = new Map<string, Fact>()
  private readonly marked: ReadonlySet<Fact>

  constructor({ recipes }: GameData) {
    this.marked = new Set([...recipes.all.values()].flatMap((each) => ('result' in each ? factsOf(each.result) : [])))
  }

  /** In a crafting grid an item leaves its remainder. */
  of(items: readonly string[], inGrid = false): Fact {
    const options = items.flatMap((item) => {
      const forms = this.marked.has(fact.marked(item)) ? [item, fact.marked(item)] : [item]
      return forms.map((form) => ({ form, left: inGrid ? remainderOf(item) : [] }))
    })
    if (options.length === 1 && options[0]!.left.length === 0) return options[0]!.form
    const key = `${inGrid} ${items.join()}`
    if (!this.known.has(key)) {
      const choice = `(choice ${this.known.size})`
      this.known.set(key, choice)
      for (const { form, left } of options) {
        this.steps.push({ needs: [], gives: amounts([choice, ...left]), trade: { label: '', takes: amounts([form]) } })
      }
    }
    return this.known.get(key)!
  }
}

function stepOf(recipe: Recipe, take: (cell: Ingredient, inGrid: boolean) => Fact): Step[] {
  const method = methodOf(recipe)
  if (!method || !('result' in recipe)) return []
  const { verb, cells, blocks, heat } = method
  const { id, result } = recipe
  const made = customItemId(result) ?? result.item
  const count = result.count + ('addsMaterialCount' in recipe && recipe.addsMaterialCount ? cells.length - 1 : 0)
  const takes = amounts(cells.flatMap((cell) => (cell ? take(cell, verb === 'craft') : [])))
  if (heat) takes.set(HEAT, heat)
  const deed = fact.deed(heat === undefined ? 'craft' : 'smelt', made)
  return [
    {
      needs: [...(blocks ? [blocks.map(fact.block)] : []), ...(recipe.locked ? [[fact.recipe(id)]] : [])],
      gives: amounts([...factsOf(result).map((each) => [each, count] as const), deed, fact.made(id)]),
      trade: { label: `${verb} ${count} ${made}${id === made ? '' : ` by ${id}`}`, takes, recipeId: id },
    },
  ]
}

function* fuelSteps({ tags }: GameData, choices: Choices): Iterable<Step> {
  for (const { name } of itemTypes) {
    const ticks = fuelTicks(tags, name)
    if (ticks === 0) continue
    const trade = { label: `burn ${name}`, takes: amounts([choices.of([name])]) }
    yield { needs: [], gives: amounts([[HEAT, ticks / HEAT_TICKS], ...remainderOf(name)]), trade }
  }
}

export function craftingSteps(data: GameData, choices: Choices): Step[] {
  const shadowed = new Set(data.recipes.shadowed().map(({ recipe }) => recipe))
  const taken = [new Map<Ingredient, Fact>(), new Map<Ingredient, Fact>()]
  function take(cell: Ingredient, inGrid: boolean): Fact {
    const known = taken[Number(inGrid)]!
    if (!known.has(cell)) known.set(cell, cell.custom ?? choices.of(cell.items, inGrid))
    return known.get(cell)!
  }
  return [
    ...[...data.recipes.all.values()].flatMap((recipe) => (shadowed.has(recipe) ? [] : stepOf(recipe, take))),
    ...fuelSteps(data, choices),
    ...itemTypes.map(({ name }) => leads([fact.marked(name)], [name])),
  ]
}
