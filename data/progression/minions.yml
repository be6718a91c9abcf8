# Minions: what they make, how they grow, and what can be put into them.
# A minion whose type is removed from here stands idle. It can still be emptied and picked up.

# The most time that one absence pays for.
catchUpDays: 7

# An island has `base` slots, and one more at each number of unique pairs of type and tier
# that its current members have crafted or upgraded to.
slots: { base: 5, thresholds: [5, 15, 30, 50, 75, 100, 130] }

# Tiers I to XI. Speed and storage rise evenly from the first figure to the second.
tiers:
  speedPercent: [100, 200]
  # How long it takes to fill up, at its tier's speed and without fuel.
  storageHours: [8, 48]
  # The prices of tiers II to XI, in hours of a tier I minion's first product.
  priceHours: [0.5, 1.5, 3, 6, 10, 16, 24, 36, 50, 72]

# With fewer plots than this in its 5 x 5 area, a minion is blocked.
plotsNeeded: 4

# job    decides the tool and the plots: mine, dig, hunt (any solid ground), farm, chop (soil or sand), fish (water)
# makes  items an hour at tier I. The first one pays for tiers.
# looks  the item that the minion is drawn as in an inventory
# head, colour  what it wears
# bursts the block whose pieces fly as it works
# voice  a sound to go with them
# A new type also needs a recipe, or another source, for wyspa:minion/<type>/1.
# prettier-ignore
types:
  cobblestone: { name: { en: Cobblestone Minion, pl: Minion bruku }, job: mine, makes: { cobblestone: 120 }, looks: cobblestone, head: cobblestone, colour: '#8a8a8a', bursts: cobblestone }
  sand: { name: { en: Sand Minion, pl: Minion piasku }, job: dig, makes: { sand: 100, gravel: 12 }, looks: sand, head: chiseled_sandstone, colour: '#dbcf9c', bursts: sand }
  coal: { name: { en: Coal Minion, pl: Minion węgla }, job: mine, makes: { coal: 40 }, looks: coal_ore, head: coal_ore, colour: '#2f2f33', bursts: coal_ore }
  iron: { name: { en: Iron Minion, pl: Minion żelaza }, job: mine, makes: { raw_iron: 24 }, looks: iron_ore, head: iron_ore, colour: '#d8af93', bursts: iron_ore }
  gold: { name: { en: Gold Minion, pl: Minion złota }, job: mine, makes: { raw_gold: 16 }, looks: gold_ore, head: gold_ore, colour: '#f5cc27', bursts: gold_ore }
  redstone: { name: { en: Redstone Minion, pl: Minion redstone'u }, job: mine, makes: { redstone: 72 }, looks: redstone_ore, head: redstone_ore, colour: '#b3170b', bursts: redstone_ore }
  lapis: { name: { en: Lapis Minion, pl: Minion lazurytu }, job: mine, makes: { lapis_lazuli: 72 }, looks: lapis_ore, head: lapis_ore, colour: '#2450b5', bursts: lapis_ore }
  diamond: { name: { en: Diamond Minion, pl: Minion diamentów }, job: mine, makes: { diamond: 4 }, looks: diamond_ore, head: diamond_ore, colour: '#4ee0d4', bursts: diamond_ore }
  wheat: { name: { en: Wheat Minion, pl: Minion pszenicy }, job: farm, makes: { wheat: 60, wheat_seeds: 12 }, looks: hay_block, head: hay_block, colour: '#c9a932', bursts: hay_block }
  carrot: { name: { en: Carrot Minion, pl: Minion marchewek }, job: farm, makes: { carrot: 120 }, looks: carrot, head: carved_pumpkin, colour: '#f08a19', bursts: carrots }
  potato: { name: { en: Potato Minion, pl: Minion ziemniaków }, job: farm, makes: { potato: 120 }, looks: potato, head: carved_pumpkin, colour: '#b98a48', bursts: potatoes }
  sugar_cane: { name: { en: Sugar Cane Minion, pl: Minion trzciny cukrowej }, job: farm, makes: { sugar_cane: 120 }, looks: sugar_cane, head: melon, colour: '#8fc95b', bursts: sugar_cane }
  oak: { name: { en: Oak Minion, pl: Minion dębu }, job: chop, makes: { oak_log: 48, oak_sapling: 4, apple: 2 }, looks: oak_log, head: oak_log, colour: '#4d7a2a', bursts: oak_log }
  zombie: { name: { en: Zombie Minion, pl: Minion zombie }, job: hunt, makes: { rotten_flesh: 64, carrot: 2, potato: 2 }, looks: zombie_head, head: zombie_head, colour: '#00a5a5', voice: entity.zombie.hurt }
  cow: { name: { en: Cow Minion, pl: Minion krów }, job: hunt, makes: { beef: 30, leather: 15 }, looks: leather, head: player_head, colour: '#5a3d26', voice: entity.cow.hurt }
  fishing: { name: { en: Fishing Minion, pl: Minion wędkarz }, job: fish, makes: { cod: 14, salmon: 6, pufferfish: 2, tropical_fish: 1 }, looks: cod, head: player_head, colour: '#2d7fb8' }

# Fuel makes a minion faster by `percent`, for `hours` a piece. It burns only while the minion works.
fuels:
  coal: { percent: 10, hours: 1 }
  charcoal: { percent: 10, hours: 1 }
  dried_kelp_block: { percent: 10, hours: 3 }
  coal_block: { percent: 10, hours: 10 }
  blaze_rod: { percent: 20, hours: 3 }

# The same, for the custom items wyspa:fuel/<id>.
betterFuels:
  briquette: { name: { en: Briquette, pl: Brykiet }, looks: netherite_scrap, percent: 25, hours: 12 }
  ember: { name: { en: Ember Core, pl: Rdzeń żaru }, looks: fire_charge, percent: 50, hours: 24 }

# The smelter turns each new product into another.
smelter:
  cobblestone: stone
  sand: glass
  raw_iron: iron_ingot
  raw_gold: gold_ingot
  potato: baked_potato
  oak_log: charcoal
  beef: cooked_beef
  cod: cooked_cod
  salmon: cooked_salmon

# The compactor presses `from` pieces into one, which takes the room of one.
compactor:
  sand: { into: sandstone, from: 4 }
  coal: { into: coal_block, from: 9 }
  raw_iron: { into: raw_iron_block, from: 9 }
  iron_ingot: { into: iron_block, from: 9 }
  raw_gold: { into: raw_gold_block, from: 9 }
  gold_ingot: { into: gold_block, from: 9 }
  redstone: { into: redstone_block, from: 9 }
  lapis_lazuli: { into: lapis_block, from: 9 }
  diamond: { into: diamond_block, from: 9 }
  wheat: { into: hay_block, from: 9 }

# The auto-seller sells what the shop buys, for the island's bank, this often by the clock.
sellEveryMinutes: 30
