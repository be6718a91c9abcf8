blueprint-name = Blueprint: { $name }
blueprint-lore = Kliknij prawym przyciskiem, aby poznać jego receptury.
blueprint-learnt = Znasz już blueprint „{ $name }”. W księdze receptur masz { $count ->
    [one] nową recepturę
    [few] { $count } nowe receptury
   *[many] { $count } nowych receptur
}.
blueprint-earned = Blueprint „{ $name }”, wytworzenie { $count }/{ $limit }. Punkty wyspy: +{ $points }.
refusal-blueprint-known = Znasz już wszystkie receptury z tego blueprintu. Może przyda się komuś innemu.
refusal-blueprint-blank = Ten blueprint niczego nie uczy na tym serwerze.

help-blueprints = Pokazuje znane blueprinty i miejsca zdobycia pozostałych.
blueprints-title = Blueprinty
blueprints-none = Na tym serwerze nie ma blueprintów.
blueprints-known = Znasz go.
blueprints-unknown = Jeszcze go nie znasz.
blueprints-from-quest = Nagroda za zadanie „{ $name }”
blueprints-from-level = Nagroda za { $level }. poziom wyspy
blueprints-from-team = Gdy twoja wyspa go zdobędzie, poznasz go po { $minutes } min gry na niej w ciągu jednego dnia.
blueprints-from-nowhere = Nie daje go żadne zadanie ani poziom.
blueprints-points = Punkty wyspy za wytworzenie: { $points }
blueprints-crafts = Wytworzenia zaliczone na wyspie: { $count }/{ $limit }

packs-always-on = Paczka danych "{ $name }" jest częścią serwera i pozostaje włączona. Własna paczka może zastąpić albo wyłączyć jej receptury.
