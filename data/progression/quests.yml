# Quests (/island quests). Progress is an island's, and is made by its team while they are on it.
# Saves refer to the ids of chains and quests, so a renamed one starts again and pays again.
#
#   name, task  short enough for the sidebar; `hint` is optional, and may be longer
#   reward      coins and items for one member who has not had them, crystals for the bank once per owner
#   points      for the island, even after a reset
#   goal        one of:
#     deed: <deed or list>   with `what` (anything if left out), `count`, `generated: true` (made by lava and water)
#                            and `early: true` (counts before the quest opens). The deeds, and what they name:
#                              mine, harvest: a block that no player placed     kill, breed, shear: a mob
#                              craft, smelt, fish, sell, buy, place, incubate: an item
#                              place-minion, collect-minion, upgrade-minion: a minion's type
#                              upgrade: size, members, limits, warps or generator     deposit: coins
#                            One thing can be used for `place`, `place-minion`, `incubate` and `deposit` again and again.
#     standing: <blocks>     `count` of them stand on the island at once; of water and lava, only sources within
#                            12 blocks of a member
#     handIn: <items>        `count` of them are taken from whoever claims it
#     level: <n>             the island's level
#     minions: <n>           so many are placed at once
#   Blocks, items and mobs are an id, a '#tag' or a list. A deed also takes the beginning of an id and a *.
#   A list is added up; with `each: true`, every entry needs the count.

