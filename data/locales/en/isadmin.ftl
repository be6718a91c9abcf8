help-isadmin = Looks after islands. Name one by a player on its team, as society:<name> with + for a space, or by its id.
help-isadmin-tp = Takes you to any island. Its protection still holds.
help-isadmin-info = Shows all that is known of an island, and why it is damaged if it is.
help-isadmin-bypass = Turns the access rules and protection of players' islands off or on for you.
help-isadmin-delete = Deletes an island, once you confirm.
help-isadmin-undelete = Brings back an island that was deleted lately.
help-isadmin-history = Lists an island's saved versions.
help-isadmin-restore = Rolls an island's world back to a version, once you confirm.
argument-island = island
argument-version = version

isadmin-yes = yes
isadmin-no = no
isadmin-unknown-player = Nobody called { $name } has played here.
isadmin-no-island-player = { $name } has no island.
isadmin-no-island-society = There is no society called { $name }.
isadmin-no-island-id = No island has the id { $name }.
isadmin-read-failed = The database could not be read: { $cause }
isadmin-record-damaged = The record of island { $id } is damaged, and must be repaired in the database. { $cause }
isadmin-not-ready = That island is { $state }.
isadmin-status-creating = being created
isadmin-status-ready = ready
isadmin-status-abandoned = abandoned
isadmin-status-deleted = deleted
isadmin-confirm = To confirm, type { $command } within { $seconds } s.
isadmin-confirm-expired = The request has expired. Nothing was changed.
isadmin-confirm-unasked = You have not asked for that. Run the command without "confirm" first.

isadmin-teleported = Taking you to { $name }.
isadmin-bypass-on = The bypass is on until you turn it off or quit. Each island that you enter with it is logged.
isadmin-bypass-off = The bypass is off.
isadmin-bypass-societies = It never works on society islands.

isadmin-info = { $name }, id { $id }
isadmin-info-owner = Owner: { $owner } ({ $id })
isadmin-info-society = Society: { $name }, frozen: { $frozen }
isadmin-info-state = State: { $state }, asked for on { $time }
isadmin-info-deleted = Deleted on { $time }, and kept until { $until }
isadmin-info-area = Type: { $type }, area: { $size } x { $size }, biome: { $biome }, spawn: { $spawn }
isadmin-info-settings = Access: { $access }, PvP: { $pvp }, explosions: { $explosions }, mob spawning: { $mobs }, time: { $time }, weather: { $weather }
isadmin-info-greeting = Greeting: { $greeting }
isadmin-info-points = Level: { $level }, points: { $total } (blocks { $blocks }, quests { $quests }, team { $team }, helpers { $helpers }, blueprints { $blueprints })
isadmin-info-visits = Visits: { $visits }, ratings: { $votes }, stars in all: { $stars }
isadmin-info-members = Members: { $list }
isadmin-info-trusted = Trusted: { $list }
isadmin-info-whitelist = Whitelist: { $list }
isadmin-info-bans = Banned: { $list }
isadmin-info-permissions = Changed permissions: { $list }
isadmin-info-loaded = World: { $state ->
   *[open] loaded
    [closing] being unloaded
    [frozen] stopped after an error
    }, players: { $players }, entities: { $entities }
isadmin-info-unloaded = World: not loaded, entities: { $entities }
isadmin-info-damaged = World: cannot be loaded. { $cause }

isadmin-delete-ask = Delete { $name }, owned by { $owner }{ $kind ->
    [society] , and disband its society
   *[player] { "" }
    }? It can be brought back for { $days ->
    [one] one day
   *[other] { $days } days
    }.
isadmin-deleted = Deleted { $name } ({ $id }).
isadmin-deleted-notice = An administrator has deleted your island { $name }.
isadmin-deleted-entry = Deleted on { $time }: { $name }, id { $id }
isadmin-none-deleted = There is no deleted island for { $name }.
isadmin-several-deleted = There are several deleted islands for { $name }. Name one by its id:
isadmin-undelete-no-world = That island has no world to bring back.
isadmin-undelete-account = The account of { $owner } is damaged, so their rank is unknown. The log has the cause.
isadmin-undelete-name-taken = The name { $name } now belongs to another society.
isadmin-undelete-late = It is too late: deleted islands are kept for { $days ->
    [one] one day
   *[other] { $days } days
    }.
isadmin-undelete-owner-busy = { $owner } now has another { $kind ->
    [society] society
   *[player] island
    }, and must leave or delete it first.
isadmin-undelete-left-out = Left out, since they now have another { $kind ->
    [society] society
   *[player] island
    }: { $names }
isadmin-undeleted = Brought back { $name }.
isadmin-undeleted-notice = An administrator has brought back your island { $name }.

isadmin-history = Versions of { $name }, the newest first:
isadmin-history-empty = { $name } has no versions yet.
isadmin-history-entry = #{ $number } { $time }: { $reason ->
   *[quit] when the owner quit
    [later] a while after the owner quit
    [unload] at unloading
    [restore] before a restore
    [import] before an import
    [damaged] before a restore, when it could not be loaded
    }
isadmin-no-version = { $name } has no version { $number }.
isadmin-version-damaged = Version { $number } of { $name } cannot be used, and nothing was changed. { $cause }
isadmin-restore-ask = Restore { $name }, owned by { $owner }, to version { $number }? Its blocks, containers and entities go back. Its present state is kept as a version first.
isadmin-restore-warning = Items can come to exist twice: players keep whatever they have taken from the island since then.
isadmin-restored = Restored { $name } to version { $number }.
isadmin-restored-notice = An administrator has restored this island to an earlier version.
