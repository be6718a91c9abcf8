welcome = Welcome to the island server!
welcome-hint = Use /island create to make your own island.
# Everyone reads the same sign, so it has both languages.
lobby-sign =
    Wyspa
    Zacznij od
    Start with
    /island create

island-name = { $owner }'s Island
island-sign =
    Welcome! Look in
    the chest. Ice
    and lava make
    cobblestone.

create-has-island = You already have an island! Use /island home to go there.
create-queued = Creating your island...
create-in-progress = Your island is being created right now!
create-ready = Your island is ready!
create-ready-hint = Use /island to go there.
create-retrying = Creating the island failed - trying again...
create-abandoned = Your island could not be created. Use /island create to start over.

home-no-island = You have no island yet! Use /island create to make one.
home-preparing = Preparing your island...
home-moving = Taking you to the island...
home-failed = The island could not be prepared - try again.
lobby-moving = Taking you to the lobby...
void-rescue-island = You fell off the island - back to its spawn.
void-rescue-lobby = You fell out of the lobby - back to the spawn.
island-frozen = Something went wrong on this island. It has been saved, and you are going to the lobby.

refusal-cannot-build = You cannot build here!
refusal-cannot-break = You cannot break blocks here!
refusal-cannot-use = You cannot use that here!
refusal-powers-dispenser = This could empty a dropper or a dispenser here, so it takes the containers permission.
refusal-no-pvp = PvP is off on this island!
refusal-outside-build-area = That is outside the island's build area!
refusal-cannot-hit = You cannot hit that here!
refusal-cannot-drop = You cannot drop or pick up items here!
refusal-no-explosions = Explosions break nothing on this island.
refusal-harmless = Falls, fire and water do not hurt players on islands.

create-on-team = You are on an island's team. To make your own, first use /island leave.
create-too-often = You can create at most { $limit ->
    [one] one island
   *[other] { $limit } islands
    } in 24 hours. Try again in { $hours } h { $minutes } min.
create-society-ready = The society's island is ready! Use /society island to go there.
island-unreadable = That island's data could not be read. Ask an administrator to look at the log.

access-gone = That island no longer exists.
access-banned = You are banned from this island!
access-closed = You have no access to this island!
access-society = You no longer have access to this society island.
evicted-gone = The island that you were on has been deleted.
evicted-banned = You have been banned from { $owner }'s island
evicted-moved = You have been moved off the island.
evicted-closed = You have no access to this island!
evicted-society = You no longer have access to this society island.

combat-locked = You are in a fight - wait { $seconds } s.
combat-started = You are in a fight, and cannot travel for { $seconds } s after the last blow.
question-hint = Type your answer in the chat, or "cancel" to stop. Nobody else will see it.
question-cancelled = Cancelled.
question-expired = No answer came, so nothing was changed.
