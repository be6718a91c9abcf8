import * as arg from '../../arguments/index.ts'
import { type Command, command, optional, playerForm } from '../../core/declare.ts'

const host = optional(arg.personName('target'))

export const visitCommands: readonly Command[] = [
  command(
    'visit',
    { aliases: ['v', 'go', 'odwiedz'] },
    playerForm([host], ({ player, target }, { skyblock: { visits } }) =>
      target === undefined ? visits.openList(player) : visits.visit(player, target),
    ),
  ),
  command(
    'info',
    { aliases: ['i', 'information', 'stats', 'statistics'] },
    playerForm([host], ({ player, target }, { skyblock }) => skyblock.visits.showInfo(player, target)),
  ),
  command(
    'rate',
    {},
    playerForm([arg.choice('stars', ['1', '2', '3', '4', '5'])], ({ player, stars }, { skyblock }) =>
      skyblock.visits.ratings.rate(player, Number(stars)),
    ),
  ),
  command(
    'border',
    { aliases: ['borders', 'granice', 'b'] },
    playerForm([optional(arg.choice('what', ['show', 'hide', 'info']))], ({ player, what }, { skyblock }) =>
      skyblock.visits.borders[what === 'info' ? 'describe' : (what ?? 'toggle')](player),
    ),
  ),
]
