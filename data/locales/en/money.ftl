# As the object of a sentence.
money-coins = { $coins } { $coins ->
    [one] coin
   *[other] coins
    }

help-balance = Shows your coins.
help-pay = Gives coins to a player, online or not.
help-shop = Opens the shop.
help-eco = Changes a player's coins.
help-eco-give = Gives a player coins.
help-eco-take = Takes coins from a player.
help-eco-set = Sets a player's coins.
help-island-bank = Opens the island bank.
help-island-bank-deposit = { help-island-deposit }
help-island-bank-withdraw = { help-island-withdraw }
help-island-bank-log = { help-island-log }
help-island-deposit = Pays coins into the island bank.
help-island-withdraw = Takes coins out of the island bank.
help-island-log = Lists the island bank's movements.
help-island-shop = { help-shop }
help-isadmin-crystals = Changes the crystals in an island's bank.
help-isadmin-give = Gives a player a custom item, such as a minion.
argument-sum = amount|all

money-amount-not-a-number = "{ $text }" is not an amount. Write it like 1000, 1 000 or 1.5k.
money-amount-negative = "{ $text }" is negative, and an amount cannot be.
money-amount-fraction = "{ $text }" is not a whole number.
money-amount-ambiguous = "{ $text }" can be read in more than one way. Write it in digits alone.
money-amount-huge = "{ $text }" is too much. The most is { $max }.
money-amount-zero = The amount must be at least 1.

money-balance = You have { money-coins }.
money-wallet = Your wallet: { amount-coins }
money-unknown-player = Nobody called { $name } has played here.
money-account-damaged = The account of { $name } cannot be read. Tell an admin.
money-pay-self = You cannot pay yourself.
money-paid = You paid { $name } { money-coins }.
money-received = { $name } paid you { money-coins }.
money-received-away = While you were away, { $name } paid you { money-coins }.
money-received-others = Other players paid you { money-coins } in all.
money-adjusted = An admin changed your balance to { amount-coins }.
money-admin-coins = Coins of { $name }: { $after } (before: { $before }).
money-admin-crystals = Crystals of { $name }: { $after } (before: { $before }).
money-admin-too-little = { $name } has only { $before }. Nothing was taken.
money-admin-too-much = { $name } has { $before }, and that much more does not fit.
money-admin-item = Gave { $count } × { $item } to { $name }.
money-admin-unknown-item = There is no custom item "{ $text }". For plain ones, use /give.

bank-title = Island bank
bank-coins = Coins in the bank: { $amount }
bank-coins-about = They pay for upgrades and boosters.
bank-crystals = Crystals in the bank: { $amount }
bank-crystals-about = They come from quests and levels, and stay in the bank until they are spent.
bank-deposit = Deposit { money-coins }
bank-deposit-all = Deposit all
bank-withdraw = Withdraw { money-coins }
bank-withdraw-all = Withdraw all
bank-not-allowed = You do not have this permission.
bank-deposit-done = You deposited { money-coins }. The bank has { $left }.
bank-withdraw-done = You withdrew { money-coins }. The bank has { $left }.
bank-log = History
bank-log-about = Lists the latest movements in the chat.
bank-log-title = Bank of { $name }, page { $page }, the newest first:
bank-log-line = { $time }: { $sign }{ $amount }, { $what }
bank-log-line-by = { bank-log-line } ({ $name })
bank-log-older = Click for older movements.
bank-log-empty = The bank has had no movements yet.
bank-log-no-page = The bank's history does not go back that far.
bank-log-unreadable = The bank's history cannot be read just now.

ledger-admin = change by an admin
ledger-pay = payment to { $detail }
ledger-deposit = deposit
ledger-withdraw = withdrawal
ledger-buy = bought { $detail }
ledger-sell = sold { $detail }
ledger-carried = all earlier movements
ledger-closed = bank closed

shop-title = Shop
shop-carried = What you can sell
shop-carried-about = The things you carry that the shop takes.
shop-empty = There is nothing here
shop-choose = Click to trade
shop-costs = Buy { $count } for { money-coins }
shop-pays = Sell { $count } for { money-coins }
shop-you-have = You have { $count }
shop-buy = Buy { $count } for { money-coins }
shop-buy-all = Buy all you can: { $count } for { money-coins }
shop-sell = Sell { $count } for { money-coins }
shop-sell-all = Sell all: { $count } for { money-coins }
shop-buy-done = Bought for { money-coins }:
shop-sell-done = Sold for { money-coins }:
shop-no-room = There is no room for that in your inventory.
shop-too-few = You need { $count } to sell. Named, damaged, enchanted, filled and special items do not count.
