import type { Player } from '../../survival/index.ts'
import { MINUTE_MS } from '../../world/index.ts'
import { decide, type Listener, listenerOf, matters, tellBusy } from '../network.ts'
import { type IslandKind, type IslandRecord, isLive, type MemberRole, type Person, teamOf } from '../ports.ts'
import { isOnTeam, lists, MEMBER_RANKS } from '../protection/roles.ts'
import type { Found } from '../records/directory.ts'
import type { Skyblock } from '../skyblock.ts'
import { actOn, isNamed, manages, without } from './authority.ts'
import { type Invitation, InvitationStore } from './invitation-store.ts'
import { duration, onlineTeam, roleName, ROOTS, tell, titleOf } from './voice.ts'

const OTHER = { player: 'society', society: 'player' } as const

const newcomersRole = (kind: IslandKind): MemberRole => MEMBER_RANKS[kind].at(-1)!

const wordsFor = ({ kind, team, inviter, invitee }: Invitation) => ({
  kind,
  team,
  root: ROOTS[kind],
  inviter: inviter.name,
  name: invitee.name,
})

/** The way onto a team, for islands and societies alike. An invitation is known by the name of whoever sent it. */
export class Invitations {
  private readonly store: InvitationStore

  constructor(private readonly sky: Skyblock) {
    this.store = new InvitationStore(sky.realm)
    sky.ticked.on(() => this.expire())
    sky.joined.on((player) => this.remind(player))
    sky.directory.changed.on((before, after) => {
      if (isLive(after) && after.bans === before.bans) return
      this.store.take(
        ({ islandId, invitee }) => islandId === after.id && (!isLive(after) || lists(after.bans, invitee.id)),
      )
    })
  }

  waitingFor(player: Player, kind: IslandKind): readonly Invitation[] {
    return this.store.to(player.id, kind)
  }

  invite(player: Player, team: IslandRecord, name: string): void {
    const { realm } = this.sky
    actOn(this.sky, { player, team, need: 'manager', target: name }, (invitee, record) => {
      const { id: islandId, kind } = record
      const obstacle = this.obstacleTo(record, invitee)
      if (obstacle)
        return tell(player, 'bad', obstacle, record, { name: invitee.name, limit: this.sky.upgrades.teamSize(record) })
      const lasts = Math.round(realm.settings.teams.invitationMinutes * MINUTE_MS)
      const [inviter, expiresAt] = [{ id: player.id, name: player.name }, realm.clock.now() + lasts]
      const invitation = { islandId, kind, team: titleOf(record), inviter, invitee, expiresAt }
      if (!this.store.add(invitation)) return player.say('bad', 'invite-too-many')
      player.say('good', 'invite-sent', { ...wordsFor(invitation), time: duration(player, lasts) })
      const online = listenerOf(realm, invitee.id)
      if (online) this.present(online, invitation)
    })
  }

  list(player: Player, kind: IslandKind): void {
    const waiting = this.waitingFor(player, kind)
    if (waiting.length === 0 && this.waitingFor(player, OTHER[kind]).length > 0) return this.list(player, OTHER[kind])
    player.say('hint', waiting.length > 0 ? 'invite-list' : 'invite-list-empty')
    for (const invitation of waiting) {
      const [role, time] = [roleName(player, kind, newcomersRole(kind)), this.timeLeft(player, invitation)]
      player.say('plain', 'invite-list-entry', { ...wordsFor(invitation), role, time })
      this.offerAnswers(player, invitation)
    }
  }

  /** An invitation that cannot be taken up yet, for want of room or for another team, goes on waiting. */
  accept(player: Player, kind: IslandKind, inviter: string): void {
    const invitation = this.sentBy(player, kind, inviter)
    if (!invitation) return
    const needs = [matters.account(player), matters.record({ id: invitation.islandId })]
    decide(this.sky.realm, needs, () => this.takeUp(player, invitation, inviter), tellBusy(player))
  }

  private takeUp(player: Player, invitation: Invitation, inviter: string): void {
    const { directory } = this.sky
    const { kind } = invitation
    directory.findById(invitation.islandId, (found) => {
      if (!this.sky.isOnline(player) || this.sentBy(player, kind, inviter) !== invitation) return
      const record = this.stillOffering(player, invitation, found)
      if (!record || !this.isFree(player, kind)) return
      if (this.isFull(record)) tell(player, 'bad', 'team-full', record, { limit: this.sky.upgrades.teamSize(record) })
      else this.admit(player, record)
    })
  }

