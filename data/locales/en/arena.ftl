help-island-minigame = Opens a round of a minigame on the island, or the menu of them all.
help-island-minigame-join = Joins the round that is open on this island.
help-island-minigame-start = Starts the countdown without waiting for others.
help-island-minigame-leave = Leaves the arena.
help-island-minigame-bests = Shows your personal bests, and the prizes.
help-island-minigame-rules = Shows the rules of a minigame.
ledger-minigame = Minigame prize ({ $detail })
refusal-in-arena = Leave the arena first: /island minigame leave
refusal-not-in-this-game = That is not part of this game.
refusal-not-in-palette = Only plain building blocks can be used here.

arena-menu-title = Minigames
arena-menu-pang = The arcade game: shoot all the balls.
arena-menu-prizes = Prizes in the arenas
arena-menu-open = Click to open a round
arena-menu-join = A round is open. Click to join
arena-islands-only = Minigames are played on islands. Click here to go to yours.
arena-team-only = Only this island's team can open a round. Guests can join one.
arena-busy = A round of { $game } is under way on this island.
arena-too-soon = Wait { $seconds } s between opening one round and the next.
arena-none-free = All { $limit } arenas are in use. Try again in a few minutes.
arena-full = This round already has its { $limit } players.
arena-nothing-to-join = No round is open here.
arena-already-in = You are already in this round. Click here to leave.
arena-already-started = The wait for players is already over.
arena-not-in = You are not in a round.
arena-not-yours = Only { $name } can start this round early.
arena-failed = The round was called off after an error. You have lost nothing.
arena-invitation = { $name } has opened a round of { $game }. Click here to join!
arena-joined = { $name } joined the round.
arena-left = { $name } left the round.
arena-things-kept = Your own things are safe on the island. To go back: /island minigame leave
arena-done = { $name } is done: { $score }
arena-watching = You are watching now. Your score stands if you leave, but stay online for the results: /island minigame leave
arena-go = Go!

arena-clock-gathering = Waiting for players: { $time }
arena-clock-countdown = Starting in { $time }
arena-clock-play = Time left: { $time }
arena-clock-vote = Voting: { $time }
arena-clock-results = Back to the island in { $time }
arena-tool-hint = Right-click to use
arena-tool-start = Start now
arena-tool-leave = Back to the island
arena-tool-again = Play again
arena-tool-done = I have finished
arena-tool-reset = Start the wall afresh
arena-tool-vote = Vote: { $mark } of 5

arena-place = { $place ->
    [1] 1st place!
    [2] 2nd place!
   *[3] 3rd place!
    }
arena-over = Round over
arena-results = Results of { $game }:
arena-results-line = { $place }. { $name }: { $score }
arena-results-unplaced = – { $name }: { $score }
arena-no-result = You have no result this time, so no prize.
arena-best = Your best: { $score }
arena-no-best = No personal best yet
arena-new-best = New personal best: { $score }
arena-bests-line = { $game }. { $best }
arena-solo-unpaid = A solo round pays only when it beats your earlier best.
arena-prize = You win { $prize }! Paid rounds left today: { $left }.
arena-prize-no-bank = Crystals go to an island's bank, and you have no island.
arena-prize-limit = No prize: you have had today's limit of paid rounds ({ $limit }).
arena-prizes-line = Place { $place }: { $prize }
arena-prizes-left = Paid rounds left today: { $left } of { $limit }

arena-parkour-challenge = Parkour Challenge
arena-parkour-challenge-rules = Make 30 jumps to the chequered finish within 5 minutes. Every fifth is a checkpoint, where you return after a fall. The fastest wins.
arena-parkour-challenge-score = { $done ->
    [0] jump { $jumps }/{ $of }
   *[1] { $time }
    }
arena-checkpoint = Checkpoint! { $jumps }/{ $of } in { $time }

arena-mob-arena = Mob Arena
arena-mob-arena-rules = Fight through 10 growing waves within 8 minutes, with one kit and one life. The most waves lived through wins, and then the most kills.
arena-mob-arena-score = { $waves } { $waves ->
    [one] wave
   *[other] waves
    }, { $kills } { $kills ->
    [one] kill
   *[other] kills
    }
arena-wave = Wave { $wave } of { $of }
arena-wave-cleared = Wave { $wave } cleared!

