import type { Player } from '../../survival/index.ts'
import type { IslandRecord, Person } from '../ports.ts'
import { describePrice } from '../progression/rewards.ts'
import { MEMBER_RANKS } from '../protection/roles.ts'
import type { Skyblock } from '../skyblock.ts'
import { actOn, authorised, without } from './authority.ts'
import { ON_THE_TEAM } from './members.ts'
import { onlineTeam, roleName, ROOTS, tell, titleOf } from './voice.ts'

/** What only the owner does, and must confirm in time. Both work in a frozen society. */
export class Ownership {
  constructor(private readonly sky: Skyblock) {}

  /** To a member, online or not. The old owner stays, in the highest role of a member. */
  transfer(player: Player, team: IslandRecord, name: string, confirmed: boolean): void {
    const { sky } = this
    const act = { player, team, need: 'owner', among: ON_THE_TEAM } as const
    actOn(sky, { ...act, target: name }, (heir) => {
      const decide = (freezes: boolean) =>
        actOn(sky, { ...act, target: heir }, (_, record) => {
          const what = `transfer ${record.id} ${heir.id}`
          if (!confirmed) this.askToTransfer(player, record, heir, what, freezes)
          else if (this.confirms(player, record, what, 'transfer')) this.handOver(player, record, heir, freezes)
        })
      if (!team.society) return decide(false)
      sky.accounts.find(heir.id, (account) => {
        if (account) decide(account.rank !== 'vip')
        else player.say('bad', 'rank-unreadable', { name: heir.name })
      })
    })
  }

  /** Deletes an island, or disbands a society. */
  dissolve(player: Player, team: IslandRecord, confirmed: boolean): void {
    const { sky } = this
    const record = authorised(sky, player, team, 'owner')
    if (!record) return
    const what = `delete ${record.id}`
    if (!confirmed) {
      sky.confirmations.ask(player.id, what)
      tell(player, 'hint', 'delete-question', record)
      player.say('bad', 'delete-warning')
      const bank = sky.money.balance({ island: record })
      if (bank.coins + bank.crystals > 0) player.say('bad', 'delete-bank', { balance: describePrice(player, bank) })
      // Not clickable, so that one stray click deletes nothing.
      const command = record.society ? '/society disband confirm' : '/island delete confirm'
      return player.say('hint', 'team-confirm', { command })
    }
    if (!this.confirms(player, record, what, 'delete')) return
    tell(player, 'good', 'delete-done', record)
    for (const mate of onlineTeam(sky.realm, record, player)) tell(mate, 'bad', 'delete-told', record)
    sky.realm.audit(`${player.name} ${record.society ? 'disbanded' : 'deleted'} ${titleOf(record)} (${record.id})`)
    sky.remove(record)
  }

  private confirms(player: Player, record: IslandRecord, what: string, act: 'transfer' | 'delete'): boolean {
    const answer = this.sky.confirmations.confirm(player.id, what)
    if (answer !== 'confirmed') tell(player, 'bad', `${act}-${answer}`, record)
    return answer === 'confirmed'
  }

  private askToTransfer(player: Player, record: IslandRecord, { name }: Person, what: string, freezes: boolean): void {
    const { kind } = record
    const command = `${ROOTS[kind]} transfer ${name} confirm`
    this.sky.confirmations.ask(player.id, what)
    tell(player, 'hint', 'transfer-question', record, { name })
    player.say('bad', 'transfer-warning', { role: roleName(player, kind, MEMBER_RANKS[kind][0]!) })
    if (freezes) player.say('bad', 'transfer-freezes', { name })
    player.say('hint', 'team-confirm', { command }, command)
  }

  /** An island that still has its first name takes the new owner's. */
  private handOver(player: Player, record: IslandRecord, heir: Person, frozen: boolean): void {
    const { realm, directory } = this.sky
    const namedFor = (owner: string) => player.translate('island-name', { owner })
    for (const mate of onlineTeam(realm, record)) tell(mate, 'good', 'transfer-done', record, { name: heir.name })
    realm.audit(`${player.name} handed ${titleOf(record)} (${record.id}) over to ${heir.name}`)
    directory.update(record, ({ kind, name, ownerName, members, society }) => ({
      ownerId: heir.id,
      ownerName: heir.name,
      name: name === namedFor(ownerName) ? namedFor(heir.name) : name,
      members: [{ id: player.id, name: player.name, role: MEMBER_RANKS[kind][0]! }, ...without(members, heir)],
      ...(society && { society: { ...society, frozen } }),
    }))
  }
}
