refusal-too-many-decorations = W tym świecie nie zmieści się więcej ramek, obrazów, stojaków na zbroję ani łódek.
