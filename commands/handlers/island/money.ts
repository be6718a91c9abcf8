import { amountOrAll } from '../../arguments/amounts.ts'
import { type Command, command, playerForm } from '../../core/declare.ts'
import { pageNumber } from '../help.ts'

const transfers = (['deposit', 'withdraw'] as const).map((way) =>
  command(
    way,
    {},
    playerForm([amountOrAll('sum')], ({ player, sum }, { skyblock }) => skyblock.bank[way](player, sum)),
  ),
)

const log = command(
  'log',
  {},
  playerForm([pageNumber], ({ player, page }, { skyblock }) => skyblock.bank.showLog(player, page)),
)

export const bankCommands: readonly Command[] = [
  command(
    'bank',
    {},
    playerForm([], ({ player }, { skyblock }) => skyblock.bank.open(player)),
    ...transfers,
    log,
  ),
  ...transfers,
  log,
  command(
    'shop',
    { aliases: ['sklep'] },
    playerForm([], ({ player }, { skyblock }) => skyblock.shop.open(player)),
  ),
]
