import { adjustCoins, ADJUSTMENTS, ADMIN_LEVEL, pay, showBalance } from '../../island/index.ts'
import { amount } from '../arguments/amounts.ts'
import * as arg from '../arguments/index.ts'
import { type Command, command, form, playerForm } from '../core/declare.ts'

const anyone = arg.personName('target', ({ services }) => [...services.players.all()].map(({ name }) => name))

export const moneyCommands: readonly Command[] = [
  command(
    'balance',
    { aliases: ['bal', 'money'] },
    playerForm([], ({ player }, { skyblock }) => showBalance(skyblock, player)),
  ),
  command(
    'pay',
    {},
    playerForm([arg.personName('target'), amount('amount')], (call, { skyblock }) =>
      pay(skyblock, call.player, call.target, call.amount),
    ),
  ),
  command(
    'shop',
    {
      aliases: ['sklep'],
      unless: ({ sender, services }) => !!sender.player && services.skyblock.combat.stops(sender.player),
    },
    playerForm([], ({ player }, { skyblock }) => skyblock.shop.open(player)),
  ),
  command(
    'eco',
    { level: ADMIN_LEVEL },
    ...ADJUSTMENTS.map((how) =>
      command(
        how,
        {},
        form([anyone, amount('amount', { min: how === 'set' ? 0 : 1 })], (call, { skyblock }) =>
          adjustCoins(skyblock, call.sender, call.target, { how, amount: call.amount }),
        ),
      ),
    ),
  ),
]
