help-island-boosters = Shows the island's boosters, describes one, or buys it.

booster-title = Boosters
booster-farming = Farming Booster
booster-farming-about = Plants grow ×{ $factor } as fast.
booster-spawners = Spawner Booster
booster-spawners-about = Spawners work ×{ $factor } as fast.
booster-experience = Experience Booster
booster-experience-about = Experience on the island ×{ $factor }.
booster-flight = Flight Booster
booster-flight-about = Flight on this island, for the roles that may fly. Jump twice to take off.
booster-mining = Mining Booster
booster-mining-about = Haste { $level } on this island.
booster-drops = Drop Booster
booster-drops-about = Rare drops from mobs and blocks are ×{ $factor } as likely.
booster-length = Lasts: { $hours ->
    [0] { $minutes } min
   *[other] { $minutes ->
        [0] { $hours } h
       *[other] { $hours } h { $minutes } min
        }
    }
booster-left = Time left: { $left }
booster-off = Not running.
booster-adds-up = Buying again adds time, up to { $hours } h. It also runs while you are away.
booster-bar = { $booster }: { $left }
booster-started = { $name } starts the { $booster }. Time left: { $left }.
booster-extended = { $name } extends the { $booster }. Time left: { $left }.
booster-ended = The { $booster } has ended ({ $island }).
booster-not-sold = That booster is not sold on this server.
booster-too-long = A booster can have at most { $hours } h left. Extend it later.
booster-flight-ending = Flight ends in { $seconds ->
    [one] { $seconds } second
   *[other] { $seconds } seconds
    }!
booster-landed = Your flight is over, so you were set down on the ground.

ledger-booster = { $detail ->
    [farming] { booster-farming }
    [spawners] { booster-spawners }
    [experience] { booster-experience }
    [flight] { booster-flight }
    [mining] { booster-mining }
    [drops] { booster-drops }
   *[other] booster: { $detail }
    }