arena-building-contest = Building Contest
arena-building-contest-rules = Build on the theme for 5 minutes, with blocks from the creative inventory. Then mark the others' plots from 1 to 5; a plot that nobody marks gets 3. The best mean wins. Alone, it is only practice.
arena-building-contest-score = { $voted ->
    [0] blocks: { $blocks }
   *[1] { NUMBER($mean, minimumFractionDigits: 2) } of 5
    }
arena-theme = Theme: { $theme }
arena-ready = Voting begins when everyone has finished.
arena-vote-now = Mark this build with an item from your hotbar
arena-vote-own = The others are marking your build
arena-voted = Your vote: { $mark } of 5
arena-theme-castle = Castle
arena-theme-ship = Ship
arena-theme-dragon = Dragon
arena-theme-lighthouse = Lighthouse
arena-theme-treehouse = Treehouse
arena-theme-rocket = Rocket
arena-theme-windmill = Windmill
arena-theme-volcano = Volcano
arena-theme-bridge = Bridge
arena-theme-robot = Robot
arena-theme-cake = Cake
arena-theme-garden = Garden

arena-treasure-hunt = Treasure Hunt
arena-treasure-hunt-rules = Follow the hot-and-cold hints, dig up a chest and right-click it before anyone else. A shallow one is worth 10 gold, and a deep one 20. The most gold in 3 minutes wins.
arena-treasure-hunt-score = { $gold } gold
arena-treasure-found = { $name } found a chest with { $gold } gold.
arena-treasure-here = ★★★★★ Dig here!
arena-treasure-hot = ★★★★☆ Hot
arena-treasure-warm = ★★★☆☆ Warm
arena-treasure-cool = ★★☆☆☆ Cool
arena-treasure-cold = ★☆☆☆☆ Cold

arena-speed-mining = Speed Mining
arena-speed-mining-rules = Mine your own cube for 90 seconds; all are the same, and richer inside. Coal is worth 1, copper 2, iron 3, lapis 4, gold 6, diamond 10 and emerald 15. The most points wins.
arena-speed-mining-score = { $points } pts
arena-mined = +{ $points } ({ $total } in all)

arena-fishing-tournament = Fishing Tournament
arena-fishing-tournament-rules = Fish for 3 minutes. Fish from the glowing shoal, which moves every 30 seconds, weigh twice as much. The heaviest catch in all wins.
arena-fishing-tournament-score = { NUMBER($kilos, minimumFractionDigits: 2) } kg
arena-fish = A fish of { NUMBER($kilos, minimumFractionDigits: 2) } kg!
arena-fish-shoal = A giant from the shoal: { NUMBER($kilos, minimumFractionDigits: 2) } kg!
arena-fish-junk = That is no fish.

arena-puzzle-solver = Puzzle Solver
arena-puzzle-solver-rules = Put out every lamp on your wall within 4 minutes. A right click switches a lamp and the four beside it. The fastest wins, and then the fewest moves.
arena-puzzle-solver-score = { $done ->
    [0] { $lit } lit
   *[1] { $time }, moves: { $moves }
    }

arena-race-track = Race Track
arena-race-track-rules = Run 3 laps within 4 minutes, through every gate in order. Diamond pads speed you up, and soul sand slows you. A fall takes you back to your last gate. The fastest wins.
arena-race-track-score = { $done ->
    [0] lap { $lap }/{ $laps }, gate { $gate }
   *[1] { $time }
    }
arena-gate = Lap { $lap }/{ $laps }, gate { $gate }: { $time }

arena-survival-challenge = Survival Challenge
arena-survival-challenge-rules = Keep moving: the floor crumbles where you step, and the lava rises every 20 seconds. Tiles grow back, but only until the lava stops rising. The last one standing wins, or all who last 3 minutes.
arena-survival-challenge-score = { $time }
arena-lava-warning = The lava rises in { $seconds }…

arena-creative-build = Creative Build
arena-creative-build-rules = Copy the model onto the blue and white floor beside it within 3 minutes, facing the same way. The most matching blocks wins, then the fewest wrong ones, and then the fastest.
arena-creative-build-score = { $done ->
    [0] { $percent }%, wrong: { $wrong }
   *[1] 100% in { $time }
    }
arena-copy-progress = Matching: { $right }/{ $of }, wrong: { $wrong }
