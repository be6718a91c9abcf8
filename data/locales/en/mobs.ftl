refusal-too-many-mobs = There are too many mobs on this island.
refusal-peaceful = Monsters cannot appear on peaceful difficulty.

argument-mob = mob
help-summon = Makes a mob appear.
summon-done = Summoned: { $name }.
summon-unknown = Unknown mob: { $name }
summon-not-simulated = This server cannot summon { $name }.
