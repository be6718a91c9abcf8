import { action, type Button, closing, frame, openMenu, type Player } from '../../survival/index.ts'
import type { IslandRecord } from '../ports.ts'
import { can } from '../protection/roles.ts'
import type { Skyblock } from '../skyblock.ts'
import type { Amount } from './bank.ts'
import { coinsOf } from './wallets.ts'

const ROWS = 5
const AMOUNTS: readonly Amount[] = [10, 100, 1000, 10_000, 'all']
const WAYS = [
  { way: 'deposit', permission: 'bankDeposit', item: 'lime_dye', firstSlot: 20 },
  { way: 'withdraw', permission: 'bankWithdraw', item: 'orange_dye', firstSlot: 29 },
] as const

export const walletLabel = (sky: Skyblock, player: Player): Button => ({
  icon: { item: 'sunflower', name: player.translate('money-wallet', { coins: coinsOf(sky, player) }) },
})

/** It closes once the player's commands would act on another island, or on none. */
export function openBank(sky: Skyblock, player: Player, { id }: IslandRecord, back?: () => void): void {
  function transfers(record: IslandRecord): [slot: number, button: Button][] {
    return WAYS.flatMap(({ way, permission, item, firstSlot }) =>
      AMOUNTS.map((amount, index): [number, Button] => {
        const name =
          amount === 'all' ? player.translate(`bank-${way}-all`) : player.translate(`bank-${way}`, { coins: amount })
        const icon = can(record, player.id, permission)
          ? { item, name, glows: amount === 'all' }
          : { item: 'gray_dye', name, lore: [player.translate('bank-not-allowed')] }
        return [firstSlot + index, { icon, press: () => sky.bank[way](player, amount) }]
      }),
    )
  }

  openMenu(player, {
    title: player.translate('bank-title'),
    rows: ROWS,
    stillAllowed() {
      const subject = sky.subjectOf(player)
      return typeof subject !== 'string' && subject.id === id
    },
    buttons() {
      const island = sky.directory.byId(id)!
      const { coins, crystals } = sky.money.balance({ island })
      const label = (item: string, key: string, amount: number): Button => ({
        icon: { item, name: player.translate(key, { amount }), lore: [player.translate(`${key}-about`)] },
      })
      return {
        ...frame(player, ROWS, back),
        10: walletLabel(sky, player),
        12: label('gold_block', 'bank-coins', coins),
        14: label('amethyst_shard', 'bank-crystals', crystals),
        16: action(
          player,
          'book',
          'bank-log',
          closing(player, () => sky.bank.showLog(player)),
        ),
        ...Object.fromEntries(transfers(island)),
      }
    },
  })
}
