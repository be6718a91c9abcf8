import { giveItem } from '../../survival/index.ts'
import { inFullStacks, maxStackOf } from '../../world/index.ts'
import * as arg from '../arguments/index.ts'
import { command, form, optional } from '../core/declare.ts'
import { problem } from '../core/outcome.ts'

/** For each player, as in vanilla. */
const MAX_STACKS = 100

export const give = command(
  'give',
  { level: 2 },
  form(
    [arg.players('targets'), arg.item('item'), optional(arg.integer('count', { min: 1, examples: [1, 16, 64] }), 1)],
    ({ sender, targets, item: kind, count }) => {
      const limit = maxStackOf(kind) * MAX_STACKS
      if (count > limit) return problem('give-too-many', { limit, item: kind.item })
      for (const target of targets) for (const stack of inFullStacks(kind, count)) giveItem(target, stack)
      sender.say('good', 'give-done', { count, item: kind.item, players: targets.length, name: targets[0]!.name })
    },
  ),
)
