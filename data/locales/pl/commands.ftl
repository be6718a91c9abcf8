## Reading a command

command-unknown = Nieznana komenda: { $name }
command-unknown-subcommand = Nieznana podkomenda: { $name }
command-see-help = Wpisz "{ $command }", aby zobaczyć komendy.
command-guess = Czy chodziło o { $guess }?
command-usage = Użycie: { $usage }
command-incomplete = Komenda jest niepełna.
command-unexpected = Nieoczekiwany tekst: { $text }
command-too-long = Komenda może mieć najwyżej { $limit } znaków.
command-players-only = Tylko gracz może użyć tej komendy w ten sposób.
command-expected-choice = "{ $text }" tu nie pasuje. Do wyboru: { $choices }.
command-expected-integer = "{ $text }" nie jest liczbą całkowitą.
command-too-small = { $text } to za mało: minimum to { $min }.
command-too-large = { $text } to za dużo: maksimum to { $max }.
command-expected-time = "{ $text }" nie jest czasem. Przykłady: 100t, 30s, 1d.
command-time-range = { $text } jest poza zakresem: czas w tickach musi wynosić od { $min } do { $max }.
command-expected-coordinate = "{ $text }" nie jest współrzędną. Przykłady: 10, ~, ~-2.
command-mixed-coordinates = Od ^ zaczynają się albo wszystkie trzy współrzędne, albo żadna.
command-local-rotation = Obrót nie może zaczynać się od ^.
command-position-too-far = To miejsce leży za daleko: X i Z sięgają do { $across }, a Y do { $up }.
command-player-offline = Gracza { $name } nie ma na serwerze.
command-player-unknown = Nie grał tu nikt o nicku { $name }.
command-nobody-online = Na serwerze nikogo nie ma.
command-console-is-no-player = Konsola nie jest graczem - podaj nick.
command-one-player-only = Tu pasuje tylko jeden gracz, a @a może oznaczać kilku.
command-unsupported-selector = Selektor { $text } nie jest obsługiwany. Użyj nicku, @s, @p, @a lub @r.
command-unsupported-filter = Filtry selektorów w [ ] nie są obsługiwane. Użyj nicku, @s, @p, @a lub @r.
command-unsupported-entity-filter = Filtr { $text } nie jest obsługiwany. Użyj type=pig, type=!player lub distance=..10.
command-unknown-entity = Nieznany byt: { $name }
command-unknown-item = Nieznany przedmiot: { $name }
command-air-item = Powietrza nie można mieć w ekwipunku.
command-unknown-block = Nieznany blok: { $name }
command-unknown-tag = Nieznany tag bloków: { $name }
command-unknown-property = { $block } nie ma właściwości "{ $property }".
command-unknown-value = "{ $value }" nie jest wartością właściwości { $property }. Do wyboru: { $choices }.
command-bad-properties = Właściwości bloku zapisuje się jako [nazwa=wartość,nazwa=wartość], a nie { $text }
command-unsupported-block-data = Dane bloku w {"{ }"} nie są obsługiwane.
command-old-item-data = Dane przedmiotu zapisuje się jako komponenty, np. diamond_sword[damage=5], a nie w {"{ }"}.
command-repeated = "{ $name }" podano dwa razy.
command-bad-component = Nie można utworzyć takiego przedmiotu ({ $reason }).
command-stackable-tool = Przedmiot, który się zużywa, nie tworzy stosów, więc jego max_stack_size musi wynosić 1.
command-data-expected = Oczekiwano { $symbol } w miejscu: { $text }
command-data-expected-name = Oczekiwano nazwy w miejscu: { $text }
command-data-expected-value = Oczekiwano wartości w miejscu: { $text }
command-data-unfinished = Dane kończą się za wcześnie: brakuje zamknięcia cudzysłowu lub nawiasu.
command-data-bad-number = { $text } nie jest poprawną liczbą albo nie mieści się w swoim typie. Tekst ujmij w cudzysłów.
command-data-bad-escape = Nieznana sekwencja ucieczki w miejscu: { $text }
command-data-too-deep = Dane są zagnieżdżone zbyt głęboko: limit poziomów to { $limit }.

## Arguments, as usage shows them

argument-block = blok
argument-command = komenda
argument-count = ilość
argument-destination = gracz
argument-filter = filtr
argument-from = od
argument-gamemode = tryb
argument-item = przedmiot
argument-location = x y z
argument-page = strona
argument-pos = x y z
argument-rotation = obrót nachylenie
argument-targets = gracze
argument-victims = byty
argument-time = czas
argument-type = typ
argument-player = gracz
argument-reason = powód
argument-text = tekst
argument-message = wiadomość
argument-name = nazwa
argument-to = do

