refusal-too-many-decorations = This world holds as many frames, paintings, armour stands and boats as it can.
