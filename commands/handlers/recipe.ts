import * as arg from '../arguments/index.ts'
import { command, form } from '../core/declare.ts'
import { problem } from '../core/outcome.ts'

const change = (verb: 'give' | 'take') =>
  command(
    verb,
    {},
    form([arg.players('targets'), arg.recipes('recipe')], ({ sender, targets, recipe: ids }) => {
      const counts = targets.map(({ recipeBook }) => (verb === 'give' ? recipeBook.learn(ids) : recipeBook.forget(ids)))
      const count = counts.reduce((sum, each) => sum + each, 0)
      if (count === 0) return problem(`recipe-${verb}-nothing`)
      sender.say('good', `recipe-${verb}-done`, { count, players: targets.length, name: targets[0]!.name })
    }),
  )

export const recipe = command('recipe', { level: 2 }, change('give'), change('take'))
