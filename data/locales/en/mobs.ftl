refusal-too-many-mobs = There are too many mobs on this island.
refusal-peaceful = Monsters cannot appear on peaceful difficulty.
