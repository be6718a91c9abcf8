amount-coins = { $coins ->
    [one] { $coins } coin
   *[other] { $coins } coins
    }
amount-crystals = { $crystals ->
    [one] { $crystals } crystal
   *[other] { $crystals } crystals
    }
refusal-no-coins = You do not have enough coins.
refusal-no-bank-coins = The island bank does not have enough coins.
refusal-no-crystals = The island bank does not have enough crystals.
refusal-purse-full = That is more than the receiving account can hold.
reward-items-wait = Your inventory is full. The rest comes as soon as you make room.
reward-lesson = Your island has earned it, and now it is yours too:
progression-kept = The progression's data was not reloaded, so what was in use stays.
