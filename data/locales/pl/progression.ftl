amount-coins = { $coins ->
    [one] { $coins } moneta
    [few] { $coins } monety
   *[many] { $coins } monet
    }
amount-crystals = { $crystals ->
    [one] { $crystals } kryształ
    [few] { $crystals } kryształy
   *[many] { $crystals } kryształów
    }
refusal-no-coins = Nie masz tylu monet.
refusal-no-bank-coins = W banku wyspy brakuje monet.
refusal-no-crystals = W banku wyspy brakuje kryształów.
refusal-purse-full = Tyle nie zmieści się na koncie odbiorcy.
reward-items-wait = Masz pełny ekwipunek. Resztę dostaniesz, gdy tylko zrobisz miejsce.
reward-lesson = Twoja wyspa zdobyła tę nagrodę, więc teraz masz ją i ty:
progression-kept = Nie wczytano ponownie danych rozwoju, więc zostają dotychczasowe.
