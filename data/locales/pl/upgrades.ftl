help-island-upgrades = Pokazuje ulepszenia wyspy, opisuje jedno z nich albo kupuje jego następny poziom.
argument-upgradeLevel = poziom

offer-bank = Bank wyspy
offer-price = Cena: { $price }
offer-click = Kliknij, aby kupić.
offer-type = Aby kupić, kliknij tutaj albo wpisz { $command }
offer-missing = Brakująca kwota w banku: { $missing }
offer-not-yours = Twoja rola nie może wydawać pieniędzy z banku.
offer-unread = To kliknięcie niczego nie kupiło. Sprawdź ofertę i kliknij ponownie.

upgrade-title = Ulepszenia
upgrade-size = Rozmiar Wyspy
upgrade-members = Liczba Członków
upgrade-limits = Limity Bloków
upgrade-warps = Liczba Warpów
upgrade-generator = Generator Cobble
upgrade-level = Poziom { $level } z { $levels }
upgrade-figure-size = Obszar budowy: { $figure }
upgrade-figure-members = Gracze w zespole: { $figure }
upgrade-figure-warps = Warpy: { $figure }
upgrade-figure-hoppers = Leje: { $figure }
upgrade-figure-spawners = Spawnery: { $figure }
upgrade-figure-pistons = Tłoki: { $figure }
upgrade-standing = { $limit } (postawione: { $count })
upgrade-table-stone = Lawa i woda tworzą:
upgrade-table-basalt = Generator bazaltu tworzy:
upgrade-percent = { $percent }%
upgrade-highest = To ulepszenie ma już najwyższy poziom.
upgrade-not-next = To ulepszenie ma poziom { $now }, więc kupić można tylko poziom { $next }.
upgrade-not-for-societies = Limit członków society wynosi { $limit } i nie ma ulepszenia.
upgrade-bought = { $name } kupuje ulepszenie: { $upgrade }, poziom { $level }.

refusal-limit-hoppers = Osiągnięto limit lejów na tej wyspie ({ $limit }). Zobacz /island upgrades.
refusal-limit-spawners = Osiągnięto limit spawnerów na tej wyspie ({ $limit }). Zobacz /island upgrades.
refusal-limit-pistons = Osiągnięto limit tłoków na tej wyspie ({ $limit }). Zobacz /island upgrades.

ledger-upgrade = ulepszenie: { $detail ->
    [size] { upgrade-size }
    [members] { upgrade-members }
    [limits] { upgrade-limits }
    [warps] { upgrade-warps }
    [generator] { upgrade-generator }
   *[other] { $detail }
    }
