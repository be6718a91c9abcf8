import type { Player } from '../../survival/index.ts'
import { listenerOf } from '../network.ts'
import { type IslandKind, type IslandRecord, type MemberRole, type Person, teamOf } from '../ports.ts'
import { MEMBER_RANKS, outranks, roleOf } from '../protection/roles.ts'
import type { Skyblock } from '../skyblock.ts'
import { actOn, authorised, isAbove, type Target, without } from './authority.ts'
import { onlineTeam, roleName, ROOTS, tell } from './voice.ts'

export const ON_THE_TEAM = { list: teamOf, otherwise: 'team-not-member' }

export type Step = 'promote' | 'demote'

/** The role that a step by the player would give a member below them. Nobody raises another to their own role. */
export function roleAfter(
  record: IslandRecord,
  playerId: string,
  memberId: string,
  step: Step,
): MemberRole | undefined {
  const ranks = MEMBER_RANKS[record.kind]
  const at = ranks.findIndex((role) => role === roleOf(record, memberId))
  const role = at < 0 ? undefined : ranks[step === 'promote' ? at - 1 : at + 1]
  return role && outranks(record.kind, roleOf(record, playerId), role) ? role : undefined
}

/** Changing members' roles, and the ways off a team. */
export class Members {
  /** The id of the team that each player was last asked about leaving. */
  private readonly askedToLeave = new WeakMap<Player, string>()

  constructor(private readonly sky: Skyblock) {}

  kick(player: Player, team: IslandRecord, target: Target): void {
    const { realm } = this.sky
    this.onLower(player, team, target, (member, record) => {
      const names = { name: member.name, by: player.name }
      tell(listenerOf(realm, member.id), 'bad', 'team-you-were-kicked', record)
      tell(player, 'good', 'team-kicked', record, names)
      for (const mate of onlineTeam(realm, record, player, member)) tell(mate, 'hint', 'team-was-kicked', record, names)
      this.drop(record, member)
    })
  }

  move(player: Player, team: IslandRecord, target: Target, step: Step): void {
    const { realm, directory } = this.sky
    this.onLower(player, team, target, ({ id, name }, record) => {
      const role = roleAfter(record, player.id, id, step)
      if (!role) return tell(player, 'bad', `team-cannot-${step}`, record, { name })
      directory.update(record, ({ members }) => ({
        members: members.map((each) => (each.id === id ? { ...each, role } : each)),
      }))
      for (const mate of onlineTeam(realm, record)) {
        const key = mate.id === id ? 'team-your-role' : 'team-new-role'
        tell(mate, 'good', key, record, { name, role: roleName(mate, record.kind, role) })
      }
    })
  }

  /**
   * A confirmation needs no question first, and has no time limit. But `/island leave` means another team on a society's
   * island, so one that follows a question about another team is asked again, as is one whose command was not that team's.
   */
  leave(player: Player, team: IslandRecord, confirmed: boolean, meant: IslandKind): void {
    const record = authorised(this.sky, player, team, 'member')
    if (!record) return
    if (record.ownerId === player.id) return tell(player, 'bad', 'leave-owner', record)
    const unasked = meant === record.kind ? record.id : undefined
    if (!confirmed || (this.askedToLeave.get(player) ?? unasked) !== record.id) return this.askToLeave(player, record)
    this.askedToLeave.delete(player)
    tell(player, 'good', 'leave-done', record)
    for (const mate of onlineTeam(this.sky.realm, record, player)) {
      tell(mate, 'hint', 'team-left', record, { name: player.name })
    }
    this.drop(record, player)
  }

  private askToLeave(player: Player, record: IslandRecord): void {
    const command = `${ROOTS[record.kind]} leave confirm`
    this.askedToLeave.set(player, record.id)
    tell(player, 'hint', 'leave-question', record)
    tell(player, 'bad', 'leave-warning', record)
    player.say('hint', 'team-confirm', { command }, command)
  }

  private drop(record: IslandRecord, member: Person): void {
    this.sky.directory.update(record, ({ members }) => ({ members: without(members, member) }))
  }

  private onLower(player: Player, team: IslandRecord, target: Target, then: Parameters<typeof actOn>[2]): void {
    actOn(this.sky, { player, team, target, need: 'manager', among: ON_THE_TEAM }, (member, record) => {
      if (isAbove(record, player.id, member.id)) then(member, record)
      else player.say('bad', 'team-not-lower', { name: member.name })
    })
  }
}
