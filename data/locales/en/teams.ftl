team-minutes = { $minutes ->
    [one] { $minutes } minute
   *[other] { $minutes } minutes
    }
team-seconds = { $seconds ->
    [one] { $seconds } second
   *[other] { $seconds } seconds
    }
team-not-yours =
    { $kind ->
       *[player] You are no longer on this island's team.
        [society] You are no longer in this society.
    }
team-owner-only =
    { $kind ->
       *[player] Only the island's owner can do that.
        [society] Only the society's leader can do that.
    }
team-not-yourself = You cannot do that to yourself.
team-unknown-player = Nobody named { $name } has played here.
team-not-member =
    { $kind ->
       *[player] { $name } is not on the island's team.
        [society] { $name } is not in the society.
    }
team-not-lower = { $name }'s role is not below yours.
team-target-banned = { $name } is banned from this island. First use /island unban { $name }.
team-full =
    { $kind ->
       *[player] The team is full (limit: { $limit }).
        [society] The society is full (limit: { $limit }).
    }
team-list-full = That list is full (limit: { $limit }). Take someone off it first.
team-confirm = Type { $command } to confirm.
team-places = Members: { $count }/{ $limit }

invite-sent = You have invited { $name }. The invitation expires in { $time }.
invite-received =
    { $kind ->
       *[player] { $inviter } invites you to the team of { $team }.
        [society] { $inviter } invites you to the society { $team }.
    }
invite-expires = The invitation expires in { $time }!
invite-click-accept = { "[" }Accept] { $command }
invite-click-deny = { "[" }Deny] { $command }
invite-already-member =
    { $kind ->
       *[player] { $name } is already on the island's team.
        [society] { $name } is already in the society.
    }
invite-already-sent = { $name } already has an invitation to { $team }.
invite-too-many = Too many invitations are waiting. Try again when some have expired.
invite-list = Your invitations:
invite-list-empty = You have no invitations.
invite-list-entry = { $team }, from { $inviter }. Role: { $role }. Expires in { $time }.
invite-none-from = You have no invitation from { $name }.
invite-void = The invitation no longer holds, because { $inviter } has lost the right to invite.
invite-owns =
    { $kind ->
       *[player] You have an island of your own. First delete it (/island delete), or hand it over (/island transfer) and leave.
        [society] You lead a society. First disband it (/society disband), or hand it over (/society transfer) and leave.
    }
invite-belongs =
    { $kind ->
       *[player] You are already on an island's team. First use /island leave.
        [society] You are already in a society. First use /society leave.
    }
invite-own-unreadable =
    { $kind ->
       *[player] Your island's data could not be read, so you cannot join another. Ask an administrator.
        [society] Your society's data could not be read, so you cannot join another. Ask an administrator.
    }
invite-accepted =
    { $kind ->
       *[player] You have joined the team of { $team }. Your role: { $role }.
        [society] You have joined the society { $team }. Your rank: { $role }.
    }
invite-accepted-hint = Use { $command } to go to the island.
invite-denied = You have denied the invitation from { $inviter }.
invite-was-denied = { $name } has denied your invitation.
invite-expired = The invitation from { $inviter } has expired.
invite-sent-expired = Your invitation to { $name } has expired.

team-joined =
    { $kind ->
       *[player] { $name } has joined the island's team.
        [society] { $name } has joined the society.
    }
team-left =
    { $kind ->
       *[player] { $name } has left the island's team.
        [society] { $name } has left the society.
    }
team-kicked =
    { $kind ->
       *[player] You have kicked { $name } from the island's team.
        [society] You have kicked { $name } from the society.
    }
team-was-kicked =
    { $kind ->
       *[player] { $by } has removed { $name } from the island's team.
        [society] { $by } has removed { $name } from the society.
    }
team-you-were-kicked =
    { $kind ->
       *[player] You have been kicked from the team of { $owner }'s island
        [society] You have been kicked from the society { $team }
    }
team-new-role = { $name }'s role in { $team } is now: { $role }.
team-your-role = Your role in { $team } is now: { $role }.
team-cannot-promote = You cannot promote { $name } further: the new role must be below yours.
team-cannot-demote = { $name } already has the lowest role. To remove them, use { $root } kick { $name }.

leave-owner =
    { $kind ->
       *[player] The owner cannot leave the island, only delete it (/island delete) or hand it over (/island transfer).
        [society] The leader cannot leave the society, only disband it (/society disband) or hand it over (/society transfer).
    }
leave-question =
    { $kind ->
       *[player] Do you really want to leave the team of { $team }?
        [society] Do you really want to leave the society { $team }?
    }
leave-warning = You will lose your rights on its island, and can come back only by invitation!
leave-done =
    { $kind ->
       *[player] You have left the team of { $team }.
        [society] You have left the society { $team }.
    }

transfer-question =
    { $kind ->
       *[player] Do you really want to hand the island { $team } over to { $name }?
        [society] Do you really want to hand the society { $team } over to { $name }?
    }
