blueprint-name = Blueprint: { $name }
blueprint-lore = Right-click to learn its recipes.
blueprint-learnt = You have studied the blueprint "{ $name }", and your recipe book has { $count ->
    [one] a new recipe
   *[other] { $count } new recipes
}.
blueprint-earned = Blueprint "{ $name }", craft { $count }/{ $limit }. Island points: +{ $points }.
refusal-blueprint-known = You know all the recipes of this blueprint already. Someone else may want it.
refusal-blueprint-blank = This blueprint teaches nothing on this server.

help-blueprints = Shows the blueprints that you know, and where to get the others.
blueprints-title = Blueprints
blueprints-none = This server has no blueprints.
blueprints-known = You know it.
blueprints-unknown = You do not know it yet.
blueprints-from-quest = Reward for the quest "{ $name }"
blueprints-from-level = Reward for island level { $level }
blueprints-from-team = Once your island has earned it, { $minutes } min of play there in one day teach it to you.
blueprints-from-nowhere = No quest or level gives it.
blueprints-points = Island points for a craft: { $points }
blueprints-crafts = Crafts counted on your island: { $count }/{ $limit }

packs-always-on = The data pack "{ $name }" is part of the server and stays on. A pack of your own can replace its recipes or switch them off.
