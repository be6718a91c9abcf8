import { backButton, type Button, type Buttons, MENU_WIDTH, openMenu, type Player } from '../../survival/index.ts'
import type { IslandKind, IslandRecord, Role } from '../ports.ts'
import { EDITABLE, grantedByDefault, isGranted, MEMBER_RANKS, type Permission, ROLES } from '../protection/roles.ts'
import type { Skyblock } from '../skyblock.ts'
import { authorised, teamNow } from './authority.ts'
import { about, roleName, tell } from './voice.ts'

/** The owner has everything, and no visitor gets onto a society's island. */
export const EDITABLE_ROLES: Readonly<Record<IslandKind, readonly Role[]>> = {
  player: ROLES.player.slice(1),
  society: MEMBER_RANKS.society,
}

/** These are for `/island` commands, which act on one's own island, so they would do nothing for an outsider. */
const TEAM_ONLY: readonly Permission[] = ['settings', 'manageTeam', 'manageWarps', 'bankDeposit', 'bankWithdraw']
const applies = (role: Role, permission: Permission) =>
  !(['trusted', 'visitor'].includes(role) && TEAM_ONLY.includes(permission))

const ROLE_ICONS: Readonly<Record<Role, string>> = {
  owner: 'netherite_helmet',
  coOwner: 'diamond_helmet',
  moderator: 'golden_helmet',
  officer: 'golden_helmet',
  member: 'iron_helmet',
  recruit: 'leather_helmet',
  trusted: 'chainmail_helmet',
  visitor: 'leather_helmet',
}

const [FIRST_SWITCH, BACK] = [2 * MENU_WIDTH, 40]

/** The owner's editor of what each role may do. Nothing can be edited in a frozen society. */
export class Permissions {
  constructor(private readonly sky: Skyblock) {}

  set(player: Player, team: IslandRecord, role: Role, permission: Permission, granted: boolean): void {
    const record = this.editable(player, team)
    if (!record) return
    const { kind } = record
    const names = { role: roleName(player, kind, role), permission: player.translate(`permission-${permission}`) }
    if (!EDITABLE_ROLES[kind].includes(role)) return tell(player, 'bad', 'permissions-no-role', record, names)
    if (!EDITABLE[kind].includes(permission)) return tell(player, 'bad', 'permissions-fixed', record, names)
    if (!applies(role, permission)) return player.say('bad', 'permissions-team-only', names)
    const key = `${role}.${permission}`
    const others = Object.fromEntries(Object.entries(record.permissions).filter(([each]) => each !== key))
    const isDefault = granted === grantedByDefault(kind, role, permission)
    this.sky.directory.update(record, () => ({ permissions: isDefault ? others : { ...others, [key]: granted } }))
    player.say('good', 'permissions-set', { ...names, state: stateOf(player, granted) })
  }

  /** The roles are tabs in the top row, over a switch for each permission. */
  open(player: Player, team: IslandRecord, back: () => void): void {
    const opened = this.editable(player, team)
    if (!opened) return
    let chosen: Role = 'member'
    const current = () => teamNow(this.sky, player.id, team)
    openMenu(player, {
      title: player.translate('permissions-title', about(opened)),
      rows: 5,
      stillAllowed: () => current()?.ownerId === player.id && !current()?.society?.frozen,
      buttons: () => ({
        ...tabs(player, opened.kind, chosen, (role) => (chosen = role)),
        ...this.switches(player, current() ?? opened, chosen),
        [BACK]: backButton(player, back),
      }),
    })
  }

  private editable(player: Player, team: IslandRecord): IslandRecord | undefined {
    const record = authorised(this.sky, player, team, 'owner')
    if (!record?.society?.frozen) return record
    player.say('bad', 'society-is-frozen')
    return undefined
  }

  private switches(player: Player, record: IslandRecord, role: Role): Buttons {
    const switchFor = (permission: Permission): Button => {
      const granted = isGranted(record, role, permission)
      const lineFor = (each: Role) =>
        player.translate(each === role ? 'permissions-line-chosen' : 'permissions-line', {
          role: roleName(player, record.kind, each),
          state: stateOf(player, isGranted(record, each, permission)),
        })
      return {
        icon: {
          item: granted ? 'lime_dye' : 'gray_dye',
          name: player.translate(`permission-${permission}`),
          lore: EDITABLE_ROLES[record.kind].map(lineFor),
          hint: player.translate(granted ? 'permissions-click-off' : 'permissions-click-on'),
        },
        press: () => this.set(player, record, role, permission, !granted),
      }
    }
    return Object.fromEntries(
      EDITABLE[record.kind].map((each, index) => [
        FIRST_SWITCH + index,
        applies(role, each) ? switchFor(each) : undefined,
      ]),
    )
  }
}

const stateOf = (reader: Player, granted: boolean) => reader.translate(granted ? 'permissions-yes' : 'permissions-no')

function tabs(player: Player, kind: IslandKind, chosen: Role, choose: (role: Role) => void): Buttons {
  const roles = EDITABLE_ROLES[kind]
  const tab = (role: Role): Button => ({
    icon: {
      item: ROLE_ICONS[role],
      name: roleName(player, kind, role),
      glows: role === chosen,
      hint: player.translate(role === chosen ? 'permissions-tab-chosen' : 'permissions-tab'),
    },
    press: () => choose(role),
  })
  return Object.fromEntries(roles.map((role, index) => [(MENU_WIDTH - roles.length) / 2 + index, tab(role)]))
}
