# To, co Pang rysuje na ekranie. Tekst szerszy niż jego miejsce zostaje ucięty.

pang-quick = Szybka gra
pang-campaign = Kampania
pang-challenge = Wyzwanie
pang-saves = Zapisane gry
pang-ranking = Ranking
pang-help = Jak grać
pang-leave = Wyjdź
pang-title-quick = Jedna losowa plansza o wybranym poziomie trudności
pang-title-campaign = Piętnaście poziomów, cztery bronie i miejsce w rankingu
pang-title-challenge = Dwadzieścia plansz z artefaktami, lodem i wiatrem
pang-title-saves = Wznów lub usuń zapisaną grę
pang-title-ranking = Dziesięć najlepszych kampanii na tym serwerze
pang-title-help = Klawisze, znajdźki i zasady
pang-title-leave = Powrót na poprzednie miejsce
pang-no-record = Nie ma jeszcze rekordu. Ustanów go!

pang-hint-title = W/S: wybór · Spacja: zatwierdź
pang-hint = W/S: wybór · Spacja: zatwierdź · Shift: wstecz
pang-hint-boards = W/S: wybór · A/D: co pięć · Spacja: graj · Shift: wstecz
pang-hint-back = Spacja lub Shift: wstecz
pang-hint-help = Strona { $page }/{ $pages } · Spacja: dalej · Shift: wstecz

pang-amateur = Amator
pang-advanced = Zaawansowany
pang-expert = Ekspert
pang-master = Mistrz
pang-difficulty-note = Zagrasz na jednej z tych pięciu plansz, wybranej losowo.
pang-board-facts = { $group } · { $seconds } s · { $balls ->
        [one] { $balls } piłka
        [few] { $balls } piłki
       *[many] { $balls } piłek
    }
pang-campaign-boards-note = Zacznij tutaj i graj do poziomu 15. Punkty się sumują.
pang-challenge-boards-note = Jedna plansza z artefaktami, lodem i wiatrem. Bez rankingu.

pang-column-difficulty = Poziom trudności
pang-column-boards = Plansze
pang-column-lives = Życia
pang-column-time = Czas
pang-column-module = Moduł
pang-column-board = Plansza
pang-column-score = Wynik
pang-column-date = Data (UTC)
pang-column-player = Gracz
pang-column-level = Poziom
pang-ranking-note = Każda kampania trafia tu raz, po zakończeniu.

pang-saves-count = { $count ->
        [0] Brak zapisów. Naciśnij Shift w kampanii lub wyzwaniu.
       *[other] Zapisy: { $count } z { $limit }
    }
pang-save-title = Zapisana gra
pang-save-facts = { $module } · plansza { $board } · { $score } pkt
pang-resume = Wznów
pang-delete = Usuń
pang-back = Wstecz
pang-delete-title = Usunąć zapis?
pang-keep = Zachowaj
pang-full = Brak miejsca
pang-full-warning = Zapisanie tej gry, wyjście z niej lub rozłączenie zastąpi twój najstarszy zapis:
pang-manage-saves = Pokaż zapisy
pang-play-anyway = Graj mimo to

pang-bar-quick = { $difficulty } · { $board }
pang-bar-campaign = Poziom { $board }
pang-bar-challenge = Wyzwanie { $board }
pang-ready = Przygotuj się!
pang-go = START!
pang-wind = WIATR
pang-cleared = Brawo!
pang-bonus = Premia: +{ $bonus }
pang-hit = Auć!
pang-time-up = Koniec czasu!
pang-lives-left = { $lives ->
        [0] To było ostatnie życie
        [one] Zostało { $lives } życie
        [few] Zostały { $lives } życia
       *[many] Zostało { $lives } żyć
    }

