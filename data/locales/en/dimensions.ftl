## An island's Nether and End

dimension-locked =
    { $dimension ->
        [the_end] The End
       *[the_nether] The Nether
    } opens at island level { $needed }. This island is at level { $level }.
dimension-team-only =
    Only this island's team can open its { $dimension ->
        [the_end] End
       *[the_nether] Nether
    }.
dimension-failed =
    { $dimension ->
        [the_end] The End
       *[the_nether] The Nether
    } could not be created. Tell an admin.
dimension-opened =
    { $name } has opened your island's { $dimension ->
        [the_end] End
       *[the_nether] Nether
    }!
setting-home-overworld = The island's spawn cannot be in its Nether or End. Set a warp here instead.
warp-world-gone = The world of the warp { $name } no longer exists.
isadmin-info-dimension =
    { $dimension ->
        [the_end] End
       *[the_nether] Nether
    }: players: { $players }, entities: { $entities }
portal-no-exit = No portal is near on this side, and none could be built for you. You arrive at the spawn.
end-moving = Taking you to your island's End...
help-island-end = Takes you to your island's End.
nether-sign =
    Fortress ahead!
    Monsters appear
    on any floor of
    nether bricks.
end-sign =
    The portal leads
    home. The tower
    ahead holds
    shulker shells.
