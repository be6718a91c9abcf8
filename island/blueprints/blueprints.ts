import { z } from 'zod'
import { customItemId, type Recipe } from '../../recipes/index.ts'
import { type Deed, type ItemUse, type Player, useUp } from '../../survival/index.ts'
import { ALLOWED, refuse, type Verdict } from '../../world/index.ts'
import type { IslandRecord } from '../ports.ts'
import type { Skyblock } from '../skyblock.ts'
import { type Blueprint, BLUEPRINT_PREFIX, BLUEPRINTS, type BlueprintsData, namesRecipe } from './data.ts'
import { openBlueprints } from './menu.ts'

/** The crafts that have earned points, by blueprint. */
const sectionSchema = z.object({ crafts: z.record(z.string(), z.int().min(0)).default({}) })

/** What a player has learnt is in their recipe book. An island keeps only its count of crafts. */
export class Blueprints {
  private readonly section

  constructor(private readonly sky: Skyblock) {
    this.section = sky.directory.section('blueprints', sectionSchema)
    sky.items.handle(BLUEPRINT_PREFIX, { use: (use) => this.study(use) })
    sky.rewards.lessons.teach(BLUEPRINT_PREFIX, (player, id) => this.learn(player, this.data.blueprints[id]!) > 0)
    sky.happened.on((event) => {
      if (event.kind === 'deed' && event.deed === 'craft') this.crafted(event)
    })
  }

  get data(): BlueprintsData {
    return this.sky.realm.progression.of(BLUEPRINTS)
  }

  open(player: Player, back?: () => void): void {
    openBlueprints(this.sky, player, back)
  }

  /** The loaded, locked recipes that it names. */
  recipesOf(blueprint: Blueprint): Recipe[] {
    const { all } = this.sky.realm.game.data.recipes
    return [...all.values()].filter(({ id, locked }) => locked && namesRecipe(blueprint, id))
  }

  craftsOn(record: IslandRecord, id: string): number {
    const { crafts } = this.section.of(record)
    return Object.hasOwn(crafts, id) ? crafts[id]! : 0
  }

  /** Returns how many recipes were new. */
  private learn({ recipeBook }: Player, blueprint: Blueprint): number {
    return recipeBook.learn(this.recipesOf(blueprint).map(({ id }) => id))
  }

  private study({ player, hand, stack }: ItemUse): Verdict {
    const id = customItemId(stack)!.slice(BLUEPRINT_PREFIX.length)
    const blueprint = Object.hasOwn(this.data.blueprints, id) ? this.data.blueprints[id] : undefined
    if (!blueprint || this.recipesOf(blueprint).length === 0) return refuse('blueprint-blank')
    const count = this.learn(player, blueprint)
    if (count === 0) return refuse('blueprint-known')
    useUp({ player, hand })
    player.say('good', 'blueprint-learnt', { name: blueprint.name[player.language], count }, '/blueprints')
    player.world.playSound('item.book.page_turn', player.body.position, { category: 'player' })
    return ALLOWED
  }

  /** Only a member's crafts on the island count. */
  private crafted({ player, recipeId = '', count }: Deed): void {
    const recipe = player.game.data.recipes.all.get(recipeId)
    const record = this.sky.homeUnder(player)?.record
    if (!recipe?.locked || !record) return
    const made = Math.ceil(count / ('result' in recipe ? recipe.result.count : count))
    const { blueprints, countedCrafts: limit } = this.data
    for (const [id, blueprint] of Object.entries(blueprints)) {
      const before = this.craftsOn(record, id)
      const total = Math.min(limit, before + made)
      if (total <= before || !namesRecipe(blueprint, recipeId)) continue
      const points = (total - before) * blueprint.points
      this.section.update(record, ({ crafts }) => ({ crafts: { ...crafts, [id]: total } }))
      this.sky.points.add(record, 'blueprints', points)
      const name = blueprint.name[player.language]
      if (points > 0) player.say('good', 'blueprint-earned', { name, points, count: total, limit })
    }
  }
}
