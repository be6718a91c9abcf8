import * as arg from '../../arguments/index.ts'
import { type Command, command, optional, playerForm } from '../../core/declare.ts'

/** They serve both under `/island` and by themselves. */
export const questCommands: readonly Command[] = [
  command(
    'quests',
    { aliases: ['zadania'] },
    playerForm([optional(arg.choice('what', ['hint', 'claim', 'skip']))], ({ player, what }, { skyblock }) =>
      skyblock.quests[what === 'claim' ? 'claimAll' : (what ?? 'open')](player),
    ),
  ),
]
