# What `/island upgrades` sells. Steps are bought in order, from the island's bank.
# An island remembers how many steps it has bought, so a changed figure applies to it at once. Its size never shrinks.

# The side of the build area: even, at most 256. Islands start at the setting islands.buildArea.
size:
  steps:
    - { size: 178, price: { coins: 1000, crystals: 15 } }
    - { size: 228, price: { coins: 2000, crystals: 25 } }
    - { size: 256, price: { coins: 5000, crystals: 50 } }

# Players on the team, with the owner. Islands start at the setting teams.size. Societies are not offered this.
members:
  steps:
    - { members: 5, price: { coins: 1500, crystals: 20 } }
    - { members: 10, price: { coins: 3000, crystals: 35 } }
    - { members: 15, price: { coins: 6000, crystals: 60 } }

# How many of these blocks may stand on an island. Sticky pistons count as pistons.
limits:
  start: { hoppers: 5, spawners: 2, pistons: 4 }
  steps:
    - { hoppers: 10, spawners: 5, pistons: 8, price: { coins: 2000, crystals: 30 } }
    - { hoppers: 20, spawners: 10, pistons: 15, price: { coins: 4000, crystals: 50 } }
    - { hoppers: 64, spawners: 20, pistons: 64, price: { coins: 20000, crystals: 100 } }

warps:
  start: { warps: 3 }
  steps:
    - { warps: 5, price: { coins: 150, crystals: 4 } }

# Blocks by weight. `stone` is what lava and water make in place of cobblestone or stone, and `basalt` what lava makes
# on soul soil beside blue ice in the Nether. A level without a table makes what vanilla does. In the End, cobblestone
# and stone come out as end stone.
generator:
  start: {}
  steps:
    - price: { coins: 500, crystals: 10 }
      stone: { stone: 89, coal_ore: 10, iron_ore: 1 }
      basalt: { basalt: 70, netherrack: 20, blackstone: 10 }
    - price: { coins: 2500, crystals: 25 }
      stone: { stone: 78, coal_ore: 11, iron_ore: 6, copper_ore: 5 }
      basalt: { basalt: 60, netherrack: 22, blackstone: 12, nether_quartz_ore: 6 }
    - price: { coins: 10000, crystals: 50 }
      stone: { stone: 68, coal_ore: 11, iron_ore: 8, copper_ore: 5, gold_ore: 3, redstone_ore: 3, lapis_ore: 2 }
      basalt: { basalt: 52, netherrack: 22, blackstone: 12, nether_quartz_ore: 8, nether_gold_ore: 6 }
    - price: { coins: 40000, crystals: 100 }
      stone:
        stone: 61.5
        coal_ore: 11
        iron_ore: 10
        copper_ore: 5
        gold_ore: 4
        redstone_ore: 4
        lapis_ore: 3
        diamond_ore: 1
        emerald_ore: 0.5
      basalt:
        { basalt: 47.8, netherrack: 22, blackstone: 12, nether_quartz_ore: 10, nether_gold_ore: 8, ancient_debris: 0.2 }
