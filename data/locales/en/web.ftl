web-title = Wyspa
web-language = Language
web-health = Server health
web-status-starting = Starting
web-status-ok = Online
web-status-slow = Running slowly
web-status-paused = Paused until saving works
web-players = Players online
web-islands-loaded = Active islands
web-tps = Ticks a second
web-tick = Mean tick
web-uptime = Uptime
web-days = { $days } d { $hours } h
web-hours = { $hours } h { $minutes } min
web-public = Public islands
web-public-empty = No island is public yet. Open yours to guests with /island access public.
web-search = Search
web-search-hint = Island or owner
web-search-empty = No public island matches.
web-picture = A picture of { $name }
web-card-level = Level { $level }
web-card-team = { $count ->
    [one] 1 player
   *[other] { $count } players
}
web-card-visits = { $count ->
    [one] 1 visit
   *[other] { $count } visits
}
web-card-rating = ★ { $average } ({ $votes })
web-previous = ← Previous
web-next = Next →
web-page = Page { $page } of { $pages }
web-ranking = Island ranking
web-ranking-empty = There are no islands yet. Join, and type /island create.
web-ranking-more = Places { $from }–{ $to }
web-island = Island
web-player = Player
web-level = Level
web-points = Points
web-score = Score
web-pang = Pang top 10
web-pang-unreadable = The ranking cannot be read at the moment.
web-footer = Not an official Minecraft product, and not associated with Mojang or Microsoft.
