help-island-upgrades = Shows the island's upgrades, describes one, or buys its next level.
argument-upgradeLevel = level

offer-bank = Island bank
offer-price = Price: { $price }
offer-click = Click to buy.
offer-type = To buy it, click here or type { $command }
offer-missing = The bank lacks: { $missing }
offer-not-yours = Your role may not spend the bank's money.
offer-unread = Nothing was bought by that click. Check the offer and click again.

upgrade-title = Upgrades
upgrade-size = Island Size
upgrade-members = Team Size
upgrade-limits = Block Limits
upgrade-warps = Warp Limit
upgrade-generator = Cobble Generator
upgrade-level = Level { $level } of { $levels }
upgrade-figure-size = Build area: { $figure }
upgrade-figure-members = Players on the team: { $figure }
upgrade-figure-warps = Warps: { $figure }
upgrade-figure-hoppers = Hoppers: { $figure }
upgrade-figure-spawners = Spawners: { $figure }
upgrade-figure-pistons = Pistons: { $figure }
upgrade-standing = { $limit } (placed: { $count })
upgrade-table-stone = Lava and water make:
upgrade-table-basalt = A basalt generator makes:
upgrade-percent = { $percent }%
upgrade-highest = This upgrade is at its highest level.
upgrade-not-next = This upgrade is at level { $now }, so only level { $next } can be bought.
upgrade-not-for-societies = A society's limit of members is { $limit }, and has no upgrade.
upgrade-bought = { $name } buys an upgrade: { $upgrade }, level { $level }.

refusal-limit-hoppers = This island has reached its limit of hoppers ({ $limit }). See /island upgrades.
refusal-limit-spawners = This island has reached its limit of spawners ({ $limit }). See /island upgrades.
refusal-limit-pistons = This island has reached its limit of pistons ({ $limit }). See /island upgrades.

ledger-upgrade = upgrade: { $detail ->
    [size] { upgrade-size }
    [members] { upgrade-members }
    [limits] { upgrade-limits }
    [warps] { upgrade-warps }
    [generator] { upgrade-generator }
   *[other] { $detail }
    }
