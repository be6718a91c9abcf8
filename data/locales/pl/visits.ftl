help-island-visit = Przenosi na wyspę gracza albo pokazuje listę wysp publicznych.
help-island-info = Pokazuje dane wyspy.
help-island-rate = Ocenia wyspę, na której jesteś.
help-island-border = Pokazuje na chwilę granicę obszaru wyspy.

visit-going = Teleportowanie na wyspę gracza { $name }
visit-unknown-player = Gracz { $name } nigdy nie był na serwerze.
visit-no-island = Gracz { $name } nie ma wyspy.
visit-unfinished = Wyspa gracza { $name } jest jeszcze tworzona.
visit-welcome = Witaj na wyspie { $island }!
visit-greeting = [{ $island }] { $greeting }
visit-farewell = Opuszczasz wyspę { $island }

rate-nowhere = Aby ocenić wyspę innego gracza, musisz na niej stać.
rate-own = Nie możesz ocenić wyspy własnego zespołu.
rate-given = Dajesz wyspie { $island } { $stars ->
    [one] jedną gwiazdkę
    [few] { $stars } gwiazdki
   *[many] { $stars } gwiazdek
    }.
rate-changed = Twoja ocena wyspy { $island } to teraz { $stars }/5.
rate-oldest-withdrawn = Twoja najstarsza ocena została wycofana, bo limit ocen gracza to { $limit }.

info-title = Wyspa: { $island }
info-line = { $line }
info-position = Położenie: { $position } w świecie { $world }
info-private = Wyspa gracza { $name } jest prywatna!

figure-owner = Właściciel: { $name }
figure-number = Numer wyspy: { $id }
figure-level = Poziom: { $level }
figure-next-level = Do poziomu { $level } brakuje { $points ->
    [one] jednego punktu
   *[other] { $points } punktów
    }
figure-points = Punkty: { $points }
figure-points-blocks = Bloki: { $points }
figure-points-quests = Zadania: { $points }
figure-points-team = Zespół: { $points }
figure-points-helpers = Pomocnicy: { $points }
figure-points-blueprints = Blueprinty: { $points }
figure-team = Zespół: { $count }/{ $limit }
figure-online = W grze: { $count }
figure-present = Gracze na wyspie teraz: { $count }
figure-access = Dostęp: { $mode }
figure-area = Obszar budowy: { $size } x { $size }
figure-type = Typ: { $type }
figure-biome = Biom: { $biome }
figure-visits = Odwiedziny: { $visits }
figure-rating = Ocena: { $votes ->
    [0] brak
    [one] { $average }/5 (1 głos)
    [few] { $average }/5 ({ $votes } głosy)
   *[many] { $average }/5 ({ $votes } głosów)
    }
figure-minions = Limit minionów: { $limit }
figure-founded = Założona: { $ago }
figure-minutes-ago = { $minutes ->
    [0] przed chwilą
    [one] minutę temu
    [few] { $minutes } minuty temu
   *[many] { $minutes } minut temu
    }
figure-hours-ago = { $hours ->
    [one] godzinę temu
    [few] { $hours } godziny temu
   *[many] { $hours } godzin temu
    }
figure-days-ago = { $days ->
    [one] dzień temu
   *[other] { $days } dni temu
    }

browse-public = Odwiedź Wyspę
browse-public-empty = Tu widać tylko wyspy publiczne. Jeśli masz dostęp do innej, użyj /island visit <gracz>.
browse-history = Moje Odwiedziny
browse-history-about = Ostatnio odwiedzone wyspy.
browse-history-empty = Tu pojawią się wyspy, które odwiedzisz.
browse-search = Szukaj Gracza
browse-search-about = Szuka wysp publicznych po nicku właściciela albo nazwie.
browse-search-question = Czyjej wyspy szukasz? Wystarczy część nicku albo nazwy wyspy.
browse-sought = Szukasz: { $search }
browse-nothing = Brak wysp
browse-place = #{ $place } { $island }
browse-last-visit = Twoja ostatnia wizyta: { $ago }
browse-visit-hint = Kliknij, aby odwiedzić.

border-shown = Pokazuję granicę { $size } x { $size } przez { $seconds } s.
border-hidden = Granica została ukryta.
border-not-shown = Granica nie jest teraz pokazywana.
border-beyond = Jesteś poza obszarem budowy, więc granicę zobaczysz dopiero po powrocie do niego.
border-info-title = Granica wyspy { $island }
border-info-size = Rozmiar: { $size } x { $size }, środek w 0, 0
border-info-area = Obszar budowy: { $size } x { $size }, od { $from } do { $to } w osiach X i Z
border-info-own = Kolor: zwykły (własna wyspa)
border-info-foreign = Kolor: czerwony (cudza wyspa)
border-info-warning = Ostrzeżenie: z odległości { $blocks ->
    [one] jednego bloku
   *[other] { $blocks } bloków
    }, czas { $seconds } s
border-info-damage = Obrażenia poza granicą: brak
border-info-left = Będzie widoczna jeszcze przez { $seconds } s.
