# Blueprints: items (wyspa:blueprint/<id>) that teach locked recipes. Quests and level rewards give them.
# An island earns a blueprint's points for this many crafts of its recipes.
countedCrafts: 10

#   recipes: ids of recipes with "wyspa:locked": true; a * at the end stands for any ending
#   points:  for each counted craft
blueprints:
  fuel: { name: { en: Minion fuels, pl: Paliwa minionów }, recipes: [wyspa:fuel/*], points: 20 }
  smelter: { name: { en: Smelter, pl: Przetapiarka }, recipes: [wyspa:upgrade/smelter], points: 50 }
  compactor: { name: { en: Compactor, pl: Kompaktor }, recipes: [wyspa:upgrade/compactor], points: 75 }
  auto_seller: { name: { en: Auto-seller, pl: Autosprzedawca }, recipes: [wyspa:upgrade/auto_seller], points: 100 }
  incubator: { name: { en: Incubator, pl: Inkubator }, recipes: [wyspa:incubator], points: 150 }
  spawner: { name: { en: Spawners, pl: Spawnery }, recipes: [wyspa:spawner/*], points: 250 }
