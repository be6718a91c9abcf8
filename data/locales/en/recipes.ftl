argument-recipe = recipe|*
argument-rule = rule
argument-pack = pack

help-recipe = Changes players' recipe books.
help-recipe-give = Unlocks a recipe, or all of them.
help-recipe-take = Locks a recipe again, or all of them.
help-gamerule = Shows or sets a rule of the whole server.
help-reload = Reads the data packs again.
help-datapack = Lists data packs and turns them on or off.
help-datapack-list = Lists the data packs, in load order.
help-datapack-enable = Turns a pack on; add first, last, before <pack> or after <pack> to place it.
help-datapack-disable = Turns a pack off.

recipe-unknown = There is no recipe "{ $name }".
recipe-give-nothing = No new recipes were learned.
recipe-take-nothing = No recipes could be forgotten.
recipe-give-done =
    Unlocked { $count ->
        [one] 1 recipe
       *[other] { $count } recipes
    } for { $players ->
        [1] { $name }
       *[other] { $players } players
    }.
recipe-take-done =
    Took { $count ->
        [one] 1 recipe
       *[other] { $count } recipes
    } from { $players ->
        [1] { $name }
       *[other] { $players } players
    }.

gamerule-unknown = This server has no game rule "{ $name }".
gamerule-is = The game rule { $name } is { $value }.
gamerule-set = The game rule { $name } is now { $value }.

packs-reloading = Reloading the data packs...
packs-reloaded =
    Reloaded, with { $count ->
        [one] 1 recipe
       *[other] { $count } recipes
    }.
packs-problem = { $text }
packs-more-problems =
    { $count ->
        [one] 1 more problem is
       *[other] { $count } more problems are
    } in the server's log.
packs-failed = The reload failed, so the old recipes stay in force.
packs-busy = A reload is already running.
packs-unknown-pack = There is no data pack "{ $name }".
packs-already-enabled = The data pack "{ $name }" is already enabled.
packs-not-enabled = The data pack "{ $name }" is not enabled.
packs-list-enabled =
    { $count ->
        [0] No data packs are enabled.
       *[other] Enabled data packs ({ $count }): { $names }
    }
packs-list-available =
    { $count ->
        [0] No more data packs are available.
       *[other] Available data packs ({ $count }): { $names }
    }
