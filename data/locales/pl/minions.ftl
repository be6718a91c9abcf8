minion-item-about = Postaw go na swojej wyspie. Pracuje także pod twoją nieobecność.
minion-rate = Przedmioty na godzinę: { $rate }
minion-capacity = Magazyn: { $capacity }
minion-needs = { $job ->
    [fish] Potrzebuje wody
    [farm] Potrzebuje ziemi, trawy, pola lub piasku
    [chop] Potrzebuje ziemi, trawy, pola lub piasku
   *[other] Potrzebuje twardego podłoża
    } z wolnym miejscem u góry: co najmniej { $plots } z 5 × 5 bloków wokół tego, na którym stoi.
minion-fuel-about = Paliwo miniona: o { $percent }% szybciej przez { $hours } godz.
minion-smelter = Przetapiarka
minion-smelter-about = Ulepszenie miniona: przetapia lub piecze jego wyroby.
minion-compactor = Kompaktor
minion-compactor-about = Ulepszenie miniona: prasuje jego wyroby w bloki, więc mieści się ich więcej.
minion-auto_seller = Autosprzedawca
minion-auto_seller-about = Ulepszenie miniona: co { $minutes } min sprzedaje to, co skupuje sklep, a monety wpłaca do banku wyspy.

minion-sign-full = Pełny
minion-sign-ground = Brak podłoża
minion-sign-room = Brak miejsca
minion-sign-soil = Brak ziemi
minion-sign-water = Brak wody
minion-sign-clock = Czeka
minion-sign-retired = Bezczynny

minion-working = Pracuje
minion-trouble-full = Magazyn jest pełny. Opróżnij go, a praca ruszy dalej.
minion-trouble-ground = Nie ma na czym stać. Postaw pod nim pełny blok.
minion-trouble-clock = Zegar serwera został cofnięty, a ten czas jest już przepracowany. Do wznowienia pracy: { $time }
minion-trouble-retired = Na tym serwerze nie ma już takich minionów. Możesz go opróżnić i podnieść.
minion-slots = Miniony na wyspie: { $count }/{ $limit }
minion-next-slot = Unikalne miniony: { $pairs }. Kolejne miejsce przy { $next }: wytwarzaj nowe typy i podnoś poziomy.

minion-stored = W magazynie: { $count }
minion-per-hour = W godzinę wytwarza:
minion-not-sold = Sklep tego nie skupuje.
minion-bank-full = Bank wyspy jest pełny, więc wyroby zostają w magazynie.
minion-click-collect = Kliknij, aby odebrać
minion-gauge = Magazyn: zapełniony w { $percent }%
minion-full-in = Zapełni się za { $time }
minion-time = { $hours ->
    [0] { $minutes } min
   *[other] { $hours } godz. { $minutes } min
    }
minion-collect-all = Odbierz wszystko
minion-collect-all-about = To, co nie zmieści się w ekwipunku, zostanie tutaj.
minion-fuel-slot = Paliwo
minion-fuel-slot-about = Węgiel, węgiel drzewny i lepsze paliwa przyspieszają miniona. Spalają się tylko podczas pracy.
minion-fuel-burning = O { $percent }% szybciej jeszcze przez { $time }
minion-fuel-next = Z twojego ekwipunku:{ " " }
minion-fuel-hint-in = Kliknij: włóż stos. Prawy przycisk: jedna sztuka.
minion-fuel-hint-out = Kliknij: wyjmij. Prawy przycisk: dołóż sztukę.
minion-upgrade-slot = Miejsce na ulepszenie
minion-upgrade-slot-about = Temu minionowi przydadzą się: { $names }. Ich receptur uczą blueprinty.
minion-upgrade-hint-in = Kliknij, aby włożyć: { $name }
minion-upgrade-hint-out = Kliknij, aby wyjąć
minion-next-tier = Ulepsz do poziomu { $tier }
minion-price = Cena: { $count } ×{ " " }
minion-price-have = W magazynie i w twoim ekwipunku: { $count }
minion-price-forms = Liczą się też wyroby przetopione i sprasowane.
minion-click-upgrade = Kliknij, aby ulepszyć
minion-top-tier = Najwyższy poziom
minion-pick-up = Podnieś
minion-pick-up-about = Dostaniesz miniona i całą jego zawartość.

minion-placed = Postawiono: { $name } ({ $count }/{ $limit }). Kliknij go prawym przyciskiem, aby otworzyć menu.
minion-blocked = Nie może tu jeszcze pracować. { $why }
minion-picked-up = Podniesiono: { $name }.
minion-upgraded = Ulepszono: { $name }.
minion-slot-won = Nowe miejsce na miniona! { $island } ma ich teraz { $limit }.
minion-away = Pod twoją nieobecność miniony wytworzyły:
minion-away-sold = Wpłata autosprzedawców do banku wyspy: { $coins }.
minion-away-stopped = { $count ->
    [one] Jeden minion przestał pracować. Powód widać nad jego głową.
    [few] { $count } miniony przestały pracować. Powód widać nad ich głowami.
   *[many] { $count } minionów przestało pracować. Powód widać nad ich głowami.
    }

refusal-minion-own-island = Miniona można postawić tylko na swojej wyspie.
refusal-minion-cannot-place = Nie możesz tu stawiać ani podnosić minionów.
refusal-minion-cannot-use = Nie możesz tu obsługiwać minionów.
refusal-minion-limit = Wszystkie miejsca na miniony są zajęte. Kolejne zdobędziesz, wytwarzając nowe typy i podnosząc poziomy.
refusal-minion-no-spot = Minion potrzebuje wolnego, suchego miejsca na pełnym bloku.
refusal-minion-retired = Na tym serwerze nie ma już takich minionów.
refusal-minion-in-the-way = Tam stoi minion.
refusal-minion-empty = Nie ma jeszcze nic do odebrania.
refusal-minion-no-room = Nie masz miejsca w ekwipunku.
refusal-minion-too-much = Minion z zawartością nie zmieści się w ekwipunku. Najpierw go opróżnij.
refusal-minion-no-fuel = Nie masz pasującego paliwa.
refusal-minion-fuel-full = Więcej paliwa się nie zmieści.
refusal-minion-no-upgrade = Nie masz ulepszenia, które przyda się temu minionowi.
refusal-minion-cannot-pay = Masz jeszcze za mało jego wyrobów.
ledger-minion-sale = Autosprzedawcy minionów
