# What Pang draws on its screen. Text that is too wide for its place is cut short.

pang-quick = Quick game
pang-campaign = Campaign
pang-challenge = Challenge
pang-saves = Saved games
pang-ranking = Top 10
pang-help = How to play
pang-leave = Leave
pang-title-quick = One random board, at the difficulty you choose
pang-title-campaign = Fifteen levels, four weapons and a place in the ranking
pang-title-challenge = Twenty boards with artefacts, ice and wind
pang-title-saves = Resume or delete a saved game
pang-title-ranking = The best campaigns on this server
pang-title-help = Keys, pick-ups and rules
pang-title-leave = Back to where you were
pang-no-record = No record yet. Set one!

pang-hint-title = W/S: move · Space: accept
pang-hint = W/S: move · Space: accept · Shift: back
pang-hint-boards = W/S: move · A/D: by five · Space: play · Shift: back
pang-hint-back = Space or Shift: back
pang-hint-help = Page { $page }/{ $pages } · Space: next · Shift: back

pang-amateur = Amateur
pang-advanced = Advanced
pang-expert = Expert
pang-master = Master
pang-difficulty-note = You get one of these five boards, drawn at random.
pang-board-facts = { $group } · { $seconds } s · { $balls ->
        [one] { $balls } ball
       *[other] { $balls } balls
    }
pang-campaign-boards-note = Start here and play on to level 15. The points add up.
pang-challenge-boards-note = One board, with artefacts, ice and wind. It is not ranked.

pang-column-difficulty = Difficulty
pang-column-boards = Boards
pang-column-lives = Lives
pang-column-time = Time
pang-column-module = Module
pang-column-board = Board
pang-column-score = Score
pang-column-date = Date (UTC)
pang-column-player = Player
pang-column-level = Level
pang-ranking-note = Each campaign enters once, when it ends.

pang-saves-count = { $count ->
        [0] No saves yet. Press Shift in a campaign or a challenge.
       *[other] Saves: { $count } of { $limit }
    }
pang-save-title = Saved game
pang-save-facts = { $module } · board { $board } · { $score } pts
pang-resume = Resume
pang-delete = Delete
pang-back = Back
pang-delete-title = Delete it?
pang-keep = Keep
pang-full = Saves are full
pang-full-warning = Saving this game, leaving it or disconnecting will replace your oldest save:
pang-manage-saves = Show my saves
pang-play-anyway = Play anyway

pang-bar-quick = { $difficulty } · { $board }
pang-bar-campaign = Level { $board }
pang-bar-challenge = Challenge { $board }
pang-ready = Get ready!
pang-go = GO!
pang-wind = WIND
pang-cleared = Cleared!
pang-bonus = Bonus: +{ $bonus }
pang-hit = Ouch!
pang-time-up = Time is up!
pang-lives-left = { $lives ->
        [0] That was your last life
        [one] { $lives } life left
       *[other] { $lives } lives left
    }

pang-paused = Paused
pang-saved = Saved
pang-save = Save
pang-end = End
pang-pause-resume = Play goes on a second after you press Space or Shift.
pang-pause-save = Keeps the game exactly as it stands, to resume later.
pang-pause-saved = You will find it under Saved games in the main menu.
pang-pause-unsaved = A quick game is not saved.
pang-pause-replaces = Your saves are full, so this replaces the oldest.
pang-pause-end = Ends the game and shows your score, which is not ranked.
pang-pause-end-ranked = Ends the game and enters your score in the ranking.
pang-pause-leave = Saves the game and takes you back to where you were.
pang-end-title = End the campaign?
pang-end-warning = This score will enter the ranking for good. A run enters only once.

pang-result-won = Victory!
pang-result-lost = Game over
pang-result-ended = Your score
pang-place = { $place ->
        [1] First place: a new record!
       *[other] Place { $place } in the ranking
    }
pang-no-place = Not enough for the top 10 this time
pang-not-ranked = Only campaigns are ranked
pang-no-points = A score of 0 is not ranked
pang-ranked-before = This run has been ranked already and will not enter again.
pang-main-menu = Main menu
pang-again = Play again

pang-topic-keys = Keys
pang-topic-pickups = Pick-ups
pang-topic-rules = Rules
pang-topic-scoring = Scoring
pang-key-walk = A / D
pang-key-climb = W / S
pang-key-fire = Space
pang-key-pause = Shift
pang-about-walk = Walk left and right. You step up low ledges by yourself.
pang-about-climb = Climb up and down ladders. In a menu, move the cursor.
pang-about-fire = Fire straight up; hold to keep firing. In a menu, accept.
pang-about-pause = Pause, to save, end or leave the game. In a menu, go back.
pang-about-harpoon = Harpoon: one rope at a time
pang-about-double = Double harpoon: two ropes at once
pang-about-hook = Sticky hook: hangs from the ceiling for a while
pang-about-gun = Rapid gun: a stream of bullets
pang-about-life = Extra life (challenge)
pang-about-shield = Shield: takes one hit for you (challenge)
pang-about-power = Stronger shot: skips a size, pays double (challenge)
pang-about-fruit = Cherries: bonus points
pang-term-balls = Balls
pang-term-combo = Combo
pang-term-blocks = Blocks
pang-term-ice = Ice
pang-term-wind = Wind
pang-term-time = Time
pang-term-attempts = Attempts
pang-term-lives = Lives
pang-about-balls = A hit splits a ball, and the smallest pop. Clear them all in time, and let none touch you.
pang-about-combo = Hits in quick succession multiply the points, up to ×5.
pang-about-blocks = Shoot cracked blocks from below or up close, to free balls or open a way.
pang-about-ice = In the challenge you slide on ice. Brake early!
pang-about-wind = In the challenge, gusts push balls and shots. Arrows warn you a second ahead.
pang-about-time = Clearing a board pays a bonus for every second left.
pang-about-attempts = A lost life restarts the board and its points. Only your best attempt at each board counts.
pang-about-lives = Win the campaign, and each life left pays 600 points for every level you cleared in that run.
