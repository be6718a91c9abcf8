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
refusal-no-pvp = PvP is off on this island!
refusal-outside-build-area = That is outside the island's build area!
