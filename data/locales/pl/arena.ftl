help-island-minigame = Otwiera rundę minigry na wyspie albo menu wszystkich minigier.
help-island-minigame-join = Dołącza do rundy otwartej na tej wyspie.
help-island-minigame-start = Zaczyna odliczanie bez czekania na innych.
help-island-minigame-leave = Wychodzi z areny.
help-island-minigame-bests = Pokazuje twoje rekordy i nagrody.
help-island-minigame-rules = Pokazuje zasady minigry.
ledger-minigame = Nagroda w minigrze ({ $detail })
refusal-in-arena = Najpierw wyjdź z areny: /island minigame leave
refusal-not-in-this-game = W tej grze nie można tego zrobić.
refusal-not-in-palette = Tutaj można używać tylko zwykłych bloków budowlanych.

arena-menu-title = Minigry
arena-menu-pang = Gra z automatu: zestrzel wszystkie piłki.
arena-menu-prizes = Nagrody na arenach
arena-menu-open = Kliknij, aby otworzyć rundę
arena-menu-join = Runda jest otwarta. Kliknij, aby dołączyć
arena-islands-only = W minigry gra się na wyspach. Kliknij tutaj, aby przejść na swoją.
arena-team-only = Rundę może otworzyć tylko zespół tej wyspy. Goście mogą dołączać.
arena-busy = Na tej wyspie trwa już runda gry { $game }.
arena-too-soon = Odczekaj { $seconds } s przed otwarciem kolejnej rundy.
arena-none-free = Wszystkie areny ({ $limit }) są zajęte. Spróbuj za kilka minut.
arena-full = Ta runda ma już komplet graczy ({ $limit }).
arena-nothing-to-join = Nie ma tu otwartej rundy.
arena-already-in = Już bierzesz udział w tej rundzie. Kliknij tutaj, aby wyjść.
arena-already-started = Czekanie na graczy już się skończyło.
arena-not-in = Nie bierzesz udziału w żadnej rundzie.
arena-not-yours = Tylko { $name } może zacząć tę rundę wcześniej.
arena-failed = Runda została przerwana z powodu błędu. Niczego nie tracisz.
arena-invitation = { $name } otwiera rundę gry { $game }. Kliknij tutaj, aby dołączyć!
arena-joined = { $name } dołącza do rundy.
arena-left = { $name } opuszcza rundę.
arena-things-kept = Twoje rzeczy czekają bezpiecznie na wyspie. Powrót: /island minigame leave
arena-done = { $name } kończy grę: { $score }
arena-watching = Teraz oglądasz. Możesz wyjść bez utraty wyniku, ale zostań na serwerze do końca rundy: /island minigame leave
arena-go = Start!

arena-clock-gathering = Czekamy na graczy: { $time }
arena-clock-countdown = Start za { $time }
arena-clock-play = Pozostały czas: { $time }
arena-clock-vote = Głosowanie: { $time }
arena-clock-results = Powrót na wyspę za { $time }
arena-tool-hint = Kliknij prawym, aby użyć
arena-tool-start = Zacznij teraz
arena-tool-leave = Wróć na wyspę
arena-tool-again = Zagraj ponownie
arena-tool-done = Gotowe
arena-tool-reset = Zacznij układankę od nowa
arena-tool-vote = Ocena: { $mark } na 5

arena-place = { $place }. miejsce!
arena-over = Koniec rundy
arena-results = Wyniki gry { $game }:
arena-results-line = { $place }. { $name }: { $score }
arena-results-unplaced = – { $name }: { $score }
arena-no-result = Tym razem nie masz wyniku, więc nie ma nagrody.
arena-best = Twój rekord: { $score }
arena-no-best = Nie masz jeszcze rekordu
arena-new-best = Nowy rekord: { $score }
arena-bests-line = { $game }. { $best }
arena-solo-unpaid = Runda w pojedynkę daje nagrodę tylko za pobicie wcześniejszego rekordu.
arena-prize = Twoja nagroda: { $prize }! Pozostałe dziś nagradzane rundy: { $left }.
arena-prize-no-bank = Kryształy trafiają do banku wyspy, a ty nie masz wyspy.
arena-prize-limit = Bez nagrody: dzisiejszy limit nagradzanych rund ({ $limit }) jest wyczerpany.
arena-prizes-line = { $place }. miejsce: { $prize }
arena-prizes-left = Pozostałe dziś nagradzane rundy: { $left } z { $limit }

arena-parkour-challenge = Wyzwanie parkour
arena-parkour-challenge-rules = Wykonaj 30 skoków do mety w szachownicę w ciągu 5 minut. Co piąty kończy się punktem kontrolnym, do którego wracasz po upadku. Wygrywa najszybszy.
arena-parkour-challenge-score = { $done ->
    [0] skok { $jumps }/{ $of }
   *[1] { $time }
    }
arena-checkpoint = Punkt kontrolny! { $jumps }/{ $of } w { $time }

arena-mob-arena = Arena potworów
arena-mob-arena-rules = Przetrwaj 10 coraz większych fal w ciągu 8 minut, z jednym zestawem i jednym życiem. Decyduje liczba przetrwanych fal, a potem zabójstw.
arena-mob-arena-score = fale: { $waves }, zabójstwa: { $kills }
arena-wave = Fala { $wave } z { $of }
arena-wave-cleared = Fala { $wave } odparta!

