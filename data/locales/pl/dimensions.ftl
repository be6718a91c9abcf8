## Nether i End wyspy

dimension-locked =
    { $dimension ->
        [the_end] End
       *[the_nether] Nether
    } otwiera się od poziomu { $needed } wyspy. Ta wyspa ma poziom { $level }.
dimension-team-only =
    Tylko zespół tej wyspy może otworzyć jej { $dimension ->
        [the_end] End
       *[the_nether] Nether
    }.
dimension-failed =
    Nie udało się utworzyć { $dimension ->
        [the_end] Endu
       *[the_nether] Netheru
    }. Zgłoś to administratorowi.
dimension-opened =
    { $name } otwiera { $dimension ->
        [the_end] End
       *[the_nether] Nether
    } waszej wyspy!
setting-home-overworld = Spawn wyspy nie może być w jej Netherze ani Endzie. Ustaw tu warp.
warp-world-gone = Świat warpu { $name } już nie istnieje.
isadmin-info-dimension =
    { $dimension ->
        [the_end] End
       *[the_nether] Nether
    }: gracze: { $players }, byty: { $entities }
portal-no-exit = Po tej stronie nie ma w pobliżu portalu i nie dało się go zbudować. Trafiasz na spawn.
end-moving = Przenoszę cię do Endu twojej wyspy...
help-island-end = Przenosi do Endu twojej wyspy.
nether-sign =
    Uwaga, forteca!
    Potwory żyją
    na netherowych
    cegłach.
end-sign =
    Portal prowadzi
    do domu. W wieży
    są skorupy
    shulkerów.
