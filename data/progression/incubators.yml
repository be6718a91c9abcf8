# Incubators, and the DNA and eggs that go in them. The recipes are in the built-in data pack `wyspa`.
perIsland: 3
# For each egg: how many of its mob it keeps alive, and how long it takes to replace one.
mobsPerEgg: 5
seconds: 30
# Mobs hatch up to this many blocks from the incubator.
radius: 4
# One that strays further than this is brought back.
range: 24

# Each mob has the items wyspa:dna/<mob>, wyspa:egg/<mob> and wyspa:spawner/<mob>.
#   of:     its part of their names
#   chance: that a player's kill drops its DNA, from 0 to 1
#   looks:  the item that its DNA is drawn as
mobs:
  cow: { of: { en: Cow, pl: krowy }, chance: 0.1, looks: brown_candle }
  pig: { of: { en: Pig, pl: świni }, chance: 0.1, looks: pink_candle }
  sheep: { of: { en: Sheep, pl: owcy }, chance: 0.1, looks: white_candle }
  chicken: { of: { en: Chicken, pl: kury }, chance: 0.1, looks: yellow_candle }
  zombie: { of: { en: Zombie, pl: zombie }, chance: 0.05, looks: green_candle }
  skeleton: { of: { en: Skeleton, pl: szkieleta }, chance: 0.05, looks: light_gray_candle }
  spider: { of: { en: Spider, pl: pająka }, chance: 0.05, looks: red_candle }
  creeper: { of: { en: Creeper, pl: creepera }, chance: 0.04, looks: lime_candle }
  slime: { of: { en: Slime, pl: szlamu }, chance: 0.02, looks: cyan_candle }
  enderman: { of: { en: Enderman, pl: endermana }, chance: 0.04, looks: black_candle }
  witch: { of: { en: Witch, pl: wiedźmy }, chance: 0.08, looks: purple_candle }
