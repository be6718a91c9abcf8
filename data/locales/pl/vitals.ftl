argument-effect = efekt
argument-seconds = sekundy
argument-amplifier = wzmocnienie

help-effect = Nadaje lub usuwa efekty.
help-effect-give = Nadaje graczom efekt. Wzmocnienie 0 to poziom I, a "true" ukrywa cząsteczki.
help-effect-clear = Usuwa graczom jeden efekt albo wszystkie.
help-kill = Zabija graczy, którzy zachowują przedmioty, albo usuwa moby i leżące przedmioty.

effect-unknown = Nie ma efektu o nazwie "{ $name }".
effect-not-given = Nic się nie zmieniło: cel nie żyje albo ma już silniejszy lub dłuższy efekt.
effect-none = Nie ma takiego efektu do usunięcia.
effect-given =
    Nadano efekt { $effect } { $players ->
        [one] graczowi { $name }
        [few] { $players } graczom
       *[many] { $players } graczom
    }.
effect-cleared =
    Usunięto efekt { $effect } { $players ->
        [one] graczowi { $name }
        [few] { $players } graczom
       *[many] { $players } graczom
    }.
effect-cleared-all =
    Usunięto wszystkie efekty { $players ->
        [one] graczowi { $name }
        [few] { $players } graczom
       *[many] { $players } graczom
    }.

kill-nobody = Nikt nie zginął.
kill-entities =
    Usunięto { $count ->
        [one] 1 byt
        [few] { $count } byty
       *[many] { $count } bytów
    }.
kill-done =
    Zabito { $players ->
        [one] gracza { $name }
        [few] { $players } graczy
       *[many] { $players } graczy
    }.
