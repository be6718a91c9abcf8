# An island's points, and what its levels pay. Level = floor(sqrt(points / 1000)) + 1.
# Quests and blueprints have their points in their own files.

# Points for each block that stands on the island. Any other block is worth 0, and so is what the island began with.
blocks:
  grass_block: 1
  dirt: 1
  stone: 1
  cobblestone: 1
  sand: 1
  oak_log: 2

  coal_ore: 5
  nether_quartz_ore: 8
  iron_ore: 10
  gold_ore: 15
  emerald_ore: 30
  diamond_ore: 50
  ancient_debris: 100

  coal_block: 45
  redstone_block: 45
  iron_block: 90
  gold_block: 135
  emerald_block: 270
  diamond_block: 450
  netherite_block: 2000

  wheat: 1
  carrots: 1
  potatoes: 1
  sugar_cane: 1
  cactus: 1

  netherrack: 1
  end_stone: 2
  purpur_block: 5
  shulker_box: 200

  piston: 15
  sticky_piston: 20
  hopper: 25

  spawner: 1000
  beacon: 2000
# A deepslate ore is worth what its ore is, and a dyed shulker box what the plain one is, unless listed above.

# For each member, on each day (UTC) with that many active minutes on the island.
team: { points: 10, activeMinutes: 15 }

# For each tier of each placed minion, and for each member who has a pet.
helpers: { minionTier: 25, petOwner: 50 }

# Each level from 2 on pays once: base + perLevel x the level into the island bank, and its items to one member.
rewards:
  coins: { base: 0, perLevel: 100 }
  crystals: { base: 3, perLevel: 1 }
  items:
    3: { wyspa:blueprint/fuel: 1 }
    4: { wyspa:blueprint/smelter: 1 }
    5: { wyspa:pet/fox: 1 }
    6: { wyspa:blueprint/compactor: 1 }
    8: { wyspa:blueprint/incubator: 1 }
    12: { wyspa:blueprint/auto_seller: 1 }
    15: { wyspa:pet/parrot: 1 }
    20: { wyspa:blueprint/spawner: 1 }