# Steps complete and pay by themselves, in order. Their deeds count from the island's first moment. Societies have none.
# Together they pay a little less than the first generator upgrade costs, so that it takes a quest or two more.
tutorial:
  name: { en: First steps, pl: Pierwsze kroki }
  icon: oak_sapling
  quests:
    wood:
      name: { en: The only tree, pl: Jedyne drzewo }
      icon: oak_log
      task: { en: Chop 4 logs, pl: Zetnij 4 kłody }
      hint:
        en: Take the ice, lava, bones, torches and food from the chest, and leave the rest for later. Then hold the left button on the trunk. Break the leaves too, and catch a sapling before it falls off the edge. Sneak, and you cannot fall yourself.
        pl: Weź ze skrzyni lód, lawę, kości, pochodnie i jedzenie, a resztę zostaw na później. Potem przytrzymaj lewy przycisk na pniu. Zniszcz też liście i złap sadzonkę, zanim spadnie z wyspy. Gdy się skradasz, nie spadniesz z krawędzi.
      goal: { deed: mine, what: '#logs', count: 4 }
      reward: { coins: 15 }
      points: 10
    pickaxe:
      name: { en: Tools of the trade, pl: Pierwsze narzędzie }
      icon: wooden_pickaxe
      task: { en: Craft a pickaxe, pl: Wytwórz kilof }
      hint:
        en: Turn logs into planks in your inventory, and 4 planks into a crafting table. At the table, 3 planks over 2 sticks make a pickaxe. The green book lays recipes out for you.
        pl: W ekwipunku przerób kłody na deski, a 4 deski na stół rzemieślniczy. Na stole ułóż 3 deski nad 2 patykami. Zielona książka sama rozłoży składniki.
      goal: { deed: craft, what: '#pickaxes' }
      reward: { coins: 25, items: { ice: 2 } }
      points: 10
    water:
      name: { en: A spring, pl: Źródełko }
      icon: ice
      task: { en: Melt ice into a pool of water, pl: Zrób sadzawkę z lodu }
      hint:
        en: Dig a trench 3 long and 1 deep, away from the edge. Put ice in both ends and break it. The middle then refills however often you draw from it. If your ice is gone, /island shop has more.
        pl: Wykop z dala od krawędzi rowek długi na 3 bloki i głęboki na 1. Postaw lód na obu końcach i go rozbij. Ze środka można potem czerpać bez końca. Jeśli nie masz już lodu, kupisz go w /island shop.
      goal: { standing: water, count: 3 }
      reward: { coins: 10 }
      points: 10
    generator:
      name: { en: Stone from nothing, pl: Kamień z niczego }
      icon: lava_bucket
      task: { en: Build a generator and mine it, pl: Zbuduj generator i wykop bruk }
      hint:
        en: Dig 4 holes in a row, away from wood and the edge, and make the 2nd one 2 deep. First put ice in the 1st and break it, so that water runs into the deep hole. Then pour lava into the 4th, and cobblestone forms in the 3rd. Got obsidian? An empty bucket takes the lava back out of it. Plug the 3rd hole for a moment, deepen the 2nd, and pour again.
        pl: Wykop z dala od drewna i krawędzi 4 dołki w rzędzie, a drugi pogłęb do 2 bloków. Najpierw rozbij lód w pierwszym, aby woda spłynęła do głębokiego. Potem wlej lawę do czwartego, a w trzecim powstanie bruk. Wyszedł obsydian? Pustym wiadrem odzyskasz z niego lawę. Zatkaj na chwilę trzeci dołek, pogłęb drugi i wlej ją znowu.
      goal: { deed: mine, generated: true }
      reward: { coins: 30, crystals: 1, items: { oak_sapling: 1 } }
      points: 40
    sapling:
      name: { en: Wood for tomorrow, pl: Drewno na jutro }
      icon: oak_sapling
      task: { en: Plant a sapling, pl: Posadź sadzonkę }
      hint:
        en: Plant it on dirt or grass, well away from the lava. A torch beside it lets it grow by night. Always replant what you fell.
        pl: Posadź ją na ziemi lub trawie, daleko od lawy. Przy pochodni będzie rosła także nocą. Po każdym ściętym drzewie sadź nowe.
      goal: { deed: place, what: '#saplings' }
      reward: { coins: 10 }
      points: 10
    stock:
      name: { en: A full stack, pl: Pełny stos }
      icon: cobblestone
      task: { en: Mine 64 blocks in the generator, pl: Wykop 64 bloki z generatora }
      hint:
        en: Dig a pit beside the cobblestone and mine from there, so that less of it falls into the lava. Make a stone pickaxe from the first 3. Save 3 planks and 2 sticks for your first minion.
        pl: Wykop dołek obok bruku i kop z niego, a mniej bloków wpadnie do lawy. Z pierwszych 3 zrób kamienny kilof. Zachowaj 3 deski i 2 patyki na pierwszego miniona.
      goal: { deed: mine, generated: true, count: 64 }
      reward: { coins: 30, items: { bone_meal: 6 } }
      points: 40
    farm:
      name: { en: A little field, pl: Małe poletko }
      icon: wheat_seeds
      task: { en: Sow 3 wheat seeds, pl: Zasiej 3 nasiona pszenicy }
      hint:
        en: Seeds come from grass. Craft a bone into bone meal, use it on a grass block, and cut what springs up. Then craft a hoe, till the ground within 4 blocks of water, and sow.
        pl: Nasiona wypadają z trawy. Przerób kość na mączkę kostną, użyj jej na bloku trawy i zetnij to, co wyrośnie. Potem zrób motykę, zaorz nią ziemię najdalej 4 bloki od wody i zasiej.
      goal: { deed: place, what: wheat_seeds, count: 3 }
      reward: { coins: 20, items: { bone_meal: 12 } }
      points: 20
    harvest:
      name: { en: First harvest, pl: Pierwsze żniwa }
      icon: wheat
      task: { en: Harvest 3 ripe wheat, pl: Zbierz 3 dojrzałe pszenice }
      hint:
        en: Wheat is ripe when it turns golden, and bone meal gets it there in moments. Sow again at once. Three wheat in a row make bread.
        pl: Pszenica jest dojrzała, gdy zrobi się złota, a z mączką kostną trwa to chwilę. Od razu zasiej nową. Trzy pszenice w rzędzie dają chleb.
      goal: { deed: harvest, what: wheat, count: 3 }
      reward: { coins: 20, crystals: 1 }
      points: 30
    shop:
      name: { en: First coins, pl: Pierwszy zarobek }
      icon: emerald
      task: { en: Sell something in /island shop, pl: Sprzedaj coś w /island shop }
      hint:
        en: Open /island shop while on your island, and sell some cobblestone, but keep 8 for your minion. The shop also has what the void lacks, such as dirt, saplings and lava.
        pl: Będąc na wyspie, otwórz /island shop i sprzedaj trochę bruku, ale zostaw 8 sztuk na miniona. Sklep ma też to, czego brak w pustce, na przykład ziemię, sadzonki i lawę.
      goal: { deed: sell }
      reward: { coins: 20 }
      points: 20
    minion:
      name: { en: A helping hand, pl: Mały pomocnik }
      icon: armor_stand
      task: { en: Craft and place a minion, pl: Wytwórz i postaw miniona }
      hint:
        en: At the table, ring a new wooden pickaxe with 8 cobblestone. Place the Cobblestone Minion on open, level ground. It works even while you are away, and a right click opens its storage.
        pl: Na stole otocz nowy drewniany kilof 8 blokami bruku. Postaw miniona bruku na wolnym, równym terenie. Pracuje nawet pod twoją nieobecność, a prawy przycisk otwiera jego magazyn.
      goal: { minions: 1 }
      reward: { coins: 50, crystals: 1, items: { coal: 4 } }
      points: 60
    bank:
      name: { en: Saving up, pl: Oszczędności }
      icon: gold_ingot
      task: { en: Put 100 coins in the bank, pl: Wpłać 100 monet do banku }
      hint:
        en: Type /island bank deposit 100. The bank pays for /island upgrades in coins and in crystals, which go there as you finish /island quests. Save up for the generator first, since it gives coal and iron.
        pl: Wpisz /island bank deposit 100. Bank płaci za ulepszenia z /island upgrades monetami i kryształami, które trafiają do niego za zadania z /island quests. Zbieraj najpierw na generator, bo daje węgiel i żelazo.
      goal: { deed: deposit, count: 100 }
      reward: { coins: 10 }
      points: 10
    bridge:
      name: { en: Keep your distance, pl: Zachowaj dystans }
      icon: cobblestone_slab
      task: { en: Lay 32 blocks or slabs as a bridge, pl: Ułóż most z 32 bloków lub płyt }
      hint:
        en: Animals and monsters appear only 24 or more blocks from you, so sneak backwards and lay cobblestone out that far. Put a torch every 10 blocks, or monsters will come home along it at night. Light the island too, then wait at the far end, and animals will come to your grass.
        pl: Zwierzęta i potwory pojawiają się co najmniej 24 bloki od ciebie, więc skradaj się tyłem i ułóż z bruku tak długi most. Stawiaj pochodnię co 10 bloków, bo nocą przyjdą po nim potwory. Oświetl też wyspę i poczekaj na końcu mostu, a na trawie pojawią się zwierzęta.
      goal: { standing: [cobblestone, cobblestone_slab, '#planks', '#wooden_slabs'], count: 32 }
      reward: { coins: 60, crystals: 4, items: { grass_block: 4 } }
      points: 40

