# What `/island boosters` sells, from the island's bank. They run in real time, also while the island is not loaded.

# Buying one that is running adds its time, as long as no more than this would be left.
maxHours: 24
# Those who may fly are warned this many seconds before flight ends.
flightWarnings: [60, 10]

# `factor` multiplies the growth of plants, the pace of spawners, experience, or the chance of rare drops.
# `level` is that of Haste. A booster that is left out is not sold, and does nothing.
boosters:
  farming: { factor: 2, minutes: 60, price: { coins: 5000, crystals: 25 } }
  spawners: { factor: 2, minutes: 60, price: { coins: 7500, crystals: 35 } }
  experience: { factor: 2, minutes: 60, price: { coins: 6000, crystals: 30 } }
  flight: { minutes: 120, price: { coins: 10000, crystals: 50 } }
  mining: { level: 3, minutes: 45, price: { coins: 400 } }
  drops: { factor: 2.5, minutes: 90, price: { coins: 600 } }
