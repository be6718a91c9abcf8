help-pang = Uruchamia grę zręcznościową Pang.
help-pang-leave = Wychodzi z gry Pang; kampania lub wyzwanie zostaje zapisane.
help-pang-watch = Pozwala oglądać, jak inny gracz gra w Pang.
help-pang-top = Pokazuje dziesięć najlepszych kampanii w grze Pang.

quick-pang = Pang
quick-pang-lore = Gra z automatu: zestrzel wszystkie piłki.
guide-arcade = Pang
guide-arcade-text = Zestrzel skaczące piłki! Kliknij automat przy drodze na ring.
guide-pang = Zagraj w Pang
guide-pang-top = Zobacz najlepsze wyniki

away-dead = Najpierw się odródź.
away-unsafe = Najpierw stań w bezpiecznym miejscu.
away-hurt = Przed chwilą coś cię zraniło. Najpierw unikaj obrażeń przez { $seconds } s.
refusal-away = Najpierw wyjdź z gry Pang: /pang leave

cabinet-hint-playing = Shift wstrzymuje grę
cabinet-hint-watching = Naciśnij Shift, aby przestać oglądać
cabinet-already-playing = Już grasz. Aby wyjść: /pang leave
cabinet-not-playing = Nie jesteś w grze Pang.
cabinet-full = Wszystkie miejsca przy automatach ({ $limit }) są zajęte. Spróbuj za chwilę.
cabinet-idle = Od { $minutes } min nie naciskasz klawiszy, więc opuszczasz grę Pang. Niedokończona kampania lub wyzwanie zostaje zapisane.
cabinet-watch-self = Nie możesz oglądać własnej gry.
cabinet-watch-nothing = { $name } nie gra teraz w Pang.
cabinet-watch-full = U gracza { $name } nie ma już miejsc dla widzów. Limit to { $limit }.
cabinet-already-watching = Już oglądasz grę gracza { $name }.
cabinet-watched = { $name } ogląda twoją grę.
cabinet-watch-over = { $name } już nie gra.
cabinet-saves-unreadable = Nie można odczytać twoich zapisów gry Pang. Zostały nietknięte. Zgłoś to administracji.
cabinet-saves-damaged =
    { $count ->
        [one] Jeden twój zapis gry Pang jest uszkodzony. Został zachowany, ale nie ma go na liście.
        [few] { $count } twoje zapisy gry Pang są uszkodzone. Zostały zachowane, ale nie ma ich na liście.
       *[many] { $count } twoich zapisów gry Pang jest uszkodzonych. Zostały zachowane, ale nie ma ich na liście.
    }
cabinet-ranking-unreadable = Nie można odczytać rankingu gry Pang, więc nowe wyniki mogą przepaść. Zgłoś to administracji.
cabinet-top-title = Najlepsze kampanie w grze Pang:
cabinet-top-empty = Nikt jeszcze nie zakończył kampanii w grze Pang.
cabinet-top-line = { $place }. { $name }: { $score } (poziom { $board })