# In each chain a quest opens when the one before it is complete. Rewards are claimed in the window.
chains:
  mining:
    name: { en: Mining, pl: Górnictwo }
    icon: iron_pickaxe
    quests:
      quarry:
        name: { en: Quarry, pl: Kamieniołom }
        icon: stone_pickaxe
        task: { en: Mine 256 blocks in a generator, pl: Wykop 256 bloków z generatora }
        goal: { deed: mine, generated: true, count: 256, early: true }
        reward: { coins: 120, crystals: 3 }
        points: 100
      richer:
        name: { en: A richer seam, pl: Bogatsza żyła }
        icon: coal_ore
        task: { en: Upgrade the generator, pl: Ulepsz generator }
        hint:
          en: Sell what you and your minion mine, put the coins in the bank, and open /island upgrades.
          pl: Sprzedaj to, co wykopiesz z minionem, wpłać monety do banku i otwórz /island upgrades.
        goal: { deed: upgrade, what: generator, early: true }
        reward: { coins: 150, crystals: 4 }
        points: 150
      coal:
        name: { en: Black gold, pl: Czarne złoto }
        icon: coal
        task: { en: Mine 32 coal ore, pl: Wykop 32 rudy węgla }
        goal: { deed: mine, what: '#coal_ores', count: 32 }
        reward: { coins: 250, crystals: 5, items: { torch: 32 } }
        points: 250
      iron:
        name: { en: The iron age, pl: Epoka żelaza }
        icon: raw_iron
        task: { en: Mine 16 iron ore, pl: Wykop 16 rud żelaza }
        hint:
          en: Iron needs a stone pickaxe or better. The generator's second upgrade makes it far more common.
          pl: Żelazo wymaga co najmniej kamiennego kilofa. Po drugim ulepszeniu generatora trafia się dużo częściej.
        goal: { deed: mine, what: '#iron_ores', count: 16 }
        reward: { coins: 500, crystals: 8, items: { wyspa:blueprint/smelter: 1 } }
        points: 600
      copper:
        name: { en: Copper for the roof, pl: Miedź na dach }
        icon: raw_copper
        task: { en: Hand in 64 copper ingots, pl: Oddaj 64 sztabki miedzi }
        goal: { handIn: copper_ingot, count: 64 }
        reward: { coins: 900, crystals: 10 }
        points: 1000
      colours:
        name: { en: Three colours, pl: Trzy kolory }
        icon: lapis_ore
        task: { en: 'Mine 16 each of gold, redstone and lapis', pl: "Wykop po 16 rud złota, redstone'u i lazurytu" }
        hint:
          en: They come with the generator's third upgrade. Bring an iron pickaxe.
          pl: Pojawiają się po trzecim ulepszeniu generatora. Weź żelazny kilof.
        goal: { deed: mine, what: [gold_ore, redstone_ore, lapis_ore], count: 16, each: true }
        reward: { coins: 2500, crystals: 20, items: { soul_soil: 1, blue_ice: 1 } }
        points: 3000
      mountain:
        name: { en: Moving mountains, pl: Przenosić góry }
        icon: stone
        task: { en: 'Mine 10,000 blocks in a generator', pl: Wykop 10 000 bloków z generatora }
        goal: { deed: mine, generated: true, count: 10000, early: true }
        reward: { coins: 4000, crystals: 30, items: { diamond_pickaxe: 1 } }
        points: 6000
      gems:
        name: { en: Gems in the sky, pl: Klejnoty w chmurach }
        icon: diamond
        task: { en: Mine 16 each of diamond and emerald, pl: Wykop po 16 rud diamentu i szmaragdu }
        goal: { deed: mine, what: [diamond_ore, emerald_ore], count: 16, each: true }
        reward: { coins: 8000, crystals: 50, items: { ancient_debris: 2 } }
        points: 15000

  farming:
    name: { en: Farming, pl: Rolnictwo }
    icon: golden_hoe
    quests:
      sheaves:
        name: { en: Sheaves, pl: Snopki }
        icon: wheat
        task: { en: Harvest 32 wheat, pl: Zbierz 32 pszenice }
        goal: { deed: harvest, what: wheat, count: 32 }
        reward: { coins: 100, crystals: 2, items: { dirt: 16, carrot: 2 } }
        points: 100
      forester:
        name: { en: Forester, pl: Leśnik }
        icon: oak_log
        task: { en: Chop 48 logs, pl: Zetnij 48 kłód }
        goal: { deed: mine, what: '#logs', count: 48, early: true }
        reward:
          { coins: 150, crystals: 3, items: { birch_sapling: 2, potato: 2, spruce_sapling: 2, jungle_sapling: 2 } }
        points: 150
      heirlooms:
        name: { en: From the old chest, pl: Ze starej skrzyni }
        icon: melon
        task:
          { en: 'Harvest 8 each of melon, pumpkin, cane and cactus', pl: 'Zbierz po 8 arbuzów, dyń, trzcin i kaktusów' }
        hint:
          en: Cane needs water beside it, and cactus sand with nothing beside it. A stem needs free soil next to it for its fruit. Leave the lowest block of cane and cactus to grow again.
          pl: Trzcina potrzebuje wody tuż obok, a kaktus piasku i wolnego miejsca wokół. Przy łodydze zostaw pustą ziemię na owoc. Najniższy blok trzciny i kaktusa zostaw, a odrośnie.
        goal: { deed: harvest, what: [melon, pumpkin, sugar_cane, cactus], count: 8, each: true }
        reward: { coins: 300, crystals: 5, items: { beetroot_seeds: 4, cocoa_beans: 3, sweet_berries: 3 } }
        points: 300
      herd:
        name: { en: A growing herd, pl: Stado rośnie }
        icon: lead
        task: { en: Breed animals 8 times, pl: Rozmnóż zwierzęta 8 razy }
        hint:
          en: Animals come to lit grass 24 or more blocks from you. Feed two of a kind. Cows and sheep like wheat, pigs carrots, and chickens seeds.
          pl: Zwierzęta przychodzą na oświetloną trawę co najmniej 24 bloki od ciebie. Nakarm dwa tego samego gatunku. Krowy i owce lubią pszenicę, świnie marchew, a kury nasiona.
        goal: { deed: breed, count: 8 }
        reward: { coins: 400, crystals: 6, items: { wyspa:pet/rabbit: 1 } }
        points: 400
      roots:
        name: { en: Root cellar, pl: Pełna piwnica }
        icon: carrot
        task: { en: Harvest 128 each of carrots and potatoes, pl: Zbierz po 128 marchewek i ziemniaków }
        goal: { deed: harvest, what: [carrots, potatoes], count: 128, each: true }
        reward: { coins: 700, crystals: 8, items: { cherry_sapling: 2, acacia_sapling: 2, dark_oak_sapling: 4 } }
        points: 800
      wool:
        name: { en: Shearing day, pl: Strzyżenie owiec }
        icon: shears
        task: { en: Shear sheep 32 times, pl: Ostrzyż owce 32 razy }
        goal: { deed: shear, count: 32 }
        reward: { coins: 900, crystals: 10, items: { wyspa:blueprint/incubator: 1 } }
        points: 1200
      festival:
        name: { en: Harvest festival, pl: Dożynki }
        icon: pumpkin_pie
        task:
          {
            en: 'Hand in 32 each of bread, pies and baked potatoes',
            pl: 'Oddaj po 32 chleby, placki i pieczone ziemniaki',
          }
        goal: { handIn: [bread, pumpkin_pie, baked_potato], count: 32, each: true }
        reward: { coins: 1800, crystals: 15, items: { wyspa:pet/bee: 1, pale_oak_sapling: 4, pale_moss_block: 2 } }
        points: 2500
      granary:
        name: { en: Granary of the sky, pl: Podniebny spichlerz }
        icon: hay_block
        task: { en: 'Harvest 5,000 field crops', pl: Zbierz 5000 roślin z pola }
        goal: { deed: harvest, what: [wheat, carrots, potatoes, beetroots], count: 5000, early: true }
        reward: { coins: 5000, crystals: 40 }
        points: 10000

  combat:
    name: { en: Combat, pl: Walka }
    icon: iron_sword
    quests:
      night:
        name: { en: Things in the dark, pl: Coś czai się w mroku }
        icon: stone_sword
        task: { en: Kill 5 monsters, pl: Zabij 5 potworów }
        hint:
          en: Build an unlit floor of full blocks, and wait 24 or more blocks from it at night. With a roof and walls it works by day too.
          pl: Zbuduj nieoświetloną podłogę z pełnych bloków i czekaj nocą co najmniej 24 bloki od niej. Z dachem i ścianami zadziała też za dnia.
        goal: { deed: kill, what: [zombie, skeleton, spider, creeper, enderman, witch, slime], count: 5 }
        reward: { coins: 100, crystals: 2, items: { cooked_beef: 8 } }
        points: 100
      zombies:
        name: { en: The restless dead, pl: Niespokojni zmarli }
        icon: rotten_flesh
        task: { en: Kill 25 zombies, pl: Zabij 25 zombie }
        goal: { deed: kill, what: zombie, count: 25 }
        reward: { coins: 250, crystals: 4, items: { iron_ingot: 3 } }
        points: 250
      bones:
        name: { en: A bone to pick, pl: Kość niezgody }
        icon: bone
        task: { en: Hand in 32 bones, pl: Oddaj 32 kości }
        goal: { handIn: bone, count: 32 }
        reward: { coins: 350, crystals: 6, items: { wyspa:pet/wolf: 1 } }
        points: 400
      creepers:
        name: { en: Short fuse, pl: Krótki lont }
        icon: gunpowder
        task: { en: Kill 20 each of creepers and spiders, pl: Zabij po 20 creeperów i pająków }
        hint:
          en: Hit a creeper and step back before it swells, or use the bow.
          pl: Uderz creepera i cofnij się, zanim napęcznieje, albo użyj łuku.
        goal: { deed: kill, what: [creeper, spider], count: 20, each: true }
        reward: { coins: 700, crystals: 8, items: { iron_chestplate: 1 } }
        points: 800
      hatchery:
        name: { en: Home-grown, pl: Własna hodowla }
        icon: sniffer_egg
        task: { en: Put an egg in an incubator, pl: Włóż jajko do inkubatora }
        hint:
          en: Mobs sometimes drop their DNA, which is crafted into eggs. /blueprints tells where to get the incubator's recipe.
          pl: Z mobów wypada czasem DNA, z którego wytwarza się jajka. W /blueprints sprawdzisz, skąd wziąć recepturę inkubatora.
        goal: { deed: incubate, early: true }
        reward: { coins: 900, crystals: 10, items: { soul_sand: 4, nether_wart: 4 } }
        points: 1200
      rare:
        name: { en: Rare guests, pl: Rzadcy goście }
        icon: ender_pearl
        task: { en: Kill 3 each of endermen and witches, pl: Zabij po 3 endermany i wiedźmy }
        hint:
          en: An enderman needs a room 3 blocks high, and cannot follow you under a roof of 2.
          pl: Enderman potrzebuje 3 bloków wysokości i nie wejdzie za tobą pod dach na wysokości 2.
        goal: { deed: kill, what: [enderman, witch], count: 3, each: true, early: true }
        reward: { coins: 2000, crystals: 18, items: { diamond_sword: 1, blaze_rod: 8 } }
        points: 3000
      legend:
        name: { en: Terror of the night, pl: Postrach nocy }
        icon: netherite_sword
        task: { en: 'Kill 1,500 monsters', pl: Zabij 1500 potworów }
        goal:
          { deed: kill, what: [zombie, skeleton, spider, creeper, enderman, witch, slime], count: 1500, early: true }
        reward: { coins: 6000, crystals: 45, items: { wyspa:blueprint/spawner: 1 } }
        points: 12000

  building:
    name: { en: Building, pl: Budowanie }
    icon: bricks
    quests:
      ground:
        name: { en: Room to stand, pl: Grunt pod nogami }
        icon: cobblestone
        task: { en: Build with 192 stone blocks or slabs, pl: Ułóż 192 kamienne bloki lub płyty }
        hint:
          en: Cobblestone, stone bricks and their slabs count, as long as they all stand at once.
          pl: Liczy się bruk, kamienne cegły i płyty z nich, o ile stoją wszystkie naraz.
        goal: { standing: [cobblestone, cobblestone_slab, stone_bricks, stone_brick_slab], count: 192 }
        reward: { coins: 120, crystals: 3, items: { dirt: 16 } }
        points: 100
      light:
        name: { en: Let there be light, pl: Niech stanie się jasność }
        icon: torch
        task: { en: Have 32 torches or lanterns up, pl: Rozstaw 32 pochodnie lub latarnie }
        hint:
          en: No coal? A log smelts into charcoal.
          pl: Brak węgla? Z kłody wypalisz w piecu węgiel drzewny.
        goal: { standing: [torch, wall_torch, lantern], count: 32 }
        reward: { coins: 150, crystals: 3, items: { sand: 16 } }
        points: 150
      cottage:
        name: { en: A roof overhead, pl: Dach nad głową }
        icon: oak_door
        task: { en: 'Build with 24 each of planks, stairs and panes', pl: 'Ułóż po 24 deski, schody i szyby' }
        goal: { standing: ['#planks', '#stairs', glass_pane], count: 24, each: true }
        reward: { coins: 350, crystals: 5, items: { red_bed: 1, wyspa:pet/cat: 1 } }
        points: 350
      meadow:
        name: { en: Green pastures, pl: Zielone pastwiska }
        icon: grass_block
        task: { en: Have 160 grass blocks, pl: Miej 160 bloków trawy }
        hint:
          en: Grass spreads to lit dirt beside it, and the shop sells dirt.
          pl: Trawa rozrasta się na oświetloną ziemię obok, a ziemię kupisz w sklepie.
        goal: { standing: grass_block, count: 160 }
        reward: { coins: 700, crystals: 8, items: { moss_block: 4, glow_berries: 4 } }
        points: 600
      village:
        name: { en: On the map, pl: Kropka na mapie }
        icon: bell
        task: { en: Reach island level 5, pl: Osiągnij 5. poziom wyspy }
        hint:
          en: /island level shows where points come from, and /island value what a block is worth.
          pl: /island level pokazuje, skąd biorą się punkty, a /island value, ile wart jest blok.
        goal: { level: 5 }
        reward: { coins: 1000, crystals: 12 }
        points: 1000
      keep:
        name: { en: Castle in the air, pl: Zamek w chmurach }
        icon: stone_bricks
        task: { en: 'Build with 1,024 stone bricks', pl: Ułóż 1024 kamienne cegły }
        goal: { standing: ['#stone_bricks', stone_brick_stairs, stone_brick_wall], count: 1024 }
        reward: { coins: 2000, crystals: 18, items: { lantern: 16 } }
        points: 3000
      treasury:
        name: { en: The treasury, pl: Skarbiec }
        icon: gold_block
        task: { en: 'Place 8 blocks each of iron, gold and diamond', pl: 'Ułóż po 8 bloków żelaza, złota i diamentu' }
        goal: { standing: [iron_block, gold_block, diamond_block], count: 8, each: true }
        reward: { coins: 5000, crystals: 35 }
        points: 8000
      star:
        name: { en: A star is born, pl: Narodziny gwiazdy }
        icon: nether_star
        task: { en: Reach island level 15, pl: Osiągnij 15. poziom wyspy }
        goal: { level: 15 }
        reward: { coins: 10000, crystals: 75, items: { nether_star: 1 } }
        points: 20000

  fishing:
    name: { en: Fishing, pl: Wędkarstwo }
    icon: fishing_rod
    quests:
      rod:
        name: { en: Hook and line, pl: Haczyk i żyłka }
        icon: fishing_rod
        task: { en: Catch anything, pl: Złów cokolwiek }
        hint:
          en: A rod is 3 sticks and 2 string, which spiders drop. Cast into any water, and reel in when the bobber dips.
          pl: Wędka to 3 patyki i 2 nici, które wypadają z pająków. Zarzuć ją do dowolnej wody i zwiń, gdy spławik się zanurzy.
        goal: { deed: fish }
        reward: { coins: 80, crystals: 2 }
        points: 80
      supper:
        name: { en: Fish for supper, pl: Ryba na kolację }
        icon: cod
        task: { en: Catch 12 fish, pl: Złów 12 ryb }
        goal: { deed: fish, what: '#fishes', count: 12 }
        reward: { coins: 200, crystals: 3, items: { string: 4, clay: 16 } }
        points: 200
      lake:
        name: { en: A lake in the sky, pl: Jezioro w chmurach }
        icon: water_bucket
        task: { en: Fill a pond with 75 water, pl: Napełnij staw 75 blokami wody }
        hint:
          en: Treasure bites only in open water, at least 5 by 5 and 2 deep, with nothing above it.
          pl: Skarby biorą tylko na otwartej wodzie, co najmniej 5 na 5 i głębokiej na 2, bez niczego nad nią.
        goal: { standing: water, count: 75 }
        reward: { coins: 250, crystals: 4, items: { lily_pad: 4, kelp: 2, mangrove_propagule: 2, sea_pickle: 2 } }
        points: 250
      smokehouse:
        name: { en: Smokehouse, pl: Wędzarnia }
        icon: cooked_salmon
        task: { en: Hand in 12 each of cooked cod and salmon, pl: Oddaj po 12 pieczonych dorszy i łososi }
        goal: { handIn: [cooked_cod, cooked_salmon], count: 12, each: true }
        reward: { coins: 600, crystals: 8 }
        points: 600
      collector:
        name: { en: One of each, pl: Po jednej z każdej }
        icon: tropical_fish
        task: { en: Catch all four kinds of fish, pl: Złów wszystkie cztery gatunki ryb }
        goal: { deed: fish, what: [cod, salmon, pufferfish, tropical_fish], each: true }
        reward: { coins: 900, crystals: 10, items: { wyspa:pet/parrot: 1 } }
        points: 1000
      treasure:
        name: { en: Sunken treasure, pl: Zatopiony skarb }
        icon: nautilus_shell
        task: { en: Fish up 5 treasures, pl: Wyłów 5 skarbów }
        hint:
          en: Name tags, saddles, shells, books and bows count. They bite only in open water.
          pl: Liczą się znaczniki, siodła, muszle, książki i łuki. Biorą tylko na otwartej wodzie.
        goal: { deed: fish, what: [name_tag, saddle, nautilus_shell, enchanted_book, bow], count: 5 }
        reward: { coins: 1800, crystals: 15 }
        points: 2500
      angler:
        name: { en: Old man and the sky, pl: Stary człowiek i niebo }
        icon: heart_of_the_sea
        task: { en: Catch 500 fish, pl: Złów 500 ryb }
        goal: { deed: fish, what: '#fishes', count: 500, early: true }
        reward: { coins: 4500, crystals: 35, items: { heart_of_the_sea: 1 } }
        points: 8000

  crafting:
    name: { en: Crafting, pl: Rzemiosło }
    icon: crafting_table
    quests:
      toolbox:
        name: { en: Toolbox, pl: Skrzynka z narzędziami }
        icon: stone_axe
        task:
          { en: 'Craft a stone axe, shovel, hoe and pickaxe', pl: 'Wytwórz kamienną siekierę, łopatę, motykę i kilof' }
        goal: { deed: craft, what: [stone_axe, stone_shovel, stone_hoe, stone_pickaxe], each: true, early: true }
        reward: { coins: 60, crystals: 2 }
        points: 80
      charcoal:
        name: { en: Charcoal burner, pl: Smolarz }
        icon: furnace
        task: { en: Smelt 8 charcoal, pl: Wypal 8 sztuk węgla drzewnego }
        hint:
          en: A furnace is a ring of 8 cobblestone. Put logs in at the top, and planks below.
          pl: Piec to 8 bloków bruku w kręgu. Na górę włóż kłody, a na dół deski.
        goal: { deed: smelt, what: charcoal, count: 8 }
        reward: { coins: 100, crystals: 2, items: { sand: 8 } }
        points: 120
      bakery:
        name: { en: Daily bread, pl: Chleb powszedni }
        icon: bread
        task: { en: Bake 16 bread, pl: Upiecz 16 chlebów }
        goal: { deed: craft, what: bread, count: 16 }
        reward: { coins: 200, crystals: 4 }
        points: 200
      kiln:
        name: { en: Hot work, pl: Gorąca robota }
        icon: glass
        task: { en: Smelt 32 each of glass and stone, pl: Wytop po 32 bloki szkła i kamienia }
        goal: { deed: smelt, what: [glass, stone], count: 32, each: true }
        reward: { coins: 450, crystals: 6, items: { wyspa:blueprint/fuel: 1 } }
        points: 450
      armour:
        name: { en: Shining armour, pl: Lśniąca zbroja }
        icon: iron_chestplate
        task: { en: Craft a full set of iron armour, pl: Wytwórz pełną żelazną zbroję }
        goal: { deed: craft, what: [iron_helmet, iron_chestplate, iron_leggings, iron_boots], each: true, early: true }
        reward: { coins: 900, crystals: 10, items: { wyspa:pet/fox: 1 } }
        points: 1000
      cake:
        name: { en: A piece of cake, pl: Bułka z masłem }
        icon: cake
        task: { en: Bake a cake, pl: Upiecz tort }
        hint:
          en: It takes 3 buckets of milk, 3 wheat, 2 sugar and an egg.
          pl: Potrzeba 3 wiader mleka, 3 pszenic, 2 porcji cukru i jajka.
        goal: { deed: craft, what: cake }
        reward: { coins: 1000, crystals: 10 }
        points: 1200
      library:
        name: { en: The library, pl: Biblioteka }
        icon: bookshelf
        task: { en: Put up 15 bookshelves, pl: Ustaw 15 biblioteczek }
        goal: { standing: bookshelf, count: 15 }
        reward: { coins: 2000, crystals: 18, items: { crimson_nylium: 2, warped_nylium: 2 } }
        points: 3000
      master:
        name: { en: Masterpiece, pl: Majstersztyk }
        icon: diamond_chestplate
        task:
          { en: 'Craft a diamond pickaxe, sword and chestplate', pl: 'Wytwórz diamentowy kilof, miecz i napierśnik' }
        goal: { deed: craft, what: [diamond_pickaxe, diamond_sword, diamond_chestplate], each: true, early: true }
        reward: { coins: 5000, crystals: 40 }
        points: 9000

  minions:
    name: { en: Minions, pl: Miniony }
    icon: armor_stand
    quests:
      payday:
        name: { en: Payday, pl: Dzień wypłaty }
        icon: chest
        task: { en: Collect 64 items from minions, pl: Odbierz 64 przedmioty od minionów }
        hint:
          en: Right-click a minion to open it. Coal in its fuel slot makes it faster.
          pl: Kliknij miniona prawym przyciskiem, aby go otworzyć. Z węglem w polu paliwa pracuje szybciej.
        goal: { deed: collect-minion, count: 64, early: true }
        reward: { coins: 100, crystals: 2, items: { coal: 4 } }
        points: 100
      promotion:
        name: { en: Promotion, pl: Awans }
        icon: experience_bottle
        task: { en: Raise a minion's tier, pl: Podnieś poziom miniona }
        hint:
          en: The next tier is bought in the minion's menu, with what it makes.
          pl: Następny poziom kupisz w menu miniona, płacąc tym, co sam wytwarza.
        goal: { deed: upgrade-minion, early: true }
        reward: { coins: 150, crystals: 3 }
        points: 150
      crew:
        name: { en: A small crew, pl: Mała brygada }
        icon: iron_shovel
        task: { en: Have 3 minions at work, pl: Miej 3 miniony naraz }
        goal: { minions: 3 }
        reward: { coins: 300, crystals: 5 }
        points: 300
      trades:
        name: { en: Many trades, pl: Różne fachy }
        icon: hay_block
        task: { en: 'Craft a wheat, an oak and a coal minion', pl: 'Wytwórz miniona pszenicy, dębu i węgla' }
        goal:
          {
            deed: craft,
            what: [wyspa:minion/wheat/1, wyspa:minion/oak/1, wyspa:minion/coal/1],
            each: true,
            early: true,
          }
        reward: { coins: 600, crystals: 8 }
        points: 700
      warehouse:
        name: { en: Warehouse, pl: Magazyn }
        icon: barrel
        task: { en: 'Collect 5,000 items from minions', pl: Odbierz 5000 przedmiotów od minionów }
        goal: { deed: collect-minion, count: 5000 }
        reward: { coins: 1200, crystals: 12, items: { wyspa:blueprint/compactor: 1 } }
        points: 1500
      foreman:
        name: { en: Foreman, pl: Brygadzista }
        icon: golden_helmet
        task: { en: Raise minions' tiers 25 times, pl: Podnieś poziom minionów 25 razy }
        goal: { deed: upgrade-minion, count: 25, early: true }
        reward: { coins: 3000, crystals: 25, items: { wyspa:blueprint/auto_seller: 1 } }
        points: 5000
      empire:
        name: { en: Captain of industry, pl: Magnat przemysłu }
        icon: beacon
        task: { en: Have 9 minions at work, pl: Miej 9 minionów naraz }
        hint:
          en: Each new pair of type and tier brings the island nearer to another slot.
          pl: Każda nowa para typu i poziomu przybliża wyspę do kolejnego miejsca na miniona.
        goal: { minions: 9 }
        reward: { coins: 8000, crystals: 60 }
        points: 15000

# Each day (UTC) an island draws `perDay` of those whose `fromLevel` it has reached. They take a deed or a handIn.
dailies:
  perDay: 3
  pool:
    shift:
      name: { en: Day shift, pl: Dniówka }
      icon: stone_pickaxe
      task: { en: Mine 192 blocks in a generator, pl: Wykop 192 bloki z generatora }
      goal: { deed: mine, generated: true, count: 192 }
      reward: { coins: 150, crystals: 3 }
      points: 50
    timber:
      name: { en: Lumberjack, pl: Drwal }
      icon: stone_axe
      task: { en: Chop 24 logs, pl: Zetnij 24 kłody }
      goal: { deed: mine, what: '#logs', count: 24 }
      reward: { coins: 150, crystals: 3 }
      points: 50
    reaper:
      name: { en: Reaper, pl: 'Żniwiarz' }
      icon: wheat
      task: { en: Harvest 24 wheat, pl: Zbierz 24 pszenice }
      goal: { deed: harvest, what: wheat, count: 24 }
      reward: { coins: 150, crystals: 3 }
      points: 50
    market:
      name: { en: Market day, pl: Dzień targowy }
      icon: emerald
      task: { en: Sell 192 items, pl: Sprzedaj 192 przedmioty }
      goal: { deed: sell, count: 192 }
      reward: { coins: 120, crystals: 3 }
      points: 50
    stoker:
      name: { en: Stoker, pl: Palacz }
      icon: furnace
      task: { en: Smelt or cook 32 items, pl: Przetop lub upiecz 32 przedmioty }
      goal: { deed: smelt, count: 32 }
      reward: { coins: 130, crystals: 3 }
      points: 50
    rubble:
      name: { en: Road works, pl: Roboty drogowe }
      icon: cobblestone
      task: { en: Hand in 128 cobblestone, pl: Oddaj 128 bloków bruku }
      goal: { handIn: cobblestone, count: 128 }
      reward: { coins: 260, crystals: 3 }
      points: 50
    rounds:
      name: { en: Doing the rounds, pl: Obchód }
      icon: chest
      task: { en: Collect 192 items from minions, pl: Odbierz 192 przedmioty od minionów }
      goal: { deed: collect-minion, count: 192 }
      reward: { coins: 120, crystals: 3 }
      points: 50
    loaves:
      name: { en: Fresh loaves, pl: 'Świeże bochenki' }
      icon: bread
      task: { en: Hand in 12 bread, pl: Oddaj 12 chlebów }
      goal: { handIn: bread, count: 12 }
      reward: { coins: 260, crystals: 4 }
      points: 80
      fromLevel: 2
    patrol:
      name: { en: Night patrol, pl: Nocny patrol }
      icon: iron_sword
      task: { en: Kill 15 monsters, pl: Zabij 15 potworów }
      goal: { deed: kill, what: [zombie, skeleton, spider, creeper, enderman, witch, slime], count: 15 }
      reward: { coins: 250, crystals: 4 }
      points: 80
      fromLevel: 2
    sweet:
      name: { en: Sweet tooth, pl: 'Łasuch' }
      icon: sugar_cane
      task: { en: 'Harvest 48 cane, melons or pumpkins', pl: 'Zbierz 48 trzcin, arbuzów lub dyń' }
      goal: { deed: harvest, what: [sugar_cane, melon, pumpkin], count: 48 }
      reward: { coins: 220, crystals: 4 }
      points: 80
      fromLevel: 2
    bites:
      name: { en: They are biting, pl: Dziś biorą }
      icon: cod
      task: { en: Catch 10 fish, pl: Złów 10 ryb }
      goal: { deed: fish, what: '#fishes', count: 10 }
      reward: { coins: 250, crystals: 4 }
      points: 100
      fromLevel: 3
    young:
      name: { en: New arrivals, pl: Przychówek }
      icon: egg
      task: { en: Breed animals 6 times, pl: Rozmnóż zwierzęta 6 razy }
      goal: { deed: breed, count: 6 }
      reward: { coins: 250, crystals: 4 }
      points: 100
      fromLevel: 3
    seam:
      name: { en: Down the seam, pl: Na przodku }
      icon: coal_ore
      task: { en: Mine 24 coal ore, pl: Wykop 24 rudy węgla }
      goal: { deed: mine, what: '#coal_ores', count: 24 }
      reward: { coins: 300, crystals: 4 }
      points: 100
      fromLevel: 3
    vegetables:
      name: { en: Vegetable patch, pl: Warzywnik }
      icon: potato
      task: { en: Harvest 96 carrots or potatoes, pl: Zbierz 96 marchewek lub ziemniaków }
      goal: { deed: harvest, what: [carrots, potatoes], count: 96 }
      reward: { coins: 300, crystals: 5 }
      points: 150
      fromLevel: 4
    fleece:
      name: { en: Fleece, pl: Runo }
      icon: white_wool
      task: { en: Shear sheep 12 times, pl: Ostrzyż owce 12 razy }
      goal: { deed: shear, count: 12 }
      reward: { coins: 300, crystals: 5 }
      points: 150
      fromLevel: 4
    powder:
      name: { en: Powder keg, pl: Beczka prochu }
      icon: gunpowder
      task: { en: Hand in 16 gunpowder, pl: Oddaj 16 sztuk prochu }
      goal: { handIn: gunpowder, count: 16 }
      reward: { coins: 450, crystals: 5 }
      points: 150
      fromLevel: 4
    ingots:
      name: { en: The smith's order, pl: Zamówienie kowala }
      icon: iron_ingot
      task: { en: Hand in 32 iron ingots, pl: Oddaj 32 sztabki żelaza }
      goal: { handIn: iron_ingot, count: 32 }
      reward: { coins: 700, crystals: 6 }
      points: 250
      fromLevel: 6
    prospector:
      name: { en: Prospector, pl: Poszukiwacz }
      icon: gold_ore
      task: { en: Mine 48 metal ores, pl: Wykop 48 rud metali }
      goal: { deed: mine, what: ['#iron_ores', '#copper_ores', '#gold_ores'], count: 48 }
      reward: { coins: 600, crystals: 6 }
      points: 250
      fromLevel: 6
