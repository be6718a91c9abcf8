lobby-item-hint = Kliknij prawym przyciskiem
refusal-lobby-ring-only = Na lobby można walczyć tylko na ringu PvP - obaj gracze muszą na nim stać!
refusal-lobby-no-pvp = PvP jest wyłączone na lobby!

quick-title = Szybkie Menu
quick-island = Moja Wyspa
quick-island-lore = Przenosi na twoją wyspę.
quick-visit = Odwiedź Wyspę
quick-visit-lore = Publiczne wyspy innych graczy.
quick-ranking = Ranking
quick-ranking-lore = Najlepsze wyspy.
quick-society = Society
quick-society-lore = Twoja gildia i jej wspólna wyspa.
quick-language = Język / Language
quick-language-lore =
    Lewy przycisk: in English
    Prawy przycisk: jak w ustawieniach gry

guide-title = Przewodnik
guide-welcome = Witaj na Wyspie!
guide-choose = Kliknij typ, aby założyć własną wyspę w pustce:
guide-start = Pierwsze kroki
guide-start-text = Zajrzyj do skrzyni. Stopiony lód daje wodę, a lawa płynąca do wody daje bruk. Posadź nowe drzewo!
guide-commands = Komendy
guide-home = Idź na swoją wyspę
guide-menu = Otwórz menu wyspy
guide-visit = Przeglądaj publiczne wyspy
guide-team = Zobacz swój zespół
guide-settings = Zmień nazwę wyspy, dostęp i inne ustawienia
guide-society = Otwórz menu society
guide-lobby = Wróć tutaj
guide-help = Pokaż wszystkie komendy wyspy
guide-together = Wspólna gra
guide-together-text = Zaproś znajomego do zespołu: wpisz /island invite i jego nick. Nowa wyspa jest prywatna - gości wpuścisz w /island settings.
guide-fights = Walka na lobby
guide-pvp-ring = Walczyć można tylko na ringu. Śmierć nie odbiera przedmiotów.
guide-pvp-everywhere = Walczyć można tu wszędzie. Śmierć nie odbiera przedmiotów.
guide-pvp-off = Gracze nie mogą się tu ranić.
guide-lock = Po ciosie obaj gracze przez { $seconds } s nie mogą się przenosić.
guide-items = Twoje przedmioty
guide-items-text = Rzeczy z pól 7-9 paska są bezpieczne i wrócą, gdy opuścisz lobby.
