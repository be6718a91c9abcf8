import { type Command, command, playerForm } from '../../core/declare.ts'

export const pointCommands: readonly Command[] = [
  command(
    'level',
    { aliases: ['poziom'] },
    playerForm([], ({ player }, { skyblock }) => skyblock.points.showLevel(player)),
  ),
  command(
    'value',
    { aliases: ['wartosc'] },
    playerForm([], ({ player }, { skyblock }) => skyblock.points.showValue(player)),
    command(
      'all',
      {},
      playerForm([], ({ player }, { skyblock }) => skyblock.points.openValues(player)),
    ),
  ),
  command(
    'top',
    { aliases: ['ranking'] },
    playerForm([], ({ player }, { skyblock }) => skyblock.points.openTop(player)),
  ),
]
