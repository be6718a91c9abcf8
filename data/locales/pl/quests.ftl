help-island-quests = Pokazuje zadania wyspy; może też powtórzyć wskazówkę, odebrać nagrody lub pominąć krok samouczka.
help-quests = { help-island-quests }
ledger-quest = Zadanie: { $detail }

quest-title = Zadania
quest-dailies = Zadania dzienne
quest-dailies-about = Nowe pojawią się o północy UTC, za { $hours } godz. { $minutes } min. Nieodebrane nagrody nie przepadają.
quest-claim-all = Odbierz wszystko
quest-claim-all-about = Odbiera nagrody za wszystkie ukończone zadania. Nie oddaje żadnych przedmiotów.
quest-skip = Pomiń ten krok
quest-skip-about = Nie idzie? Przejdź do następnego kroku. Nagrodę za ten dostaniesz, gdy go wykonasz.
quest-none = Nie ma teraz żadnego zadania do wykonania.
quest-next = Teraz: { $task }
quest-figures = { $have }/{ $need }
quest-bar = { $name }: { $have }/{ $need }
quest-reward = Nagroda:
quest-points = { $points ->
    [one] { $points } punkt wyspy
    [few] { $points } punkty wyspy
   *[many] { $points } punktów wyspy
    }
quest-status-done = Ukończone
quest-status-ready = Nagroda czeka!
quest-status-locked = Otworzy się po poprzednim zadaniu.
quest-status-later = Dalszy krok. To, co zrobisz już teraz, też się liczy.
quest-status-skipped = Pominięte, ale nagroda nie przepada.
quest-click-open = Kliknij, aby zobaczyć zadania.
quest-click-claim = Kliknij, aby odebrać nagrodę.
quest-click-hand-in = Kliknij, aby oddać przedmioty.
quest-click-track = Kliknij, aby śledzić.
quest-click-tracked = Śledzisz to zadanie.
quest-sidebar-hint = Wskazówka: /is quests hint
quest-sidebar-claim = Nagroda czeka: /is zadania

quest-step = Krok { $step } z { $steps }, { $name }: { $task }
quest-current = { $name }: { $task }
quest-hint = { $hint }
quest-so-far = Postęp: { $have }/{ $need }
quest-reached = Zadanie wykonane: { $name }! Kliknij tutaj, aby odebrać nagrodę.
quest-done = Ukończono: { $name } (+{ quest-points })
quest-done-by = { $player } kończy zadanie: { $name } (+{ quest-points })
quest-tutorial-over = To był ostatni krok samouczka! Kliknij tutaj, aby zobaczyć kolejne zadania, także dzienne.
quest-skipped = Pominięto: { $name }. Nagrodę dostaniesz, gdy wykonasz ten krok.
quest-paid = Nagroda za zadanie „{ $name }”:
quest-paid-bank = Nagroda za zadanie „{ $name }” w banku wyspy: { $amount }
quest-had = Tę nagrodę masz już za sobą. Dostanie ją ktoś z zespołu, kto jej jeszcze nie miał, o ile jest ktoś taki.
quest-had-daily = Dzisiejszą nagrodę masz już za sobą. Dostanie ją ktoś z zespołu, kto jej jeszcze nie miał, o ile jest ktoś taki.
quest-had-bank = Bez kryształów: właściciel lub założyciel wyspy dostał je już na innej wyspie.

quest-claimed-already = Nagroda za zadanie { $name } jest już odebrana.
quest-not-open = Zadanie { $name } nie jest teraz dostępne.
quest-unfinished = To zadanie nie jest jeszcze wykonane: { $have }/{ $need }.
quest-lacks-items = Masz przy sobie tylko { $have } z { $need }. Przedmioty nazwane, zużyte i specjalne się nie liczą.
quest-gone = Tego zadania już nie ma.
quest-nothing-to-claim = Żadna nagroda nie czeka.
quest-nothing-to-skip = W samouczku nie ma już kroku do pominięcia.
