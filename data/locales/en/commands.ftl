## Reading a command

command-unknown = Unknown command: { $name }
command-unknown-subcommand = Unknown subcommand: { $name }
command-see-help = Type "{ $command }" to see the commands.
command-guess = Did you mean { $guess }?
command-usage = Usage: { $usage }
command-incomplete = The command is incomplete.
command-unexpected = Unexpected text: { $text }
command-too-long = A command can be at most { $limit } characters long.
command-players-only = Only a player can use the command this way.
command-expected-choice = "{ $text }" is not one of: { $choices }.
command-expected-integer = "{ $text }" is not a whole number.
command-too-small = { $text } is too small: the least is { $min }.
command-too-large = { $text } is too large: the most is { $max }.
command-expected-time = "{ $text }" is not a time, such as 100t, 30s or 1d.
command-time-range = { $text } is out of range: in ticks, a time must be from { $min } to { $max }.
command-expected-coordinate = "{ $text }" is not a coordinate, such as 10, ~ or ~-2.
command-mixed-coordinates = Either all three coordinates start with ^, or none does.
command-local-rotation = A rotation cannot start with ^.
command-position-too-far = That position is too far away: X and Z must be within { $across }, and Y within { $up }.
command-player-offline = { $name } is not online.
command-player-unknown = No player named { $name } has played here.
command-nobody-online = Nobody is online.
command-console-is-no-player = The console is not a player, so name one.
command-one-player-only = Only one player fits here, and @a can mean several.
command-unsupported-selector = The selector { $text } is not supported. Use a name, @s, @p, @a or @r.
command-unsupported-filter = Selector filters in [ ] are not supported. Use a name, @s, @p, @a or @r.
command-unsupported-entity-filter = The filter { $text } is not supported. Use type=pig, type=!player or distance=..10.
command-unknown-entity = Unknown entity: { $name }
command-unknown-item = Unknown item: { $name }
command-air-item = Air cannot be held as an item.
command-unknown-block = Unknown block: { $name }
command-unknown-tag = Unknown block tag: { $name }
command-unknown-property = { $block } has no property "{ $property }".
command-unknown-value = "{ $value }" is not a value of { $property }. Choose from: { $choices }.
command-bad-properties = Write block properties as [name=value,name=value], not as { $text }
command-unsupported-block-data = Block data in {"{ }"} is not supported.
command-old-item-data = Item data is written as components, such as diamond_sword[damage=5], not in {"{ }"}.
command-repeated = "{ $name }" is given twice.
command-bad-component = That item cannot be made ({ $reason }).
command-stackable-tool = An item that wears out cannot stack, so its max_stack_size must be 1.
command-data-expected = Expected { $symbol } at: { $text }
command-data-expected-name = Expected a name at: { $text }
command-data-expected-value = Expected a value at: { $text }
command-data-unfinished = The data ends too soon: a quote or a bracket is left open.
command-data-bad-number = { $text } is not a valid number, or does not fit its type. Put text in quotes.
command-data-bad-escape = Unknown escape at: { $text }
command-data-too-deep = Data can be nested at most { $limit } levels deep.

## Arguments, as usage shows them

argument-block = block
argument-command = command
argument-count = count
argument-destination = player
argument-filter = filter
argument-from = from
argument-gamemode = mode
argument-item = item
argument-location = x y z
argument-page = page
argument-pos = x y z
argument-rotation = yaw pitch
argument-targets = players
argument-victims = entities
argument-time = time
argument-type = type
argument-player = player
argument-reason = reason
argument-text = text
argument-message = message
argument-name = name
argument-to = to

## Help

help-title = Commands (page { $page } of { $pages })
help-title-of = { $command } commands (page { $page } of { $pages })
help-entry = { $usage } - { $summary }
help-aliases = Aliases: { $aliases }
help-next-page = Next page: { $command }
help-no-such-page =
    { $pages ->
        [one] There is only 1 page.
       *[other] There are only { $pages } pages.
    }
help-island = Takes you to your island.
help-island-create = Creates your island.
help-island-home = Takes you to your island.
help-island-help = Lists the island commands.
help-lobby = Takes you to the lobby.
help-lang = Shows or sets your language.
help-list = Lists the players online.
help-help = Lists the commands, or explains one.
help-gamemode = Sets the game mode.
help-give = Gives items.
help-teleport = Moves players to a place or to a player.
help-setblock = Sets one block.
help-fill = Fills a box with a block.
help-op = Makes players operators.
help-deop = Takes operator rights away.
help-tick = Controls the game's clock.
help-tick-sprint = Runs the game as fast as it can for a time.
help-save-all = Saves everything now.
help-stop = Saves and stops the server.

## Replies

lang-chosen = Your language is English.
lang-automatic = Your language follows your game's setting, and is now English.
# For the console and RCON, where monitoring tools match vanilla's line to the letter.
list-for-tools = There are { $count } of a max of { $max } players online: { $names }
list-players =
    { $count ->
        [one] There is 1 player online: { $names }
       *[other] There are { $count } players online: { $names }
    }
gamemode-survival = Survival
gamemode-creative = Creative
gamemode-adventure = Adventure
gamemode-spectator = Spectator
gamemode-yours = Your game mode is now { $mode }.
gamemode-theirs = { $name }'s game mode is now { $mode }.
gamemode-unchanged = Nothing changed: the game mode is already { $mode }.
give-done =
    { $players ->
        [one] Gave { $count } × { $item } to { $name }.
       *[other] Gave { $count } × { $item } to { $players } players.
    }
give-too-many = At most { $limit } × { $item } can be given at once.
teleport-done =
    { $players ->
        [one] Teleported { $name } to { $destination }.
       *[other] Teleported { $players } players to { $destination }.
    }
setblock-done = Changed the block at { $position }.
setblock-unchanged = Nothing changed: the block is already there, or the place is taken.
fill-done =
    { $count ->
        [one] Filled 1 block.
       *[other] Filled { $count } blocks.
    }
fill-unchanged = No blocks were changed.
fill-too-large = Too many blocks in that box: { $count }, and the limit is { $limit }.
fill-too-many-drops = Too many blocks to destroy with drops: { $count }, and the limit is { $limit }. Use replace instead.
op-done = { $name } is now an operator.
op-unchanged = Nothing changed: { $name } is already an operator.
op-yours = You are now an operator.
deop-done = { $name } is no longer an operator.
deop-unchanged = Nothing changed: { $name } is not an operator.
deop-yours = You are no longer an operator.
op-failed = The list of operators was not changed: { $reason }
sprint-started =
    { $ticks ->
        [one] Sprinting for 1 tick...
       *[other] Sprinting for { $ticks } ticks...
    }
sprint-finished =
    { $ticks ->
        [one] Sprint finished: 1 tick in { $ms } ms.
       *[other] Sprint finished: { $ticks } ticks in { $ms } ms ({ NUMBER($each, maximumFractionDigits: 2) } ms a tick).
    }
sprint-stopped = Stopped the sprint.
sprint-not-running = No sprint is running.
save-started = Saving the game...
save-finished = Saved the game.
stop-started = Stopping the server...
