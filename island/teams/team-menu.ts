import {
  backButton,
  type Button,
  type Buttons,
  closing,
  frame,
  type Icon,
  openMenu,
  pagedMenu,
  type Player,
} from '../../survival/index.ts'
import { listenerOf } from '../network.ts'
import { type IslandRecord, type Person, teamOf } from '../ports.ts'
import { isOnTeam, ROLES, roleOf } from '../protection/roles.ts'
import type { Skyblock } from '../skyblock.ts'
import { authorised, isAbove, manages, teamNow } from './authority.ts'
import { roleAfter, type Step } from './members.ts'
import { about, roleName, titleOf } from './voice.ts'

const SLOTS = { summary: 4, chat: 47, way: 49, permissions: 51 }

/** One player's view of a team: its people, and for each one below them a window of what can be done. */
export class TeamMenu {
  constructor(
    private readonly sky: Skyblock,
    private readonly player: Player,
    private readonly team: IslandRecord,
  ) {}

  open(): void {
    const { sky, player, team } = this
    if (!authorised(sky, player, team, 'member')) return
    const menu = pagedMenu(player, {
      title: player.translate('team-menu-title', about(this.record)),
      stillAllowed: () => teamNow(sky, player.id, team) !== undefined,
      entries: () => this.entries(),
      empty: this.summary(),
      extras: () => this.extras(),
    })
    openMenu(player, menu)
  }

  private get record(): IslandRecord {
    return this.sky.directory.byId(this.team.id) ?? this.team
  }

  private entries(): Button[] {
    const { record } = this
    const rank = ({ id }: Person) => ROLES[record.kind].indexOf(roleOf(record, id))
    const people = [...teamOf(record), ...record.trusted].sort((a, b) => rank(a) - rank(b))
    return people.map((person) => {
      if (!this.reaches(person)) return { icon: this.headOf(person) }
      const hint = this.player.translate('team-menu-manage')
      return { icon: { ...this.headOf(person), hint }, press: () => this.openPerson(person) }
    })
  }

  private reaches({ id }: Person): boolean {
    const { record, player } = this
    const listed = roleOf(record, id) !== 'visitor'
    return (
      listed && !!teamNow(this.sky, player.id, record) && manages(record, player.id) && isAbove(record, player.id, id)
    )
  }

  private headOf({ id, name }: Person): Icon {
    const { record, player } = this
    const online = listenerOf(this.sky.realm, id)
    const lore = [
      player.translate('team-menu-role', { role: roleName(player, record.kind, roleOf(record, id)) }),
      player.translate(online ? 'team-menu-online' : 'team-menu-offline'),
    ]
    const owner = { id, name: online?.name ?? name }
    return { item: 'player_head', name: owner.name, lore, owner }
  }

  private summary(): Icon {
    const { record, player } = this
    const places = { count: teamOf(record).length, limit: this.sky.upgrades.teamSize(record) }
    const lore = [
      player.translate('team-places', places),
      player.translate(record.society?.frozen ? 'society-is-frozen' : 'team-menu-how-to-invite', about(record)),
    ]
    return { item: 'book', name: titleOf(record), lore }
  }

  private extras(): Buttons {
    const { sky, record, player } = this
    const { chat, permissions } = sky.teams
    const chatting = chat.isOn(player, record)
    const editing = () => permissions.open(player, record, () => this.open())
    const sail = closing(player, () => sky.societies.goToIsland(player))
    return {
      ...frame(player, 6),
      [SLOTS.summary]: { icon: this.summary() },
      [SLOTS.chat]: {
        icon: {
          item: 'writable_book',
          name: player.translate('team-menu-chat', about(record)),
          glows: chatting,
          hint: player.translate(chatting ? 'permissions-click-off' : 'permissions-click-on'),
        },
        press: () => chat.toggle(player, record),
      },
      [SLOTS.way]: record.society
        ? this.button('grass_block', 'society-menu-island', sail)
        : backButton(player, () => sky.settings.openMain(player)),
      ...(record.ownerId === player.id && {
        [SLOTS.permissions]: this.button('comparator', 'team-menu-permissions', editing),
      }),
    }
  }

  private openPerson(person: Person): void {
    const { player } = this
    if (!this.reaches(person)) return
    openMenu(player, {
      title: person.name,
      rows: 1,
      stillAllowed: () => this.reaches(person),
      buttons: () => ({
        0: { icon: this.headOf(person) },
        2: this.stepButton(person, 'promote', 'lime_dye'),
        3: this.stepButton(person, 'demote', 'orange_dye'),
        5: this.removeButton(person),
        8: backButton(player, () => this.open()),
      }),
    })
  }

  private stepButton(person: Person, step: Step, item: string): Button | undefined {
    const { record, player } = this
    const role = roleAfter(record, player.id, person.id, step)
    if (!role) return undefined
    const name = player.translate(`team-menu-${step}`, { role: roleName(player, record.kind, role) })
    return { icon: { item, name }, press: () => this.sky.teams.members.move(player, record, person, step) }
  }

  private removeButton(person: Person): Button {
    const { record, player } = this
    const { members, outsiders } = this.sky.teams
    const isMember = isOnTeam(record, person.id)
    return this.button('barrier', isMember ? 'team-menu-kick' : 'team-menu-untrust', () => {
      if (isMember) members.kick(player, record, person)
      else outsiders.untrust(player, record, person)
      this.open()
    })
  }

  private button(item: string, key: string, press: () => void): Button {
    return { icon: { item, name: this.player.translate(key) }, press }
  }
}
