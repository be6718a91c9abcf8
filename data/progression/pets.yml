# A pet is taught by the item wyspa:pet/<id>, which quests, level rewards and the shop give.
#   entity: wolf, cat, bee, fox, rabbit or parrot.
#   bonus, while it is out: damage, digSpeed, speed and experience are shares (0.1 is a tenth more), health is in
#   half hearts, and luck is in levels of Luck of the Sea.
wolf: { name: { en: Wolf, pl: Wilk }, entity: wolf, bonus: { damage: 0.1 } }
cat: { name: { en: Cat, pl: Kot }, entity: cat, bonus: { luck: 1 } }
bee: { name: { en: Bee, pl: Pszczoła }, entity: bee, bonus: { health: 2 } }
fox: { name: { en: Fox, pl: Lis }, entity: fox, bonus: { speed: 0.1 } }
rabbit: { name: { en: Rabbit, pl: Królik }, entity: rabbit, bonus: { digSpeed: 0.1 } }
parrot: { name: { en: Parrot, pl: Papuga }, entity: parrot, bonus: { experience: 0.15 } }
