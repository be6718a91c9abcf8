help-pang = Plays Pang, the arcade game.
help-pang-leave = Leaves Pang; a campaign or challenge is saved.
help-pang-watch = Watches another player's game of Pang.
help-pang-top = Shows the ten best Pang campaigns.

quick-pang = Pang
quick-pang-lore = The arcade game: pop every ball.
guide-arcade = Pang
guide-arcade-text = Pop the bouncing balls! Click the arcade cabinet by the way to the ring.
guide-pang = Play Pang
guide-pang-top = See the best scores

away-dead = Respawn first.
away-unsafe = Get your feet on safe ground first.
away-hurt = You have just been hurt. Stay out of harm for { $seconds } s first.
refusal-away = Leave Pang first: /pang leave

cabinet-hint-playing = Shift pauses the game
cabinet-hint-watching = Press Shift to stop watching
cabinet-already-playing = You are playing already. To leave: /pang leave
cabinet-not-playing = You are not in Pang.
cabinet-full = All { $limit } seats in the arcade are taken. Try again soon.
cabinet-idle = You pressed no key for { $minutes } min, so you have left Pang. An unfinished campaign or challenge is saved.
cabinet-watch-self = You cannot watch yourself.
cabinet-watch-nothing = { $name } is not playing Pang.
cabinet-watch-full = { $name } has no seat left for a spectator. The limit is { $limit }.
cabinet-already-watching = You are watching { $name } already.
cabinet-watched = { $name } is watching your game.
cabinet-watch-over = { $name } has stopped playing.
cabinet-saves-unreadable = Your Pang saves cannot be read, and have been left as they are. Tell an operator.
cabinet-saves-damaged =
    { $count ->
        [one] One of your Pang saves is damaged. It is kept, but not listed.
       *[other] { $count } of your Pang saves are damaged. They are kept, but not listed.
    }
cabinet-ranking-unreadable = The Pang ranking cannot be read, so new scores may not last. Tell an operator.
cabinet-top-title = The best Pang campaigns:
cabinet-top-empty = Nobody has ended a Pang campaign yet.
cabinet-top-line = { $place }. { $name }: { $score } (level { $board })
