argument-recipe = receptura|*
argument-rule = reguła
argument-pack = paczka

help-recipe = Zmienia księgi receptur graczy.
help-recipe-give = Odblokowuje recepturę albo wszystkie.
help-recipe-take = Odbiera recepturę albo wszystkie.
help-gamerule = Pokazuje lub ustawia regułę całego serwera.
help-reload = Wczytuje paczki danych od nowa.
help-datapack = Wypisuje paczki danych, włącza je i wyłącza.
help-datapack-list = Wypisuje paczki danych w kolejności wczytywania.
help-datapack-enable = Włącza paczkę; dopisz first, last, before <paczka> lub after <paczka>, aby wskazać miejsce.
help-datapack-disable = Wyłącza paczkę.

recipe-unknown = Nie ma receptury "{ $name }".
recipe-give-nothing = Nie odblokowano żadnej nowej receptury.
recipe-take-nothing = Nie odebrano żadnej receptury.
recipe-give-done =
    Odblokowano { $count ->
        [one] 1 recepturę
        [few] { $count } receptury
       *[many] { $count } receptur
    } { $players ->
        [1] graczowi { $name }
       *[other] { $players } graczom
    }.
recipe-take-done =
    Odebrano { $count ->
        [one] 1 recepturę
        [few] { $count } receptury
       *[many] { $count } receptur
    } { $players ->
        [1] graczowi { $name }
       *[other] { $players } graczom
    }.

gamerule-unknown = Ten serwer nie ma reguły "{ $name }".
gamerule-is = Reguła { $name } ma wartość { $value }.
gamerule-set = Reguła { $name } ma teraz wartość { $value }.

packs-reloading = Wczytuję paczki danych...
packs-reloaded =
    Wczytano { $count ->
        [one] 1 recepturę
        [few] { $count } receptury
       *[many] { $count } receptur
    }.
packs-problem = { $text }
packs-more-problems =
    W logu serwera { $count ->
        [one] jest jeszcze 1 problem
        [few] są jeszcze { $count } problemy
       *[many] jest jeszcze { $count } problemów
    }.
packs-failed = Wczytywanie się nie powiodło, obowiązują dotychczasowe receptury.
packs-busy = Paczki danych są właśnie wczytywane.
packs-unknown-pack = Nie ma paczki danych "{ $name }".
packs-already-enabled = Paczka danych "{ $name }" jest już włączona.
packs-not-enabled = Paczka danych "{ $name }" nie jest włączona.
packs-list-enabled =
    { $count ->
        [0] Żadna paczka danych nie jest włączona.
       *[other] Włączone paczki danych ({ $count }): { $names }
    }
packs-list-available =
    { $count ->
        [0] Nie ma innych paczek danych.
       *[other] Dostępne paczki danych ({ $count }): { $names }
    }
