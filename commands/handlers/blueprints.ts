import { type Command, command, playerForm } from '../core/declare.ts'

export const blueprintCommands: readonly Command[] = [
  command(
    'blueprints',
    { aliases: ['blueprinty'] },
    playerForm([], ({ player }, { skyblock }) => skyblock.blueprints.open(player)),
  ),
]