arena-building-contest = Konkurs budowania
arena-building-contest-rules = Buduj na zadany temat przez 5 minut, z bloków trybu kreatywnego. Potem oceń działki innych od 1 do 5; działka bez żadnej oceny dostaje 3. Wygrywa najlepsza średnia. W pojedynkę to tylko trening.
arena-building-contest-score = { $voted ->
    [0] bloki: { $blocks }
   *[1] { NUMBER($mean, minimumFractionDigits: 2) } na 5
    }
arena-theme = Temat: { $theme }
arena-ready = Głosowanie zacznie się, gdy wszyscy skończą.
arena-vote-now = Oceń tę budowlę przedmiotem z paska
arena-vote-own = Inni oceniają twoją budowlę
arena-voted = Twoja ocena: { $mark } na 5
arena-theme-castle = Zamek
arena-theme-ship = Statek
arena-theme-dragon = Smok
arena-theme-lighthouse = Latarnia morska
arena-theme-treehouse = Domek na drzewie
arena-theme-rocket = Rakieta
arena-theme-windmill = Wiatrak
arena-theme-volcano = Wulkan
arena-theme-bridge = Most
arena-theme-robot = Robot
arena-theme-cake = Tort
arena-theme-garden = Ogród

arena-treasure-hunt = Poszukiwanie skarbów
arena-treasure-hunt-rules = Idź za wskazówkami ciepło–zimno, odkop skrzynię i kliknij ją prawym przed innymi. Płytka kryje 10 sztuk złota, a głęboka 20. Wygrywa ten, kto w 3 minuty zbierze najwięcej.
arena-treasure-hunt-score = złoto: { $gold }
arena-treasure-found = { $name } znajduje skrzynię: { $gold } sztuk złota.
arena-treasure-here = ★★★★★ Kop tutaj!
arena-treasure-hot = ★★★★☆ Gorąco
arena-treasure-warm = ★★★☆☆ Ciepło
arena-treasure-cool = ★★☆☆☆ Chłodno
arena-treasure-cold = ★☆☆☆☆ Zimno

arena-speed-mining = Szybkie kopanie
arena-speed-mining-rules = Kop własny sześcian przez 90 sekund; wszystkie są takie same i bogatsze w środku. Węgiel daje 1, miedź 2, żelazo 3, lazuryt 4, złoto 6, diament 10, a szmaragd 15. Wygrywa najwyższy wynik.
arena-speed-mining-score = { $points } pkt
arena-mined = +{ $points } (razem { $total })

arena-fishing-tournament = Zawody wędkarskie
arena-fishing-tournament-rules = Łów przez 3 minuty. Ryby ze świecącej ławicy, która przenosi się co 30 sekund, ważą dwa razy więcej. Wygrywa najcięższy łączny połów.
arena-fishing-tournament-score = { NUMBER($kilos, minimumFractionDigits: 2) } kg
arena-fish = Ryba: { NUMBER($kilos, minimumFractionDigits: 2) } kg!
arena-fish-shoal = Olbrzym z ławicy: { NUMBER($kilos, minimumFractionDigits: 2) } kg!
arena-fish-junk = To nie jest ryba.

arena-puzzle-solver = Łamigłówka
arena-puzzle-solver-rules = Zgaś wszystkie lampy na swojej ścianie w ciągu 4 minut. Prawy przycisk przełącza lampę i cztery sąsiednie. Wygrywa najszybszy, a przy remisie ten, kto zrobił mniej ruchów.
arena-puzzle-solver-score = { $done ->
    [0] zapalone: { $lit }
   *[1] { $time }, ruchy: { $moves }
    }

arena-race-track = Tor wyścigowy
arena-race-track-rules = Przebiegnij 3 okrążenia w ciągu 4 minut, po kolei przez każdą bramkę. Diamentowe pola przyspieszają, a piasek dusz spowalnia. Po upadku wracasz do ostatniej bramki. Wygrywa najszybszy.
arena-race-track-score = { $done ->
    [0] okr. { $lap }/{ $laps }, bramka { $gate }
   *[1] { $time }
    }
arena-gate = Okrążenie { $lap }/{ $laps }, bramka { $gate }: { $time }

arena-survival-challenge = Próba przetrwania
arena-survival-challenge-rules = Nie zatrzymuj się: podłoga kruszy się pod stopami, a lawa podnosi się co 20 sekund. Podłoga odrasta, ale tylko dopóki lawa się podnosi. Wygrywa ostatni ocalały albo każdy, kto wytrwa 3 minuty.
arena-survival-challenge-score = { $time }
arena-lava-warning = Lawa podniesie się za { $seconds }…

arena-creative-build = Budowanie ze wzoru
arena-creative-build-rules = W ciągu 3 minut skopiuj wzór na biało-niebieskie pole obok, nie obracając go. Wygrywa najwięcej zgodnych bloków, potem najmniej błędnych, a na końcu najlepszy czas.
arena-creative-build-score = { $done ->
    [0] { $percent }%, błędne: { $wrong }
   *[1] 100% w { $time }
    }
arena-copy-progress = Zgodne: { $right }/{ $of }, błędne: { $wrong }
