society-none = You are not in a society. Use /society to see how to found or join one.
society-intro = A society is a guild with an island of its own (member limit: { $limit }). You are not in one.
society-how-to-found = With the VIP rank you can found one: /society create <name>.
society-how-to-join = To join one, ask its leader or an officer for an invitation. See /society list.
society-needs-vip = Founding a society takes the VIP rank.
society-already-in = You are already in a society.
society-bad-name = A name has { $min } to { $max } characters: Latin letters and digits, with one space, - or _ between words.
society-name-taken = The name { $name } is taken.
society-name-unchecked = Whether the name { $name } is free could not be checked. Try again, or choose another.
society-founded = You have founded the society { $name }! Its island is being made.
society-thawed = The society is no longer frozen.
society-island-unfinished = The society's island is being prepared. Try again in a moment.
society-island-moving = Taking you to the society's island...
society-menu-island = Society island
society-has-no-trust = Only members come to a society's island, so nobody is trusted here. Use /society invite or /society kick.
society-has-no-bans = Only members come to a society's island, so there are no bans here. Use /society kick.
society-has-no-delete = This is the society's island, which goes only with /society disband. To delete your own, first go somewhere else.

society-unknown = There is no society named { $name }.
society-info = Society { $team }, founded on { $day }
society-info-size = Members: { $count }/{ $limit }, online: { $online }
society-info-rank = { $role }: { $names }
society-list = Societies: { $count } (page { $page } of { $pages })
society-list-empty = There are no societies yet.
society-list-entry =
    { $state ->
        [frozen] { $team } - leader { $owner }, { $count }/{ $limit }, frozen
       *[active] { $team } - leader { $owner }, { $count }/{ $limit }
    }

rank-done =
    { $rank ->
        [vip] { $name } now has the VIP rank.
       *[default] { $name } now has the default rank.
    }
rank-yours =
    { $rank ->
        [vip] You now have the VIP rank.
       *[default] You no longer have the VIP rank.
    }
rank-unchanged = { $name } already has that rank.
rank-unreadable = { $name }'s account could not be read, so nothing was changed. The log says why.

help-society = Opens the menu of your society.
help-society-create = Founds a society. It takes the VIP rank.
help-society-island = Takes you to the society's island.
help-society-info = Describes a society.
help-society-list = Lists the societies.
help-society-invite = Invites a player to the society.
help-society-accept = Accepts a player's invitation, or lists your invitations.
help-society-deny = Denies a player's invitation.
help-society-kick = Removes a player from the society.
help-society-leave = Leaves the society.
help-society-promote = Gives a member the next higher rank.
help-society-demote = Gives a member the next lower rank.
help-society-transfer = Makes a member the leader.
help-society-chat = Writes to the society, or turns society chat on or off.
help-society-permissions = Changes what each rank may do.
help-society-disband = Disbands the society, and deletes its island.
help-society-help = Lists the society commands.
help-rank = Sets a player's server rank.
