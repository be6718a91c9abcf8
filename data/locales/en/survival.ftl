refusal-outside-world = Nothing can be built this high, low or far.
refusal-world-busy = The island is catching up - try again in a moment.
refusal-too-many-entities = Too many items are lying about - pick some up first.
not-simulated = This does not work on this server yet:
unsupported-item = This server cannot hold an item with "{ $component }" yet.
refusal-too-much-data = There is no room for more books or full boxes here.
