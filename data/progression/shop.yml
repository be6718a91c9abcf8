# The shop (/shop). Prices are coins, paid from and into the player's wallet.
#
#   buy:  what a player pays. Leave it out, and the item is not for sale.
#   sell: what a player is paid, and so is an auto-seller. Never more than buy, and never for a custom item.
#   lot:  how many items those prices are for (1 if left out). Only whole lots are traded.
#
# An item is listed once. When you change a price, mind what can be crafted, smelted or mined out of what is for sale.
categories:
  blocks:
    name: { en: Soil and stone, pl: Ziemia i skały }
    icon: grass_block
    items:
      dirt: { buy: 8 }
      grass_block: { buy: 60 }
      mycelium: { buy: 400 }
      moss_block: { buy: 150 }
      pale_moss_block: { buy: 200 }
      sand: { buy: 8, sell: 1 }
      red_sand: { buy: 10 }
      gravel: { buy: 8, sell: 1 }
      clay: { buy: 24 }
      cobblestone: { sell: 1 }
      stone: { sell: 1 }
      sandstone: { sell: 4 }
      glass: { sell: 2 }
      cobbled_deepslate: { buy: 24, lot: 4 }
      tuff: { buy: 24, lot: 4 }
      calcite: { buy: 32, lot: 4 }
      pointed_dripstone: { buy: 60 }
      ice: { buy: 40 }
      snow_block: { buy: 16 }
      water_bucket: { buy: 150 }
      lava_bucket: { buy: 400 }
      obsidian: { sell: 20 }

  minerals:
    name: { en: Minerals, pl: Minerały }
    icon: iron_ingot
    items:
      coal: { sell: 3 }
      coal_block: { sell: 27 }
      charcoal: { sell: 3 }
      raw_copper: { sell: 2 }
      raw_copper_block: { sell: 18 }
      copper_ingot: { sell: 3 }
      copper_block: { sell: 27 }
      raw_iron: { sell: 6 }
      raw_iron_block: { sell: 54 }
      iron_ingot: { sell: 8 }
      iron_block: { sell: 72 }
      raw_gold: { sell: 10 }
      raw_gold_block: { sell: 90 }
      gold_nugget: { sell: 1 }
      gold_ingot: { sell: 12 }
      gold_block: { sell: 108 }
      redstone: { sell: 2 }
      redstone_block: { sell: 18 }
      lapis_lazuli: { sell: 2 }
      lapis_block: { sell: 18 }
      diamond: { sell: 50 }
      diamond_block: { sell: 450 }
      emerald: { sell: 40 }
      emerald_block: { sell: 360 }
      flint: { sell: 2 }
      amethyst_shard: { buy: 60 }
      prismarine_shard: { buy: 20 }
      prismarine_crystals: { buy: 30 }

  trees:
    name: { en: Trees, pl: Drzewa }
    icon: oak_sapling
    items:
      oak_sapling: { buy: 40, sell: 1 }
      birch_sapling: { buy: 80, sell: 1 }
      spruce_sapling: { buy: 80, sell: 1 }
      jungle_sapling: { buy: 120, sell: 1 }
      acacia_sapling: { buy: 120, sell: 1 }
      dark_oak_sapling: { buy: 80, sell: 1 }
      pale_oak_sapling: { buy: 120, sell: 1 }
      cherry_sapling: { buy: 200, sell: 1 }
      mangrove_propagule: { buy: 200 }
      azalea: { buy: 150 }
      bamboo: { buy: 100 }
      vine: { buy: 60 }
      apple: { sell: 4 }
      stick: { sell: 1, lot: 16 }
      oak_log: { sell: 2 }
      birch_log: { sell: 2 }
      spruce_log: { sell: 2 }
      jungle_log: { sell: 2 }
      acacia_log: { sell: 2 }
      dark_oak_log: { sell: 2 }
      pale_oak_log: { sell: 2 }
      cherry_log: { sell: 2 }
      mangrove_log: { sell: 2 }

  farming:
    name: { en: Farming, pl: Uprawy }
    icon: wheat
    items:
      wheat_seeds: { buy: 40, sell: 1, lot: 8 }
      beetroot_seeds: { buy: 80, sell: 1, lot: 8 }
      melon_seeds: { buy: 100 }
      pumpkin_seeds: { buy: 100 }
      carrot: { buy: 80, sell: 1 }
      potato: { buy: 80, sell: 1 }
      sugar_cane: { buy: 80, sell: 1 }
      cactus: { buy: 80, sell: 1 }
      cocoa_beans: { buy: 100, sell: 1 }
      sweet_berries: { buy: 160, sell: 1, lot: 2 }
      glow_berries: { buy: 120, sell: 1 }
      brown_mushroom: { buy: 80, sell: 1 }
      red_mushroom: { buy: 80, sell: 1 }
      kelp: { buy: 120, sell: 1, lot: 4 }
      sea_pickle: { buy: 80 }
      lily_pad: { buy: 40, sell: 2 }
      bone_meal: { buy: 24, lot: 4 }
      wheat: { sell: 2 }
      hay_block: { sell: 18 }
      bread: { sell: 6 }
      baked_potato: { sell: 2 }
      beetroot: { sell: 2 }
      melon_slice: { sell: 1, lot: 2 }
      melon: { sell: 4 }
      pumpkin: { sell: 4 }

  animals:
    name: { en: Animals and fish, pl: Zwierzęta i ryby }
    icon: cooked_beef
    items:
      beef: { sell: 3 }
      cooked_beef: { sell: 4 }
      porkchop: { sell: 3 }
      cooked_porkchop: { sell: 4 }
      mutton: { sell: 3 }
      cooked_mutton: { sell: 4 }
      chicken: { sell: 2 }
      cooked_chicken: { sell: 3 }
      leather: { sell: 4 }
      feather: { sell: 1 }
      egg: { sell: 1 }
      white_wool: { sell: 3 }
      cod: { sell: 5 }
      cooked_cod: { sell: 6 }
      salmon: { sell: 7 }
      cooked_salmon: { sell: 8 }
      pufferfish: { sell: 10 }
      tropical_fish: { sell: 25 }
      ink_sac: { buy: 20, sell: 1 }
      glow_ink_sac: { buy: 60 }
      honeycomb: { buy: 60 }

  monsters:
    name: { en: Monster drops, pl: Łupy z potworów }
    icon: bone
    items:
      rotten_flesh: { sell: 2 }
      bone: { sell: 3 }
      arrow: { sell: 1 }
      string: { sell: 2 }
      spider_eye: { sell: 3 }
      gunpowder: { sell: 5 }
      slime_ball: { buy: 80, sell: 4 }
      ender_pearl: { buy: 300, sell: 15 }

  nether:
    name: Nether
    icon: netherrack
    items:
      netherrack: { buy: 16, sell: 1, lot: 4 }
      basalt: { sell: 1 }
      blackstone: { buy: 6, sell: 1 }
      soul_sand: { buy: 40 }
      soul_soil: { buy: 40 }
      magma_block: { buy: 40 }
      glowstone: { buy: 60 }
      quartz: { buy: 16, sell: 3 }
      crimson_nylium: { buy: 200 }
      warped_nylium: { buy: 200 }
      crimson_fungus: { buy: 150 }
      warped_fungus: { buy: 150 }
      nether_wart: { buy: 150, sell: 2 }
      blaze_rod: { buy: 200, sell: 10 }
      ghast_tear: { buy: 400 }
      dragon_breath: { buy: 500 }
      ancient_debris: { buy: 4000, sell: 200 }

  dna:
    name: { en: Animal DNA, pl: DNA zwierząt }
    icon: egg
    items:
      wyspa:dna/chicken: { buy: 150 }
      wyspa:dna/pig: { buy: 200 }
      wyspa:dna/sheep: { buy: 250 }
      wyspa:dna/cow: { buy: 300 }

  spawners:
    name: { en: Spawners, pl: Spawnery }
    icon: spawner
    items:
      wyspa:spawner/chicken: { buy: 8000 }
      wyspa:spawner/pig: { buy: 10000 }
      wyspa:spawner/sheep: { buy: 12000 }
      wyspa:spawner/cow: { buy: 15000 }
      wyspa:spawner/zombie: { buy: 10000 }
      wyspa:spawner/spider: { buy: 12000 }
      wyspa:spawner/skeleton: { buy: 15000 }
      wyspa:spawner/creeper: { buy: 20000 }
      wyspa:spawner/slime: { buy: 30000 }
      wyspa:spawner/witch: { buy: 40000 }
      wyspa:spawner/enderman: { buy: 40000 }

  pets:
    name: { en: Pets, pl: Pety }
    icon: name_tag
    items:
      wyspa:pet/cat: { buy: 2500 }
      wyspa:pet/bee: { buy: 5000 }
      wyspa:pet/fox: { buy: 7500 }
