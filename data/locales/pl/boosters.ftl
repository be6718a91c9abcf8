help-island-boosters = Pokazuje boostery wyspy, opisuje jeden z nich albo go kupuje.

booster-title = Boostery
booster-farming = Booster Farmingu
booster-farming-about = Wzrost roślin ×{ $factor }.
booster-spawners = Booster Spawnerów
booster-spawners-about = Szybkość spawnerów ×{ $factor }.
booster-experience = Booster Doświadczenia
booster-experience-about = Doświadczenie na wyspie ×{ $factor }.
booster-flight = Booster Latania
booster-flight-about = Lot na tej wyspie dla ról z uprawnieniem do lotu. Podskocz dwa razy, aby wzlecieć.
booster-mining = Booster Kopania
booster-mining-about = Pośpiech (Haste) { $level } na tej wyspie.
booster-drops = Booster Dropów
booster-drops-about = Szansa na rzadkie dropy z mobów i bloków ×{ $factor }.
booster-length = Czas działania: { $hours ->
    [0] { $minutes } min
   *[other] { $minutes ->
        [0] { $hours } godz.
       *[other] { $hours } godz. { $minutes } min
        }
    }
booster-left = Pozostały czas: { $left }
booster-off = Nie jest włączony.
booster-adds-up = Kolejny zakup dodaje czas, najwyżej do { $hours } godz. Czas płynie też pod twoją nieobecność.
booster-bar = { $booster }: { $left }
booster-started = { $name } włącza { $booster }. Pozostały czas: { $left }.
booster-extended = { $name } przedłuża { $booster }. Pozostały czas: { $left }.
booster-ended = { $booster } przestał działać ({ $island }).
booster-not-sold = Tego boostera nie można kupić na tym serwerze.
booster-too-long = Booster może mieć najwyżej { $hours } godz. zapasu. Przedłuż go później.
booster-flight-ending = Lot skończy się za { $seconds ->
    [one] { $seconds } sekundę
    [few] { $seconds } sekundy
   *[many] { $seconds } sekund
    }!
booster-landed = Twój lot się skończył, więc stawiam cię na ziemi.

ledger-booster = { $detail ->
    [farming] { booster-farming }
    [spawners] { booster-spawners }
    [experience] { booster-experience }
    [flight] { booster-flight }
    [mining] { booster-mining }
    [drops] { booster-drops }
   *[other] booster: { $detail }
    }
