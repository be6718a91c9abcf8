refusal-outside-world = Nie można budować tak wysoko, nisko ani daleko.
refusal-world-busy = Wyspa nadrabia zaległości - spróbuj za chwilę.
refusal-too-many-entities = Na ziemi leży za dużo przedmiotów - najpierw część podnieś.
not-simulated = To jeszcze nie działa na tym serwerze:
unsupported-item = Ten serwer nie obsługuje jeszcze przedmiotów z "{ $component }".
refusal-too-much-data = Nie zmieści się tu więcej książek ani pełnych pudełek.
