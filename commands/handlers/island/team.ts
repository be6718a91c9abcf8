import { EDITABLE_PERMISSIONS, EDITABLE_ROLES, type IslandKind } from '../../../island/index.ts'
import * as arg from '../../arguments/index.ts'
import { type Command, command, optional, playerForm } from '../../core/declare.ts'
import { pageNumber } from '../help.ts'
import { isMuted } from '../talk.ts'
import { confirmation, inviter, listed, onTeam, tableWord } from './team-arguments.ts'

function invitationCommands(kind: IslandKind): Command[] {
  return [
    command(
      'invite',
      { aliases: ['add', 'zapros'] },
      playerForm([arg.personName('target')], (call) =>
        onTeam(kind, call, ({ invitations }, team) => invitations.invite(call.player, team, call.target)),
      ),
    ),
    command(
      'accept',
      { aliases: ['akceptuj', 'tak', 'yes'] },
      playerForm([optional(inviter(kind))], ({ player, target }, { skyblock: { teams } }) =>
        target === undefined ? teams.invitations.list(player, kind) : teams.invitations.accept(player, kind, target),
      ),
    ),
    command(
      'deny',
      { aliases: ['odrzuc', 'nie', 'no', 'decline'] },
      playerForm([inviter(kind)], ({ player, target }, { skyblock }) =>
        skyblock.teams.invitations.deny(player, kind, target),
      ),
    ),
  ]
}

/** The subcommands that `/island` and `/society` share. */
export function sharedCommands(kind: IslandKind): Command[] {
  const member = listed(kind, ({ members }) => members)
  const switchArgs = [
    tableWord('role', kind, EDITABLE_ROLES),
    tableWord('permission', kind, EDITABLE_PERMISSIONS),
    arg.choice('state', ['on', 'off']),
  ] as const
  return [
    ...invitationCommands(kind),
    command(
      'kick',
      { aliases: ['remove', 'wyrzuc'] },
      playerForm([member], (call) =>
        onTeam(kind, call, ({ members }, team) => members.kick(call.player, team, call.target)),
      ),
    ),
    command(
      'leave',
      { aliases: ['opusc', 'quit', 'exit'] },
      playerForm([confirmation], (call) =>
        onTeam(kind, call, ({ members }, team) => members.leave(call.player, team, !!call.confirm, kind)),
      ),
    ),
    ...(['promote', 'demote'] as const).map((step) =>
      command(
        step,
        {},
        playerForm([member], (call) =>
          onTeam(kind, call, ({ members }, team) => members.move(call.player, team, call.target, step)),
        ),
      ),
    ),
    command(
      'transfer',
      {},
      playerForm([member, confirmation], (call) =>
        onTeam(kind, call, ({ ownership }, team) => ownership.transfer(call.player, team, call.target, !!call.confirm)),
      ),
    ),
    command(
      'chat',
      {},
      playerForm([optional(arg.words('message'))], (call) =>
        call.message !== undefined && isMuted(call)
          ? undefined
          : onTeam(kind, call, ({ chat }, team) =>
              call.message === undefined ? chat.toggle(call.player, team) : chat.send(call.player, team, call.message),
            ),
      ),
    ),
    command(
      'permissions',
      {},
      playerForm([], (call) => onTeam(kind, call, (teams, team) => teams.openPermissions(call.player, team))),
      playerForm(switchArgs, (call) =>
        onTeam(kind, call, ({ permissions }, team) =>
          permissions.set(call.player, team, call.role, call.permission, call.state === 'on'),
        ),
      ),
    ),
  ]
}

export const teamCommands: readonly Command[] = [
  command(
    'team',
    { aliases: ['zespol'] },
    playerForm([], ({ player }, { skyblock }) => skyblock.teams.openMenu(player)),
  ),
  ...sharedCommands('player'),
  command(
    'trust',
    {},
    playerForm([arg.personName('target')], (call) =>
      onTeam('player', call, ({ outsiders }, team) => outsiders.trust(call.player, team, call.target)),
    ),
  ),
  command(
    'untrust',
    {},
    playerForm([listed('player', ({ trusted }) => trusted)], (call) =>
      onTeam('player', call, ({ outsiders }, team) => outsiders.untrust(call.player, team, call.target)),
    ),
  ),
  command(
    'ban',
    { aliases: ['zbanuj', 'block', 'blokuj'] },
    playerForm([arg.personName('target'), optional(arg.words('reason'))], (call) =>
      onTeam('player', call, ({ outsiders }, team) => outsiders.ban(call.player, team, call.target, call.reason)),
    ),
  ),
  command(
    'unban',
    { aliases: ['odbanuj', 'unblock', 'odblokuj'] },
    playerForm([listed('player', ({ bans }) => bans)], (call) =>
      onTeam('player', call, ({ outsiders }, team) => outsiders.unban(call.player, team, call.target)),
    ),
  ),
  command(
    'bans',
    {},
    playerForm([pageNumber], (call) =>
      onTeam('player', call, ({ outsiders }, team) => outsiders.listBans(call.player, team, call.page)),
    ),
  ),
  command(
    'delete',
    { aliases: ['del', 'usun'] },
    playerForm([confirmation], (call) =>
      onTeam('player', call, (teams, team) => teams.deleteIsland(call.player, team, !!call.confirm)),
    ),
  ),
]