transfer-warning = You cannot undo this yourself! Your role will be: { $role }.
transfer-freezes = { $name } is not a VIP, so the society will be frozen!
transfer-expired = The request to hand it over has expired.
transfer-unasked = There is nothing to confirm. First use { $root } transfer <player>.
transfer-done =
    { $kind ->
       *[player] { $name } now owns the island.
        [society] { $name } now leads the society.
    }

delete-question =
    { $kind ->
       *[player] Do you really want to delete your island?
        [society] Do you really want to disband { $team } and delete its island?
    }
delete-warning = This cannot be undone!
delete-bank = All that is in the island's bank will be lost too: { $balance }.
delete-expired =
    { $kind ->
       *[player] The request to delete the island has expired.
        [society] The request to disband the society has expired.
    }
delete-unasked =
    { $kind ->
       *[player] There is nothing to confirm. First use /island delete.
        [society] There is nothing to confirm. First use /society disband.
    }
delete-done =
    { $kind ->
       *[player] Your island is being deleted...
        [society] The society { $team } has been disbanded.
    }
delete-told =
    { $kind ->
       *[player] { $owner } has deleted your team's island. Use /island create to make your own.
        [society] { $owner } has disbanded the society { $team }.
    }

trust-done = { $name } is now trusted on this island.
trust-yours = You are now trusted on { $owner }'s island.
trust-already = { $name } is already trusted.
trust-not-trusted = { $name } is not trusted on this island.
trust-kept-out =
    { $access ->
        [whitelist] { $name } is not on the whitelist, so cannot come in. Use /island whitelist add { $name }.
       *[private] The island is private, so { $name } cannot come in. Change that with /island access.
    }
untrust-done = { $name } is no longer trusted on this island.
untrust-yours = You are no longer trusted on { $owner }'s island.

ban-done = You have banned { $name }. Reason: { $reason }
ban-reason = Reason: { $reason }
ban-no-reason = No reason given
ban-long-reason = The reason is too long (character limit: { $limit }).
ban-left-team = The player has also been removed from the island's team.
ban-owner = The island's owner cannot be banned.
ban-already = { $name } is already banned.
ban-not-banned = { $name } is not banned from this island.
ban-list = Bans: { $count } (page { $page } of { $pages })
ban-list-empty = Nobody is banned from this island.
ban-list-entry = { $name } ({ $day }): { $reason }
unban-done = You have lifted { $name }'s ban.
unban-yours = Your ban from { $owner }'s island has been lifted.
unban-hint = You can now visit that island again.

team-chat-line =
    { $kind ->
       *[player] { "[" }Team] { $name }: { $message }
        [society] { "[" }Society] { $name }: { $message }
    }
team-chat-on =
    { $kind ->
       *[player] Your chat now goes only to your team. Use /island chat to turn that off.
        [society] Your chat now goes only to your society. Use /society chat to turn that off.
    }
team-chat-off = Your chat goes to everyone again.

team-menu-title =
    { $kind ->
       *[player] Island Team
        [society] Society { $team }
    }
team-menu-role = Role: { $role }
team-menu-online = Online
team-menu-offline = Offline
team-menu-manage = Click to manage
team-menu-how-to-invite = To invite: { $root } invite <player>
team-menu-chat =
    { $kind ->
       *[player] Team chat
        [society] Society chat
    }
team-menu-permissions = Permissions
team-menu-promote = Promote to: { $role }
team-menu-demote = Demote to: { $role }
team-menu-kick = Kick
team-menu-untrust = Stop trusting

permissions-title =
    { $kind ->
       *[player] Island Permissions
        [society] Society Permissions
    }
permissions-set = { $role } - { $permission }: { $state }.
permissions-yes = yes
permissions-no = no
permissions-line = { $role }: { $state }
permissions-line-chosen = » { $role }: { $state }
permissions-click-on = Click to turn on
permissions-click-off = Click to turn off
permissions-tab = Click to edit this role
permissions-tab-chosen = You are editing this role
permissions-no-role =
    { $kind ->
       *[player] An island's team has no such role: { $role }.
        [society] A society has no such rank: { $role }.
    }
permissions-team-only = Only members of the team can have this permission: { $permission }.
permissions-fixed = A society cannot change this permission: { $permission }.

argument-role = role
argument-permission = permission
help-island-team = Opens the menu of your team.
help-island-invite = Invites a player to the team.
help-island-accept = Accepts a player's invitation, or lists your invitations.
help-island-deny = Denies a player's invitation.
help-island-kick = Removes a player from the team.
help-island-leave = Leaves the team.
help-island-promote = Gives a member the next higher role.
help-island-demote = Gives a member the next lower role.
help-island-transfer = Hands the island over to a member.
help-island-chat = Writes to the team, or turns team chat on or off.
help-island-permissions = Changes what each role may do.
help-island-trust = Lets a player build without joining the team.
help-island-untrust = Stops trusting a player.
help-island-ban = Bans a player from the island, and removes them from the team.
help-island-unban = Lifts a ban.
help-island-bans = Lists the bans, with their reasons.
help-island-delete = Deletes your island.
