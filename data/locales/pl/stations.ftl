argument-amount = ilość
argument-target = gracz
help-experience = Zmienia lub pokazuje doświadczenie graczy.
help-experience-add = Dodaje doświadczenie, a przy liczbie ujemnej je odbiera.
help-experience-set = Ustawia poziom lub punkty w jego obrębie.
help-experience-query = Pokazuje poziom lub punkty w jego obrębie.
experience-added-points =
    Dano { $amount } { $amount ->
        [one] punkt
        [few] punkty
       *[many] punktów
    } doświadczenia { $players ->
        [one] graczowi { $name }
       *[other] { $players } graczom
    }.
experience-added-levels =
    Dano { $amount } { $amount ->
        [one] poziom
        [few] poziomy
       *[many] poziomów
    } doświadczenia { $players ->
        [one] graczowi { $name }
       *[other] { $players } graczom
    }.
experience-set-points =
    Ustawiono punkty doświadczenia { $players ->
        [one] gracza { $name }
       *[other] { $players } graczy
    } na { $amount }.
experience-set-levels =
    Ustawiono poziom doświadczenia { $players ->
        [one] gracza { $name }
       *[other] { $players } graczy
    } na { $amount }.
experience-has-points =
    { $name } ma { $amount } { $amount ->
        [one] punkt
        [few] punkty
       *[many] punktów
    } doświadczenia na obecnym poziomie.
experience-has-levels = { $name } ma { $amount }. poziom doświadczenia.
experience-beyond-level = Tyle punktów nie mieści się w obecnym poziomie. Użyj "add" albo najpierw ustaw poziom.
