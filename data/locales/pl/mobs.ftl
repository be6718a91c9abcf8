refusal-too-many-mobs = Na tej wyspie jest za dużo mobów.
refusal-peaceful = Potwory nie mogą się pojawiać na pokojowym poziomie trudności.

argument-mob = mob
help-summon = Przywołuje moba.
summon-done = Przywołano: { $name }.
summon-unknown = Nieznany mob: { $name }
summon-not-simulated = Na tym serwerze nie można przywołać: { $name }.
