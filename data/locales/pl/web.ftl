web-title = Wyspa
web-language = Język
web-health = Stan serwera
web-status-starting = Uruchamianie
web-status-ok = Działa
web-status-slow = Działa wolno
web-status-paused = Wstrzymany do czasu zapisu
web-players = Gracze online
web-islands-loaded = Aktywne wyspy
web-tps = Ticki na sekundę
web-tick = Średni tick
web-uptime = Czas działania
web-days = { $days } d { $hours } h
web-hours = { $hours } h { $minutes } min
web-public = Wyspy publiczne
web-public-empty = Żadna wyspa nie jest jeszcze publiczna. Otwórz swoją dla gości: /island access public.
web-search = Szukaj
web-search-hint = Wyspa lub właściciel
web-search-empty = Nie pasuje żadna publiczna wyspa.
web-picture = Widok wyspy { $name }
web-card-level = Poziom { $level }
web-card-team = { $count ->
    [one] 1 gracz
   *[other] { $count } graczy
}
web-card-visits = { $count ->
    [one] 1 wizyta
    [few] { $count } wizyty
   *[other] { $count } wizyt
}
web-card-rating = ★ { $average } ({ $votes })
web-previous = ← Poprzednia
web-next = Następna →
web-page = Strona { $page } z { $pages }
web-ranking = Ranking wysp
web-ranking-empty = Nie ma jeszcze wysp. Dołącz i wpisz /island create.
web-ranking-more = Miejsca { $from }–{ $to }
web-island = Wyspa
web-player = Gracz
web-level = Poziom
web-points = Punkty
web-score = Wynik
web-pang = Pang: 10 najlepszych
web-pang-unreadable = Nie można teraz odczytać rankingu.
web-footer = To nie jest oficjalny produkt Minecraft. Nie jest powiązany z Mojang ani Microsoft.
