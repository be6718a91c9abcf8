refusal-too-many-mobs = Na tej wyspie jest za dużo mobów.
refusal-peaceful = Potwory nie mogą się pojawiać na pokojowym poziomie trudności.
