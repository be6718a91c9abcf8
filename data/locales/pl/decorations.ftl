refusal-too-many-decorations = W tym świecie nie zmieści się więcej ramek, obrazów ani stojaków na zbroję.
