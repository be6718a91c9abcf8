argument-duration = duration
command-expected-duration = "{ $text }" is not a duration from 1 second to 10 years, such as 30m, 12h, 7d or 1d12h.
command-unknown-item-tag = Unknown item tag: { $name }

help-kick = Disconnects players.
help-ban = Bans players from the server.
help-tempban = Bans players for a time.
help-pardon = Lifts a ban.
help-banlist = Lists the bans.
help-mute = Keeps players from chatting.
help-tempmute = Mutes players for a time.
help-unmute = Lifts a mute.
help-mutelist = Lists the mutes.
help-whitelist = Limits who may join the server.
help-whitelist-on = Lets in only operators and whitelisted players.
help-whitelist-off = Lets in anyone who is not banned.
help-whitelist-list = Lists the whitelisted players.
help-whitelist-add = Adds players to the whitelist.
help-whitelist-remove = Takes players off the whitelist.
help-whitelist-reload = Reads the whitelist, the bans and the mutes again.
help-msg = Sends a private message.
help-r = Answers your last private message.
help-me = Tells everyone what you are doing.
help-say = Announces something to everyone.
help-clear = Takes items from players. A count of 0 only counts them.
help-tick-query = Shows how long ticks take.
help-tps = Shows how long ticks take.
help-isadmin-lag = Lists the islands that cost the most time.

kicked = Kicked { $name }.
lists-failed = Nothing changed: { $reason }
lists-bad-name = "{ $name }" is not a player's name.
lists-name-only = { $name } has not played here, so the entry goes by name until their first login.
lists-reloaded = Reloaded the whitelist, the bans and the mutes.
lists-page = Page { $page } of { $pages }. Add a page's number to the command.

bans-added = Banned { $name }{ $until ->
        [never] .
       *[other] {" "}until { $until }.
    }
bans-unchanged = Nothing changed: { $name } is already banned.
bans-removed = Unbanned { $name }.
bans-absent = Nothing changed: { $name } is not banned.
bans-list =
    { $count ->
        [0] There are no bans.
        [one] There is 1 ban:
       *[other] There are { $count } bans:
    }
bans-entry = { $name } was banned by { $source }{ $until ->
        [never] :
       *[other] {" "}until { $until }:
    } { $reason }

mutes-added = Muted { $name }{ $until ->
        [never] .
       *[other] {" "}until { $until }.
    }
mutes-unchanged = Nothing changed: { $name } is already muted.
mutes-removed = Unmuted { $name }.
mutes-absent = Nothing changed: { $name } is not muted.
mutes-list =
    { $count ->
        [0] Nobody is muted.
        [one] There is 1 mute:
       *[other] There are { $count } mutes:
    }
mutes-entry = { $name } was muted by { $source }{ $until ->
        [never] :
       *[other] {" "}until { $until }:
    } { $reason }
mute-yours = You are muted.
mute-yours-until = You are muted until { $until }.
mute-reason = Reason: { $reason }
mute-lifted = You can chat again.

whitelist-added = Added { $name } to the whitelist.
whitelist-unchanged = Nothing changed: { $name } is already whitelisted.
whitelist-removed = Removed { $name } from the whitelist.
whitelist-absent = Nothing changed: { $name } is not whitelisted.
whitelist-list =
    { $count ->
        [0] There are no whitelisted players.
        [one] There is 1 whitelisted player: { $names }
       *[other] There are { $count } whitelisted players: { $names }
    }
whitelist-turned-on = The whitelist is now turned on.
whitelist-turned-off = The whitelist is now turned off.
whitelist-already-on = The whitelist is already turned on.
whitelist-already-off = The whitelist is already turned off.

whisper-sent = You whisper to { $name }: { $message }
whisper-nobody = There is nobody to answer. Start with /msg.

clear-done =
    { $players ->
        [one] Items removed from { $name }: { $count }
       *[other] Items removed from { $players } players: { $count }
    }
clear-found =
    { $players ->
        [one] Matching items on { $name }: { $count }
       *[other] Matching items on { $players } players: { $count }
    }
clear-none =
    { $players ->
        [one] No such items were found on { $name }.
       *[other] No such items were found on { $players } players.
    }

ticks-state = { $state ->
        [sprinting] The game is sprinting.
        [lagging] The game cannot keep up.
       *[normal] The game is running normally.
    } TPS: { NUMBER($tps, minimumFractionDigits: 1, maximumFractionDigits: 1) } of 20. Average tick: { NUMBER($meanMs, maximumFractionDigits: 2) } ms of 50.
ticks-times = P50: { NUMBER($medianMs, maximumFractionDigits: 2) } ms, P95: { NUMBER($p95Ms, maximumFractionDigits: 2) } ms, P99: { NUMBER($p99Ms, maximumFractionDigits: 2) } ms, longest: { NUMBER($maxMs, maximumFractionDigits: 2) } ms, sample: { $samples }
lag-title = Islands in memory: { $count }, at { NUMBER($ms, maximumFractionDigits: 2) } ms a tick together. The lobby: { NUMBER($lobby, maximumFractionDigits: 2) } ms.
lag-entry = { $place }. { $name } ({ $owner }): { NUMBER($ms, maximumFractionDigits: 3) } ms, entities: { $entities }, players: { $players }