## Help

help-title = Komendy (strona { $page } z { $pages })
help-title-of = Komendy { $command } (strona { $page } z { $pages })
help-entry = { $usage } - { $summary }
help-aliases = Aliasy: { $aliases }
help-next-page = Następna strona: { $command }
help-no-such-page =
    { $pages ->
        [one] Jest tylko 1 strona.
        [few] Są tylko { $pages } strony.
       *[many] Jest tylko { $pages } stron.
    }
help-island = Przenosi na twoją wyspę.
help-island-create = Zakłada wyspę.
help-island-home = Przenosi na twoją wyspę.
help-island-help = Lista komend wyspy.
help-lobby = Przenosi na lobby.
help-lang = Pokazuje lub zmienia twój język.
help-list = Lista graczy na serwerze.
help-help = Lista komend albo opis jednej z nich.
help-gamemode = Zmienia tryb gry.
help-give = Daje przedmioty.
help-teleport = Przenosi graczy w podane miejsce lub do gracza.
help-setblock = Stawia jeden blok.
help-fill = Wypełnia obszar blokiem.
help-op = Nadaje uprawnienia operatora.
help-deop = Odbiera uprawnienia operatora.
help-tick = Steruje zegarem gry.
help-tick-sprint = Na podany czas przyspiesza grę, jak tylko się da.
help-save-all = Od razu zapisuje wszystko.
help-stop = Zapisuje grę i wyłącza serwer.

## Replies

lang-chosen = Twój język to polski.
lang-automatic = Twój język zależy od ustawień gry - teraz to polski.
list-for-tools = Gracze na serwerze ({ $count } z { $max }): { $names }
list-players =
    { $count ->
        [one] Na serwerze jest 1 gracz: { $names }
       *[other] Na serwerze jest { $count } graczy: { $names }
    }
gamemode-survival = przetrwanie
gamemode-creative = kreatywny
gamemode-adventure = przygodowy
gamemode-spectator = widz
gamemode-yours = Twój tryb gry to teraz: { $mode }.
gamemode-theirs = Tryb gry gracza { $name } to teraz: { $mode }.
gamemode-unchanged = Nic się nie zmieniło: tryb gry to już { $mode }.
give-done =
    { $players ->
        [one] Dano { $count } × { $item } graczowi { $name }.
       *[other] Dano { $count } × { $item } { $players } graczom.
    }
give-too-many = Naraz można dać najwyżej { $limit } × { $item }.
teleport-done =
    { $players ->
        [one] Przeniesiono gracza { $name } do: { $destination }.
       *[other] Przeniesiono { $players } graczy do: { $destination }.
    }
setblock-done = Zmieniono blok w { $position }.
setblock-unchanged = Nic się nie zmieniło: ten blok już tam stoi albo miejsce jest zajęte.
fill-done =
    { $count ->
        [one] Wypełniono 1 blok.
        [few] Wypełniono { $count } bloki.
       *[many] Wypełniono { $count } bloków.
    }
fill-unchanged = Nie zmieniono żadnego bloku.
fill-too-large = Za dużo bloków w tym obszarze: { $count }, a limit to { $limit }.
fill-too-many-drops = Za dużo bloków do zniszczenia z łupem: { $count }, a limit to { $limit }. Użyj replace.
op-done = { $name } jest teraz operatorem.
op-unchanged = Nic się nie zmieniło: { $name } już jest operatorem.
op-yours = Jesteś teraz operatorem.
deop-done = { $name } nie jest już operatorem.
deop-unchanged = Nic się nie zmieniło: { $name } nie jest operatorem.
deop-yours = Nie jesteś już operatorem.
op-failed = Nie zmieniono listy operatorów: { $reason }
sprint-started =
    { $ticks ->
        [one] Przyspieszam grę na 1 tick...
        [few] Przyspieszam grę na { $ticks } ticki...
       *[many] Przyspieszam grę na { $ticks } ticków...
    }
sprint-finished =
    { $ticks ->
        [one] Koniec przyspieszenia: 1 tick
        [few] Koniec przyspieszenia: { $ticks } ticki
       *[many] Koniec przyspieszenia: { $ticks } ticków
    } w { $ms } ms ({ NUMBER($each, maximumFractionDigits: 2) } ms na tick).
sprint-stopped = Przerwano przyspieszenie.
sprint-not-running = Gra nie jest teraz przyspieszona.
save-started = Zapisuję grę...
save-finished = Gra została zapisana.
stop-started = Wyłączam serwer...
