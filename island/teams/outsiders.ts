import type { Player } from '../../survival/index.ts'
import { type Listener, listenerOf } from '../network.ts'
import type { IslandRecord, Person } from '../ports.ts'
import { denialOf } from '../protection/access.ts'
import { isOnTeam, lists } from '../protection/roles.ts'
import type { Skyblock } from '../skyblock.ts'
import { tidied } from '../talk/text.ts'
import { actOn, authorised, isAbove, type Target, without } from './authority.ts'
import { dayOf, onlineTeam, showPage, tell } from './voice.ts'

/** In characters. */
const MAX_REASON = 100

const TRUSTED = { list: ({ trusted }: IslandRecord) => trusted, otherwise: 'trust-not-trusted' }
const BANNED = { list: ({ bans }: IslandRecord) => bans, otherwise: 'ban-not-banned' }

/** Whom a player's island trusts and bans. A society has neither list, and its members are told what to use instead. */
export class Outsiders {
  constructor(private readonly sky: Skyblock) {}

  trust(player: Player, team: IslandRecord, name: string): void {
    const { realm, directory } = this.sky
    if (team.society) return player.say('bad', 'society-has-no-trust')
    actOn(this.sky, { player, team, need: 'manager', target: name }, (guest, record) => {
      const names = { name: guest.name }
      if (isOnTeam(record, guest.id)) return tell(player, 'bad', 'invite-already-member', record, names)
      if (lists(record.bans, guest.id)) return player.say('bad', 'team-target-banned', names)
      if (lists(record.trusted, guest.id)) return player.say('bad', 'trust-already', names)
      if (!this.hasRoom(player, record.trusted)) return
      directory.update(record, ({ trusted }) => ({ trusted: [...trusted, guest] }))
      player.say('good', 'trust-done', names)
      if (denialOf(record, guest.id)) player.say('hint', 'trust-kept-out', { ...names, access: record.access })
      tell(listenerOf(realm, guest.id), 'good', 'trust-yours', record)
    })
  }

  untrust(player: Player, team: IslandRecord, target: Target): void {
    const { realm, directory } = this.sky
    if (team.society) return player.say('bad', 'society-has-no-trust')
    actOn(this.sky, { player, team, need: 'manager', target, among: TRUSTED }, (guest, record) => {
      directory.update(record, ({ trusted }) => ({ trusted: without(trusted, guest) }))
      player.say('good', 'untrust-done', { name: guest.name })
      tell(listenerOf(realm, guest.id), 'hint', 'untrust-yours', record)
    })
  }

  ban(player: Player, team: IslandRecord, name: string, typed?: string): void {
    const reason = tidied(typed ?? '') || undefined
    if (team.society) return player.say('bad', 'society-has-no-bans')
    if (reason && [...reason].length > MAX_REASON) return player.say('bad', 'ban-long-reason', { limit: MAX_REASON })
    actOn(this.sky, { player, team, need: 'manager', target: name }, (person, record) => {
      const names = { name: person.name }
      if (person.id === record.ownerId) player.say('bad', 'ban-owner')
      else if (!isAbove(record, player.id, person.id)) player.say('bad', 'team-not-lower', names)
      else if (lists(record.bans, person.id)) player.say('bad', 'ban-already', names)
      else if (this.hasRoom(player, record.bans)) this.shutOut(player, record, person, reason)
    })
  }

  unban(player: Player, team: IslandRecord, name: string): void {
    const { realm, directory } = this.sky
    if (team.society) return player.say('bad', 'society-has-no-bans')
    actOn(this.sky, { player, team, need: 'manager', target: name, among: BANNED }, (person, record) => {
      directory.update(record, ({ bans }) => ({ bans: without(bans, person) }))
      player.say('good', 'unban-done', { name: person.name })
      const online = listenerOf(realm, person.id)
      tell(online, 'good', 'unban-yours', record)
      online?.say('plain', 'unban-hint')
    })
  }

  /** The latest first. */
  listBans(player: Player, team: IslandRecord, page: number): void {
    if (team.society) return player.say('bad', 'society-has-no-bans')
    const record = authorised(this.sky, player, team, 'member')
    if (!record) return
    if (record.bans.length === 0) return player.say('hint', 'ban-list-empty')
    const show = ({ name, at, reason }: IslandRecord['bans'][number]) =>
      player.say('plain', 'ban-list-entry', { name, day: dayOf(at), reason: reasonFor(player, reason) })
    showPage(player, { title: 'ban-list', entries: record.bans.toReversed(), command: '/island bans', show }, page)
  }

  private hasRoom(player: Player, list: readonly Person[]): boolean {
    const limit = this.sky.realm.settings.teams.listLimit
    if (list.length >= limit) player.say('bad', 'team-list-full', { limit })
    return list.length < limit
  }

  private shutOut(player: Player, record: IslandRecord, person: Person, reason: string | undefined): void {
    const { realm, directory } = this.sky
    const online = listenerOf(realm, person.id)
    const worldNow = () => realm.onlinePlayer(person.id)?.world
    const stoodIn = worldNow()
    directory.update(record, ({ members, trusted, whitelist, bans }) => ({
      members: without(members, person),
      trusted: without(trusted, person),
      whitelist: without(whitelist, person),
      bans: [...bans, { ...person, ...(reason && { reason }), at: realm.clock.now() }],
    }))
    player.say('good', 'ban-done', { name: person.name, reason: reasonFor(player, reason) })
    const wasMember = isOnTeam(record, person.id)
    if (wasMember) {
      player.say('hint', 'ban-left-team')
      for (const mate of onlineTeam(realm, record, player, person)) {
        tell(mate, 'hint', 'team-was-kicked', record, { name: person.name, by: player.name })
      }
    }
    // Travel has told whoever it moved. A stranger elsewhere hears nothing, so a ban is no way to send them text.
    const moved = worldNow() !== stoodIn
    if (!online || !(moved || wasMember || lists(record.trusted, person.id))) return
    if (!moved) tell(online, 'bad', 'evicted-banned', record)
    online.say('plain', 'ban-reason', { reason: reasonFor(online, reason) })
  }
}

const reasonFor = (reader: Listener, reason: string | undefined) => reason ?? reader.translate('ban-no-reason')
