incubator-name = Incubator
incubator-lore = Place it on your island, and put eggs in it.
incubator-lore-limit = At most { $limit } on an island.
incubator-dna-name = { $of } DNA
incubator-dna-lore = Craft it into an egg for an incubator.
incubator-egg-name = { $of } Egg
incubator-egg-lore = In an incubator it keeps up to { $count } alive,
incubator-egg-lore-rate = and replaces one every { $seconds } s.
