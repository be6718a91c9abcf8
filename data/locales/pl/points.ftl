help-island-level = Pokazuje punkty twojej wyspy i wymagania następnego poziomu.
help-island-value = Pokazuje, ile wart jest blok w twojej ręce.
help-island-value-all = Pokazuje bloki, które dają punkty.
help-island-top = Pokazuje ranking wszystkich wysp według punktów.
help-sidebar = Ukrywa lub pokazuje panel boczny.
help-sidebar-on = Pokazuje panel boczny.
help-sidebar-off = Ukrywa panel boczny.
ledger-level = Nagroda za poziom { $detail }

level-title = Poziom Wyspy
level-name = Poziom { $level }
level-next = Poziom { $level } wymaga { $needed } punktów: brakuje { $points }.
level-reward = Nagroda za poziom { $level }:
level-no-reward = Bez nagrody dla ciebie: za każdy poziom gracz dostaje ją raz.
level-reached = Wyspa { $island } osiągnęła poziom { $level }!
level-paid = Nagroda za poziom w banku wyspy: { $amount }
level-item-yours = Otrzymujesz:
level-item-theirs = { $name } otrzymuje:
level-top = Ranking
level-top-about = Wszystkie wyspy według punktów.

points-about-blocks = Za bloki, które stoją na wyspie. Wartość wyspy startowej ({ $points }) jest odejmowana.
points-about-quests = Za ukończone zadania wyspy.
points-about-team = Po { $points } za członka za każdy dzień z { $activeMinutes } min aktywności na wyspie. Twój wynik dziś: { $minutes } min.
points-about-team-done = Po { $points } za członka za każdy dzień z { $activeMinutes } min aktywności na wyspie. Twój dzisiejszy dzień jest już zaliczony.
points-about-helpers = Po { $minionTier } za każdy poziom postawionego miniona i po { $petOwner } za członka, który ma peta.
points-about-blueprints = Za pierwsze przedmioty wytworzone na wyspie z każdego blueprintu.
points-team-earned = Twoja dzisiejsza aktywność daje wyspie { value-one }.

value-no-block = Weź blok do ręki, aby poznać jego wartość, albo użyj /island value all.
value-none = nie daje punktów
value-one = { $points ->
    [one] { $points } punkt
    [few] { $points } punkty
   *[many] { $points } punktów
    }
value-stack = { value-one } za sztukę, { $total } za { $count } szt.
value-table = Wycena Bloków
value-table-about = Bloki, które dają punkty.
value-table-note = Blok liczy się, dopóki stoi na wyspie. Rudy łupkowe są warte tyle co zwykłe, a barwione shulkerowe skrzynie tyle co niebarwiona.
value-table-empty = Żaden blok nie daje punktów

top-title = Ranking Wysp
top-title-empty = Nie ma jeszcze żadnej wyspy. Stwórz pierwszą: /island create.
top-own = Twoja wyspa: #{ $place }

sidebar-title = WYSPA
sidebar-points = Punkty: { $points }/{ $next }
sidebar-coins = Monety: { $coins }
sidebar-no-island = Stwórz swoją wyspę:
sidebar-shown = Panel boczny jest widoczny.
sidebar-hidden = Panel boczny jest ukryty. Przywróci go /sidebar.
