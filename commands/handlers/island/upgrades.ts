import { BOOSTER_KINDS, UPGRADE_KINDS } from '../../../island/index.ts'
import * as arg from '../../arguments/index.ts'
import { type Command, command, optional, playerForm } from '../../core/declare.ts'
import { warpCommands } from './warps.ts'

export const upgradeCommands: readonly Command[] = [
  command(
    'upgrades',
    { aliases: ['upgrade', 'ulepszenia'] },
    playerForm(
      [optional(arg.choice('kind', UPGRADE_KINDS)), optional(arg.integer('upgradeLevel', { min: 1 }))],
      ({ player, kind, upgradeLevel }, { skyblock: { upgrades } }) => {
        if (kind === undefined) upgrades.open(player)
        else if (upgradeLevel === undefined) upgrades.describe(player, kind)
        else upgrades.buy(player, kind, upgradeLevel)
      },
    ),
  ),
  command(
    'boosters',
    { aliases: ['booster', 'boostery'] },
    playerForm(
      [optional(arg.choice('kind', BOOSTER_KINDS)), optional(arg.choice('buy', ['buy']))],
      ({ player, kind, buy }, { skyblock: { boosters } }) => {
        if (kind === undefined) boosters.open(player)
        else boosters[buy ?? 'describe'](player, kind)
      },
    ),
  ),
  ...warpCommands,
]
