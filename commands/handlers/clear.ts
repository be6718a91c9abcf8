import type { Player } from '../../survival/index.ts'
import * as arg from '../arguments/index.ts'
import { command, form, optional, playerForm } from '../core/declare.ts'
import { problem, type Problem } from '../core/outcome.ts'
import type { Sender } from '../sender.ts'

const anything: arg.ItemFilter = () => true

/** As in vanilla, `most` is for each player, and 0 only counts. */
function clearFrom(sender: Sender, targets: readonly Player[], item = anything, most = Infinity): Problem | void {
  let count = 0
  for (const { inventory } of targets) {
    const { inventory: slots, loose } = inventory.save()
    if (most > 0) count += inventory.discard(item, most)
    else for (const stack of [...slots, ...loose]) if (stack && item(stack)) count += stack.count
  }
  const args = { count, players: targets.length, name: targets[0]!.name }
  if (count === 0) return problem('clear-none', args)
  sender.say('good', most === 0 ? 'clear-found' : 'clear-done', args)
}

export const clear = command(
  'clear',
  { level: 2 },
  playerForm([], ({ sender, player }) => clearFrom(sender, [player])),
  form([arg.players('targets'), optional(arg.itemFilter('item')), optional(arg.integer('count', { min: 0 }))], (call) =>
    clearFrom(call.sender, call.targets, call.item, call.count),
  ),
)