  deny(player: Player, kind: IslandKind, inviter: string): void {
    const invitation = this.sentBy(player, kind, inviter)
    if (!invitation) return
    this.store.take((each) => each === invitation)
    player.say('good', 'invite-denied', wordsFor(invitation))
    listenerOf(this.sky.realm, invitation.inviter.id)?.say('hint', 'invite-was-denied', { name: player.name })
  }

  private isFull(record: IslandRecord): boolean {
    return teamOf(record).length >= this.sky.upgrades.teamSize(record)
  }

  /** An invitation whose sender has lost the right does not stand in the way of another. */
  private obstacleTo(record: IslandRecord, { id }: Person): string | undefined {
    if (isOnTeam(record, id)) return 'invite-already-member'
    if (lists(record.bans, id)) return 'team-target-banned'
    const earlier = this.store.to(id, record.kind).find(({ islandId }) => islandId === record.id)
    if (earlier && manages(record, earlier.inviter.id)) return 'invite-already-sent'
    return this.isFull(record) ? 'team-full' : undefined
  }

  /** The latest one. If there is none, the player is told, or shown one of the other kind that they may have meant. */
  private sentBy(player: Player, kind: IslandKind, name: string): Invitation | undefined {
    const latest = (of: IslandKind) => this.waitingFor(player, of).findLast(({ inviter }) => isNamed(name)(inviter))
    const invitation = latest(kind)
    if (invitation) return invitation
    const other = latest(OTHER[kind])
    if (other) this.present(player, other)
    else player.say('bad', 'invite-none-from', { name })
    return undefined
  }

  private stillOffering(player: Player, invitation: Invitation, found: Found): IslandRecord | undefined {
    if (found === 'unreadable') return void player.say('bad', 'island-unreadable')
    if (found === 'none' || !isLive(found)) player.say('bad', 'access-gone')
    else if (found.society?.frozen) return void player.say('bad', 'society-is-frozen')
    else if (lists(found.bans, player.id)) player.say('bad', 'access-banned')
    else if (!manages(found, invitation.inviter.id)) player.say('bad', 'invite-void', wordsFor(invitation))
    else return found
    this.store.take((each) => each === invitation)
    return undefined
  }

  /** Whether the player is on no team of that kind. If they are, they are told what to do first. */
  private isFree(player: Player, kind: IslandKind): boolean {
    const own = this.sky.directory.of(player.id, kind)
    if (own === 'unreadable') player.say('bad', 'invite-own-unreadable', { kind })
    else if (own !== 'none') tell(player, 'bad', own.ownerId === player.id ? 'invite-owns' : 'invite-belongs', own)
    return own === 'none'
  }

  private admit(player: Player, team: IslandRecord): void {
    const { id, name } = player
    const role = newcomersRole(team.kind)
    this.store.take(({ islandId, invitee }) => islandId === team.id && invitee.id === id)
    const record = this.sky.directory.update(team, ({ members, trusted }) => ({
      members: [...members, { id, name, role }],
      trusted: without(trusted, player),
    }))
    const home = record.society ? '/society island' : '/island home'
    tell(player, 'good', 'invite-accepted', record, { role: roleName(player, record.kind, role) })
    player.say('hint', 'invite-accepted-hint', { command: home }, home)
    for (const mate of onlineTeam(this.sky.realm, record, player)) tell(mate, 'good', 'team-joined', record, { name })
  }

  private present(player: Listener, invitation: Invitation): void {
    player.say('good', 'invite-received', wordsFor(invitation))
    player.say('hint', 'invite-expires', { time: this.timeLeft(player, invitation) })
    this.offerAnswers(player, invitation)
  }

  private offerAnswers(player: Listener, { kind, inviter }: Invitation): void {
    const [accept, deny] = [`${ROOTS[kind]} accept ${inviter.name}`, `${ROOTS[kind]} deny ${inviter.name}`]
    player.say('good', 'invite-click-accept', { command: accept }, accept)
    player.say('bad', 'invite-click-deny', { command: deny }, deny)
  }

  private timeLeft(player: Listener, { expiresAt }: Invitation): string {
    return duration(player, expiresAt - this.sky.realm.clock.now())
  }

  private remind(player: Player): void {
    for (const kind of ['player', 'society'] as const) {
      for (const invitation of this.waitingFor(player, kind)) this.present(player, invitation)
    }
  }

  private expire(): void {
    const { realm } = this.sky
    for (const invitation of this.store.takeExpired()) {
      realm.onlinePlayer(invitation.invitee.id)?.say('plain', 'invite-expired', wordsFor(invitation))
      realm.onlinePlayer(invitation.inviter.id)?.say('plain', 'invite-sent-expired', wordsFor(invitation))
    }
  }
}
