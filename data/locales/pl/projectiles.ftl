refusal-pearl-unsafe = Perła nie znalazła bezpiecznego miejsca do lądowania.
