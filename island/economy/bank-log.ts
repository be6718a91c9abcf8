import type { Player } from '../../survival/index.ts'
import { timeText } from '../history/admin.ts'
import { bankKey, type IslandRecord, type LedgerLine } from '../ports.ts'
import { isOnTeam } from '../protection/roles.ts'
import type { Skyblock } from '../skyblock.ts'

const PAGE_SIZE = 10

/** Shows a bank's ledger to its team. A player has one question to the database at a time. */
export class BankLog {
  private readonly waiting = new WeakSet<Player>()

  constructor(private readonly sky: Skyblock) {}

  show(player: Player, { id }: IslandRecord, page: number): void {
    const { realm, directory } = this.sky
    if (this.waiting.has(player)) return
    this.waiting.add(player)
    const range = { skip: (page - 1) * PAGE_SIZE, limit: PAGE_SIZE + 1 }
    realm.whenSaved(() =>
      realm.whenDone(realm.storage.ledger(bankKey(id), range), (outcome) => {
        this.waiting.delete(player)
        if (!outcome.ok) realm.logFailure(`Could not read the ledger of island ${id}`, outcome.error)
        const record = directory.byId(id)
        if (!record || !isOnTeam(record, player.id)) return
        if (outcome.ok) this.print(player, record, page, outcome.value)
        else player.say('bad', 'bank-log-unreadable')
      }),
    )
  }

  private print(player: Player, { name }: IslandRecord, page: number, lines: readonly LedgerLine[]): void {
    if (lines.length === 0) return player.say('plain', page === 1 ? 'bank-log-empty' : 'bank-log-no-page')
    player.say('hint', 'bank-log-title', { name, page })
    for (const line of lines.slice(0, PAGE_SIZE)) this.printLine(player, line)
    if (lines.length > PAGE_SIZE) player.say('hint', 'bank-log-older', {}, `/island bank log ${page + 1}`)
  }

  private printLine(player: Player, { at, coins, crystals, reason, detail = '', by }: LedgerLine): void {
    const key = `ledger-${reason}`
    const known = this.sky.realm.game.messages.has(player.language, key)
    const sign = coins < 0 || crystals < 0 ? '-' : '+'
    const amounts = [
      coins !== 0 && player.translate('amount-coins', { coins: Math.abs(coins) }),
      crystals !== 0 && player.translate('amount-crystals', { crystals: Math.abs(crystals) }),
    ].filter(Boolean)
    player.say('plain', by ? 'bank-log-line-by' : 'bank-log-line', {
      time: timeText(at),
      sign,
      amount: amounts.join(`, ${sign}`) || player.translate('amount-coins', { coins }),
      what: known ? player.translate(key, { detail }) : reason,
      name: by ?? '',
    })
  }
}
