# What the island minigames pay, from the first place down. Coins go to the player, and crystals to their own island's bank.
prizes:
  - { coins: 300, crystals: 3 }
  - { coins: 200, crystals: 2 }
  - { coins: 100, crystals: 1 }

# The rounds that can pay one player in a day, which ends at midnight UTC.
paidRoundsPerDay: 5
