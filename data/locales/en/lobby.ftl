lobby-item-hint = Right-click to use
refusal-lobby-ring-only = In the lobby you can fight only in the PvP ring, with both players inside it!
refusal-lobby-no-pvp = PvP is off in the lobby!

quick-title = Quick Menu
quick-island = My Island
quick-island-lore = Takes you to your island.
quick-visit = Visit
quick-visit-lore = Other players' public islands.
quick-ranking = Ranking
quick-ranking-lore = The leading islands.
quick-society = Society
quick-society-lore = Your guild and its shared island.
quick-language = Language / Język
quick-language-lore =
    Left click: po polsku
    Right click: as in your game's settings

guide-title = Guide
guide-welcome = Welcome to Wyspa!
guide-choose = Click a type to create your own island in the void:
guide-start = First steps
guide-start-text = Look in the chest. Melted ice gives water, and lava flowing to water gives cobblestone. Replant your tree!
guide-commands = Commands
guide-home = Go to your island
guide-menu = Open the island's menu
guide-visit = Browse the public islands
guide-team = See your team
guide-settings = Change your island's name, access and more
guide-society = Open the society menu
guide-lobby = Come back here
guide-help = List every island command
guide-together = Playing together
guide-together-text = Add a friend to your team with /island invite and their name. A new island is private: open it to guests in /island settings.
guide-fights = Fights in the lobby
guide-pvp-ring = Players can fight only in the ring. A death loses no items.
guide-pvp-everywhere = Players can fight anywhere here. A death loses no items.
guide-pvp-off = Players cannot hurt each other here.
guide-lock = After a hit, neither can travel for { $seconds } s.
guide-items = Your items
guide-items-text = What you had in hotbar slots 7 to 9 is safe, and comes back when you leave the lobby.
