blueprint-name = Blueprint: { $name }
blueprint-lore = Right-click to learn its recipes.
packs-always-on = The pack { $name } is part of the server and stays on. A pack of your own can replace its recipes or switch them off.
