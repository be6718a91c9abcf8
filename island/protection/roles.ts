import type { IslandKind, IslandRecord, MemberRole, Role } from '../ports.ts'

/** For each permission: the lowest role that has it by default on a player's island, and on a society's. */
const DEFAULTS = {
  place: ['trusted', 'member'],
  break: ['trusted', 'member'],
  interact: ['trusted', 'recruit'],
  containers: ['trusted', 'member'],
  redstone: ['trusted', 'member'],
  useMinions: ['member', 'member'],
  placeMinions: ['moderator', 'officer'],
  animals: ['trusted', 'officer'],
  fly: ['member', 'officer'],
  /** Public warps need no permission. */
  useWarps: ['trusted', 'recruit'],
  manageWarps: ['moderator', 'officer'],
  settings: ['coOwner', 'owner'],
  bankDeposit: ['member', 'officer'],
  bankWithdraw: ['coOwner', 'owner'],
  /** Invite, kick and ban, of lower roles only. */
  manageTeam: ['moderator', 'officer'],
  hit: ['visitor', 'recruit'],
  items: ['visitor', 'recruit'],
  trade: ['visitor', 'recruit'],
} as const satisfies Record<string, readonly [Role, Role]>

export type Permission = keyof typeof DEFAULTS

const ALL = Object.keys(DEFAULTS) as Permission[]

/** What the owner can change. A society keeps the defaults of the last four. */
export const EDITABLE: Readonly<Record<IslandKind, readonly Permission[]>> = { player: ALL, society: ALL.slice(0, -4) }

/** The roles of members, the highest first. */
export const MEMBER_RANKS: Readonly<Record<IslandKind, readonly MemberRole[]>> = {
  player: ['coOwner', 'moderator', 'member'],
  society: ['officer', 'member', 'recruit'],
}

/** Every role, the highest first. */
export const ROLES: Readonly<Record<IslandKind, readonly Role[]>> = {
  player: ['owner', ...MEMBER_RANKS.player, 'trusted', 'visitor'],
  society: ['owner', ...MEMBER_RANKS.society, 'visitor'],
}

export function roleOf({ ownerId, members, trusted }: IslandRecord, playerId: string): Role {
  if (playerId === ownerId) return 'owner'
  return members.find(({ id }) => id === playerId)?.role ?? (lists(trusted, playerId) ? 'trusted' : 'visitor')
}

export const lists = (people: readonly { id: string }[], playerId: string): boolean =>
  people.some(({ id }) => id === playerId)

/** The owner or a member. */
export const isOnTeam = ({ ownerId, members }: IslandRecord, playerId: string): boolean =>
  playerId === ownerId || lists(members, playerId)

export const outranks = (kind: IslandKind, role: Role, other: Role): boolean =>
  ROLES[kind].indexOf(role) < ROLES[kind].indexOf(other)

export const grantedByDefault = (kind: IslandKind, role: Role, permission: Permission): boolean =>
  !outranks(kind, DEFAULTS[permission][kind === 'player' ? 0 : 1], role)

/** What the table says, whether or not the society is frozen. */
export const isGranted = ({ kind, permissions }: IslandRecord, role: Role, permission: Permission): boolean =>
  role === 'owner' || (permissions[`${role}.${permission}`] ?? grantedByDefault(kind, role, permission))

/** In a frozen society nobody has any permission, not even its leader. */
export const can = (record: IslandRecord, playerId: string, permission: Permission): boolean =>
  !record.society?.frozen && isGranted(record, roleOf(record, playerId), permission)

/** The message that names a role. */
export const roleKey = (kind: IslandKind, role: Role): string =>
  kind === 'society' && role === 'owner' ? 'role-leader' : `role-${role}`
