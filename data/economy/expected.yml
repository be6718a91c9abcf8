# What `wyspa check` expects of the economy, besides the value table and the quests.

# The essentials, which the void lacks. Each must be within reach of every type of island.
items:
  [
    diamond,
    lapis_lazuli,
    iron_ingot,
    dirt,
    sand,
    gravel,
    clay,
    lava_bucket,
    cocoa_beans,
    nether_wart,
    blaze_rod,
    splash_potion,
    lingering_potion,
    netherrack,
    ancient_debris,
    shulker_shell,
    nether_star,
    oak_sapling,
    birch_sapling,
    spruce_sapling,
    jungle_sapling,
    acacia_sapling,
    dark_oak_sapling,
    pale_oak_sapling,
    cherry_sapling,
    mangrove_propagule,
    azalea,
  ]
mobs: [cow, pig, sheep, chicken]

# What is out of reach until a part of the game is simulated. It is listed apart, and is no finding.
waiting: {}
