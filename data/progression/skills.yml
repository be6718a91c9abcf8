# Level n + 1 takes first-level x (n + 1) ^ growth more experience than level n, and pays coins-per-level x (n + 1).
first-level: 50
growth: 1.5
max-level: 50
coins-per-level: 20

# earns: experience by deed, and by block, mob or item. A key may be a #tag, or * for anything else; the first that
#   fits counts. Blocks that a player placed earn nothing.
# bonus, for each level: as for pets, and loot, the chance that what the deed dropped comes once more.
skills:
  mining:
    name: { en: Mining, pl: Górnictwo }
    icon: iron_pickaxe
    bonus: { digSpeed: 0.005 }
    earns:
      mine:
        '#diamond_ores': 20
        '#emerald_ores': 20
        '#gold_ores': 8
        '#lapis_ores': 8
        '#redstone_ores': 6
        '#iron_ores': 5
        '#copper_ores': 3
        '#coal_ores': 3
        '#mineable/pickaxe': 1
  farming:
    name: { en: Farming, pl: Rolnictwo }
    icon: iron_hoe
    bonus: { loot: 0.01 }
    earns:
      harvest: { melon: 4, pumpkin: 4, sugar_cane: 1, cactus: 1, bamboo: 1, kelp: 1, '*': 3 }
      breed: { '*': 5 }
      shear: { '*': 2 }
  foraging:
    name: { en: Foraging, pl: Drwalstwo }
    icon: iron_axe
    bonus: { loot: 0.01 }
    earns:
      mine: { '#logs': 5, mushroom_stem: 3 }
  combat:
    name: { en: Combat, pl: Walka }
    icon: iron_sword
    bonus: { damage: 0.005 }
    earns:
      kill: { enderman: 20, witch: 20, slime: 3, cow: 2, pig: 2, sheep: 2, chicken: 1, '*': 8 }
  fishing:
    name: { en: Fishing, pl: Wędkarstwo }
    icon: fishing_rod
    bonus: { luck: 0.06 }
    earns:
      fish: { '#fishes': 20, '*': 30 }
