argument-duration = czas
command-expected-duration = „{ $text }” to nie jest czas od 1 sekundy do 10 lat, taki jak 30m, 12h, 7d albo 1d12h.
command-unknown-item-tag = Nieznany tag przedmiotów: { $name }

help-kick = Rozłącza graczy.
help-ban = Banuje graczy na serwerze.
help-tempban = Banuje graczy na pewien czas.
help-pardon = Zdejmuje bana.
help-banlist = Wypisuje bany.
help-mute = Wycisza graczy na czacie.
help-tempmute = Wycisza graczy na pewien czas.
help-unmute = Zdejmuje wyciszenie.
help-mutelist = Wypisuje wyciszenia.
help-whitelist = Ogranicza, kto może wejść na serwer.
help-whitelist-on = Wpuszcza tylko operatorów i graczy z białej listy.
help-whitelist-off = Wpuszcza każdego, kto nie ma bana.
help-whitelist-list = Wypisuje graczy z białej listy.
help-whitelist-add = Dodaje graczy do białej listy.
help-whitelist-remove = Usuwa graczy z białej listy.
help-whitelist-reload = Wczytuje ponownie białą listę, bany i wyciszenia.
help-msg = Wysyła prywatną wiadomość.
help-r = Odpowiada na ostatnią prywatną wiadomość.
help-me = Mówi wszystkim, co robisz.
help-say = Ogłasza coś wszystkim.
help-clear = Zabiera graczom przedmioty. Liczba 0 tylko je liczy.
help-tick-query = Pokazuje, ile trwają ticki.
help-tps = Pokazuje, ile trwają ticki.
help-isadmin-lag = Wypisuje wyspy, które zajmują najwięcej czasu.

kicked = Wyrzucono gracza { $name }.
lists-failed = Nic się nie zmieniło: { $reason }
lists-bad-name = „{ $name }” to nie jest nick gracza.
lists-name-only = Gracza { $name } jeszcze tu nie było, więc do pierwszego logowania wpis działa według nicku.
lists-reloaded = Wczytano ponownie białą listę, bany i wyciszenia.
lists-page = Strona { $page } z { $pages }. Dopisz do komendy numer strony.

bans-added = Zbanowano gracza { $name }{ $until ->
        [never] .
       *[other] {" "}do { $until }.
    }
bans-unchanged = Nic się nie zmieniło: { $name } ma już bana.
bans-removed = Odbanowano gracza { $name }.
bans-absent = Nic się nie zmieniło: { $name } nie ma bana.
bans-list =
    { $count ->
        [0] Nikt nie ma bana.
       *[other] Bany ({ $count }):
    }
bans-entry = { $name }, ban od { $source }{ $until ->
        [never] :
       *[other] {" "}do { $until }:
    } { $reason }

mutes-added = Wyciszono gracza { $name }{ $until ->
        [never] .
       *[other] {" "}do { $until }.
    }
mutes-unchanged = Nic się nie zmieniło: { $name } ma już wyciszenie.
mutes-removed = Zdjęto wyciszenie gracza { $name }.
mutes-absent = Nic się nie zmieniło: { $name } nie ma wyciszenia.
mutes-list =
    { $count ->
        [0] Nikt nie jest wyciszony.
       *[other] Wyciszenia ({ $count }):
    }
mutes-entry = { $name }, wyciszenie od { $source }{ $until ->
        [never] :
       *[other] {" "}do { $until }:
    } { $reason }
mute-yours = Masz wyciszony czat.
mute-yours-until = Masz wyciszony czat do { $until }.
mute-reason = Powód: { $reason }
mute-lifted = Możesz znowu pisać na czacie.

whitelist-added = Dodano gracza { $name } do białej listy.
whitelist-unchanged = Nic się nie zmieniło: { $name } jest już na białej liście.
whitelist-removed = Usunięto gracza { $name } z białej listy.
whitelist-absent = Nic się nie zmieniło: gracza { $name } nie ma na białej liście.
whitelist-list =
    { $count ->
        [0] Biała lista jest pusta.
       *[other] Biała lista ({ $count }): { $names }
    }
whitelist-turned-on = Włączono białą listę.
whitelist-turned-off = Wyłączono białą listę.
whitelist-already-on = Biała lista jest już włączona.
whitelist-already-off = Biała lista jest już wyłączona.

whisper-sent = Szepczesz do { $name }: { $message }
whisper-nobody = Nie ma komu odpowiedzieć. Zacznij od /msg.

clear-done =
    { $players ->
        [one] Przedmioty zabrane graczowi { $name }: { $count }
       *[other] Przedmioty zabrane { $players } graczom: { $count }
    }
clear-found =
    { $players ->
        [one] Pasujące przedmioty u gracza { $name }: { $count }
       *[other] Pasujące przedmioty u { $players } graczy: { $count }
    }
clear-none =
    { $players ->
        [one] Nie znaleziono takich przedmiotów u gracza { $name }.
       *[other] Nie znaleziono takich przedmiotów u { $players } graczy.
    }

ticks-state = { $state ->
        [sprinting] Gra działa w przyspieszeniu.
        [lagging] Gra nie nadąża.
       *[normal] Gra działa normalnie.
    } TPS: { NUMBER($tps, minimumFractionDigits: 1, maximumFractionDigits: 1) } z 20. Średni tick: { NUMBER($meanMs, maximumFractionDigits: 2) } ms z 50.
ticks-times = P50: { NUMBER($medianMs, maximumFractionDigits: 2) } ms, P95: { NUMBER($p95Ms, maximumFractionDigits: 2) } ms, P99: { NUMBER($p99Ms, maximumFractionDigits: 2) } ms, najdłuższy: { NUMBER($maxMs, maximumFractionDigits: 2) } ms, próbka: { $samples }
lag-title = Wyspy w pamięci: { $count }, razem { NUMBER($ms, maximumFractionDigits: 2) } ms na tick. Lobby: { NUMBER($lobby, maximumFractionDigits: 2) } ms.
lag-entry = { $place }. { $name } ({ $owner }): { NUMBER($ms, maximumFractionDigits: 3) } ms, byty: { $entities }, gracze: { $players }
