refusal-pearl-unsafe = The pearl found no safe place to land you.
