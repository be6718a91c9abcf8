# As the object of a sentence.
money-coins = { $coins } { $coins ->
    [one] monetę
    [few] monety
   *[many] monet
    }

help-balance = Pokazuje twoje monety.
help-pay = Przekazuje monety graczowi, także nieobecnemu.
help-shop = Otwiera sklep.
help-eco = Zmienia monety gracza.
help-eco-give = Daje graczowi monety.
help-eco-take = Zabiera graczowi monety.
help-eco-set = Ustawia liczbę monet gracza.
help-island-bank = Otwiera bank wyspy.
help-island-bank-deposit = { help-island-deposit }
help-island-bank-withdraw = { help-island-withdraw }
help-island-bank-log = { help-island-log }
help-island-deposit = Wpłaca monety do banku wyspy.
help-island-withdraw = Wypłaca monety z banku wyspy.
help-island-log = Pokazuje historię banku wyspy.
help-island-shop = { help-shop }
help-isadmin-crystals = Zmienia kryształy w banku wyspy.
help-isadmin-give = Daje graczowi przedmiot specjalny, na przykład miniona.
argument-sum = kwota|all

money-amount-not-a-number = „{ $text }” to nie kwota. Napisz na przykład 1000, 1 000 albo 1,5k.
money-amount-negative = „{ $text }” to liczba ujemna, a kwota nie może taka być.
money-amount-fraction = „{ $text }” to nie liczba całkowita.
money-amount-ambiguous = „{ $text }” można odczytać na kilka sposobów. Napisz same cyfry.
money-amount-huge = „{ $text }” to za dużo. Najwięcej można { $max }.
money-amount-zero = Kwota musi wynosić co najmniej 1.

money-balance = Masz { money-coins }.
money-wallet = Twój portfel: { amount-coins }
money-unknown-player = Nikt o nicku { $name } tu nie grał.
money-account-damaged = Nie można odczytać konta gracza { $name }. Zgłoś to administracji.
money-pay-self = Nie możesz zapłacić sobie.
money-paid = Przekazano { money-coins } graczowi { $name }.
money-received = { $name } przekazuje ci { money-coins }.
money-received-away = Pod twoją nieobecność gracz { $name } przekazał ci { money-coins }.
money-received-others = Inni gracze przekazali ci łącznie { money-coins }.
money-adjusted = Administracja zmieniła stan twojego portfela: { amount-coins }.
money-admin-coins = Monety gracza { $name }: { $after } (przedtem: { $before }).
money-admin-crystals = Kryształy wyspy { $name }: { $after } (przedtem: { $before }).
money-admin-too-little = { $name } ma tylko { $before }. Niczego nie zabrano.
money-admin-too-much = { $name } ma { $before } i tyle już się nie zmieści.
money-admin-item = Gracz { $name } dostaje { $count } × { $item }.
money-admin-unknown-item = Nie ma przedmiotu specjalnego „{ $text }”. Zwykłe daje /give.

bank-title = Bank wyspy
bank-coins = Monety w banku: { $amount }
bank-coins-about = Płaci się nimi za ulepszenia i boostery.
bank-crystals = Kryształy w banku: { $amount }
bank-crystals-about = Pochodzą z zadań i poziomów. Zostają w banku, dopóki ich nie wydacie.
bank-deposit = Wpłać { money-coins }
bank-deposit-all = Wpłać wszystko
bank-withdraw = Wypłać { money-coins }
bank-withdraw-all = Wypłać wszystko
bank-not-allowed = Nie masz tego uprawnienia.
bank-deposit-done = Wpłacono { money-coins }. Stan banku: { $left }.
bank-withdraw-done = Wypłacono { money-coins }. Stan banku: { $left }.
bank-log = Historia
bank-log-about = Wypisuje ostatnie operacje na czacie.
bank-log-title = Bank wyspy { $name }, strona { $page }, od najnowszych:
bank-log-line = { $time }: { $sign }{ $amount }, { $what }
bank-log-line-by = { bank-log-line } ({ $name })
bank-log-older = Kliknij, aby zobaczyć starsze operacje.
bank-log-empty = W banku nie było jeszcze żadnych operacji.
bank-log-no-page = Historia banku nie sięga tak daleko.
bank-log-unreadable = Nie można teraz odczytać historii banku.

ledger-admin = zmiana przez administrację
ledger-pay = przelew do gracza { $detail }
ledger-deposit = wpłata
ledger-withdraw = wypłata
ledger-buy = zakup: { $detail }
ledger-sell = sprzedaż: { $detail }
ledger-carried = wszystkie wcześniejsze operacje
ledger-closed = zamknięcie banku

shop-title = Sklep
shop-carried = Co możesz sprzedać
shop-carried-about = Rzeczy z twojego ekwipunku, które sklep skupuje.
shop-empty = Nic tu nie ma
shop-choose = Kliknij, aby handlować
shop-costs = Kupno: { $count } szt. za { money-coins }
shop-pays = Sprzedaż: { $count } szt. za { money-coins }
shop-you-have = Masz { $count } szt.
shop-buy = Kup { $count } szt. za { money-coins }
shop-buy-all = Kup, ile się da: { $count } szt. za { money-coins }
shop-sell = Sprzedaj { $count } szt. za { money-coins }
shop-sell-all = Sprzedaj wszystko: { $count } szt. za { money-coins }
shop-buy-done = Kupiono za { money-coins }:
shop-sell-done = Sprzedano za { money-coins }:
shop-no-room = Nie masz na to miejsca w ekwipunku.
shop-too-few = Do sprzedaży potrzebujesz { $count } szt. Przedmioty nazwane, zużyte, zaklęte, z zawartością i specjalne się nie liczą.
