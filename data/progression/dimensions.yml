# The level at which an island's team can open its Nether, by a portal, and its End, by `/island end`.
# One that is open stays open, whatever the level does afterwards.

the_nether: { level: 5 }
the_end: { level: 20 }