pang-paused = Pauza
pang-saved = Zapisano
pang-save = Zapisz
pang-end = Zakończ
pang-pause-resume = Gra ruszy sekundę po naciśnięciu spacji lub klawisza Shift.
pang-pause-save = Zachowuje dokładny stan gry, aby wznowić ją później.
pang-pause-saved = Znajdziesz ją w menu głównym, wśród zapisanych gier.
pang-pause-unsaved = Szybkiej gry się nie zapisuje.
pang-pause-replaces = Brak miejsca, więc ten zapis zastąpi najstarszy.
pang-pause-end = Kończy grę i pokazuje wynik, który nie trafia do rankingu.
pang-pause-end-ranked = Kończy grę i wpisuje twój wynik do rankingu.
pang-pause-leave = Zapisuje grę i przenosi cię na poprzednie miejsce.
pang-end-title = Zakończyć grę?
pang-end-warning = Ten wynik trafi do rankingu na stałe. Rozgrywka trafia tam tylko raz.

pang-result-won = Zwycięstwo!
pang-result-lost = Koniec gry
pang-result-ended = Twój wynik
pang-place = { $place ->
        [1] Pierwsze miejsce: nowy rekord!
       *[other] { $place }. miejsce w rankingu
    }
pang-no-place = Tym razem poza pierwszą dziesiątką
pang-not-ranked = Do rankingu trafia tylko kampania
pang-no-points = Wynik 0 nie trafia do rankingu
pang-ranked-before = Ta rozgrywka trafiła już do rankingu i nie trafi tam ponownie.
pang-main-menu = Menu główne
pang-again = Zagraj ponownie

pang-topic-keys = Klawisze
pang-topic-pickups = Znajdźki
pang-topic-rules = Zasady
pang-topic-scoring = Punktacja
pang-key-walk = A / D
pang-key-climb = W / S
pang-key-fire = Spacja
pang-key-pause = Shift
pang-about-walk = Ruch w lewo i w prawo. Na niskie stopnie bohater wchodzi sam.
pang-about-climb = Wchodzenie i schodzenie po drabinie. W menu: wybór pozycji.
pang-about-fire = Strzał w górę; przytrzymaj, aby strzelać dalej. W menu: zatwierdzenie.
pang-about-pause = Pauza: zapis, zakończenie gry lub wyjście. W menu: powrót.
pang-about-harpoon = Harpun: jedna lina naraz
pang-about-double = Podwójny harpun: dwie liny naraz
pang-about-hook = Lepki hak: przez chwilę wisi u sufitu
pang-about-gun = Karabinek: seria pocisków
pang-about-life = Dodatkowe życie (wyzwanie)
pang-about-shield = Tarcza: chroni przed jednym trafieniem (wyzwanie)
pang-about-power = Mocny strzał: drobniejsze piłki, punkty ×2 (wyzwanie)
pang-about-fruit = Wiśnie: dodatkowe punkty
pang-term-balls = Piłki
pang-term-combo = Seria
pang-term-blocks = Bloki
pang-term-ice = Lód
pang-term-wind = Wiatr
pang-term-time = Czas
pang-term-attempts = Próby
pang-term-lives = Życia
pang-about-balls = Trafiona piłka dzieli się, a najmniejsza pęka. Zbij wszystkie na czas i nie daj się dotknąć.
pang-about-combo = Szybkie trafienia mnożą punkty, najwyżej ×5.
pang-about-blocks = Zestrzel popękany blok od dołu lub z bliska, aby uwolnić piłki albo otworzyć przejście.
pang-about-ice = W wyzwaniu ślizgasz się po lodzie. Hamuj zawczasu!
pang-about-wind = W wyzwaniu podmuchy znoszą piłki i strzały. Strzałki ostrzegają sekundę wcześniej.
pang-about-time = Po ukończeniu planszy dostajesz premię za każdą pozostałą sekundę.
pang-about-attempts = Po utracie życia plansza i jej punkty ruszają od nowa. Liczy się tylko najlepsza próba na każdej planszy.
pang-about-lives = Po wygranej kampanii każde pozostałe życie daje 600 punktów za każdy poziom ukończony w tej rozgrywce.
