refusal-too-many-decorations = This world holds as many frames, paintings and armour stands as it can.
