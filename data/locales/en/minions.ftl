minion-item-about = Put it down on your island. It works while you are away, too.
minion-rate = Items an hour: { $rate }
minion-capacity = Storage: { $capacity }
minion-needs = { $job ->
    [fish] Needs water with room above it
    [farm] Needs dirt, grass, farmland or sand with room above it
    [chop] Needs dirt, grass, farmland or sand with room above it
   *[other] Needs solid ground with room above it
    }: at least { $plots } of the 5 × 5 blocks round the one it stands on.
minion-fuel-about = Minion fuel: { $percent }% faster for { $hours } h.
minion-smelter = Smelter
minion-smelter-about = A minion's upgrade: smelts or cooks what it makes.
minion-compactor = Compactor
minion-compactor-about = A minion's upgrade: presses what it makes into blocks, so that more fits.
minion-auto_seller = Auto-Seller
minion-auto_seller-about = A minion's upgrade: every { $minutes } min it sells what the shop buys, for the island's bank.

minion-sign-full = Full
minion-sign-ground = No ground
minion-sign-room = No room
minion-sign-soil = No soil
minion-sign-water = No water
minion-sign-clock = Waiting
minion-sign-retired = Idle

minion-working = Working
minion-trouble-full = Its storage is full. Collect it, and the work goes on.
minion-trouble-ground = It has nothing to stand on. Put a full block under it.
minion-trouble-clock = The server's clock was set back, and this time has been worked already. The work goes on in { $time }.
minion-trouble-retired = This server no longer has this type of minion. You can empty it and pick it up.
minion-slots = Minions on the island: { $count }/{ $limit }
minion-next-slot = Unique minions: { $pairs }. Another slot opens at { $next }: craft new types and raise tiers.

minion-stored = Stored: { $count }
minion-per-hour = Each hour it makes:
minion-not-sold = The shop does not buy this.
minion-bank-full = The island's bank is full, so it keeps what it makes.
minion-click-collect = Click to collect
minion-gauge = Storage: { $percent }% full
minion-full-in = Full in { $time }
minion-time = { $hours ->
    [0] { $minutes } min
   *[other] { $hours } h { $minutes } min
    }
minion-collect-all = Collect all
minion-collect-all-about = What does not fit in your inventory stays here.
minion-fuel-slot = Fuel
minion-fuel-slot-about = Coal, charcoal and better fuels make it faster. They burn only while it works.
minion-fuel-burning = { $percent }% faster for another { $time }
minion-fuel-next = From your inventory:{ " " }
minion-fuel-hint-in = Click: put in a stack. Right click: one piece.
minion-fuel-hint-out = Click: take out. Right click: add one piece.
minion-upgrade-slot = Upgrade slot
minion-upgrade-slot-about = Of use to this minion: { $names }. Blueprints teach how to craft them.
minion-upgrade-hint-in = Click to put in: { $name }
minion-upgrade-hint-out = Click to take out
minion-next-tier = Upgrade to tier { $tier }
minion-price = Price: { $count } ×{ " " }
minion-price-have = In its storage and your inventory: { $count }
minion-price-forms = Smelted and compacted forms count.
minion-click-upgrade = Click to upgrade
minion-top-tier = Highest tier
minion-pick-up = Pick up
minion-pick-up-about = You get the minion and all that is in it.

minion-placed = Placed: { $name } ({ $count }/{ $limit }). Right-click it to open its menu.
minion-blocked = It cannot work here yet. { $why }
minion-picked-up = You picked up: { $name }.
minion-upgraded = Upgraded: { $name }.
minion-slot-won = A new minion slot! { $island } now has { $limit }.
minion-away = While you were away, your minions made:
minion-away-sold = Auto-sellers paid { $coins } into the island's bank.
minion-away-stopped = { $count ->
    [one] One minion has stopped. The sign above its head says why.
   *[other] { $count } minions have stopped. The signs above their heads say why.
    }

refusal-minion-own-island = A minion can only be placed on your own island.
refusal-minion-cannot-place = You may not place or pick up minions here.
refusal-minion-cannot-use = You may not use minions here.
refusal-minion-limit = All the island's minion slots are taken. Crafting new types and raising tiers opens more.
refusal-minion-no-spot = A minion needs a free, dry spot on top of a full block.
refusal-minion-retired = This server no longer has this type of minion.
refusal-minion-in-the-way = A minion stands there.
refusal-minion-empty = There is nothing to collect yet.
refusal-minion-no-room = There is no room in your inventory.
refusal-minion-too-much = The minion and its contents do not fit in your inventory. Empty it first.
refusal-minion-no-fuel = You have no fuel that fits.
refusal-minion-fuel-full = No more fuel fits.
refusal-minion-no-upgrade = You have no upgrade that this minion can use.
refusal-minion-cannot-pay = You do not have enough of its produce yet.
ledger-minion-sale = Minions' auto-sellers
