incubator-name = Inkubator
incubator-lore = Postaw go na swojej wyspie i włóż do niego jajka.
incubator-lore-limit = Najwyżej { $limit } na wyspę.
incubator-dna-name = DNA { $of }
incubator-dna-lore = Wytwórz z niego jajko do inkubatora.
incubator-egg-name = Jajko { $of }
incubator-egg-lore = W inkubatorze utrzymuje przy życiu moby (do { $count })
incubator-egg-lore-rate = i uzupełnia jednego co { $seconds } s.
