help-island-visit = Goes to a player's island, or lists the public ones.
help-island-info = Shows an island's figures.
help-island-rate = Rates the island that you are on.
help-island-border = Shows the island's border for a while.

visit-going = Teleporting to { $name }'s island
visit-unknown-player = Nobody called { $name } has played here.
visit-no-island = { $name } has no island.
visit-unfinished = { $name }'s island is still being created.
visit-welcome = Welcome to { $island }!
visit-greeting = [{ $island }] { $greeting }
visit-farewell = You are leaving { $island }

rate-nowhere = Stand on another player's island to rate it.
rate-own = You cannot rate your own team's island.
rate-given = You gave { $island } { $stars ->
    [one] one star
   *[other] { $stars } stars
    }.
rate-changed = Your rating of { $island } is now { $stars }/5.
rate-oldest-withdrawn = Your oldest rating was withdrawn, since a player can have at most { $limit }.

info-title = Island: { $island }
info-line = { $line }
info-position = Position: { $position } in the world { $world }
info-private = { $name }'s island is private!

figure-owner = Owner: { $name }
figure-number = Island number: { $id }
figure-level = Level: { $level }
figure-next-level = { $points ->
    [one] One more point
   *[other] { $points } more points
    } to level { $level }
figure-points = Points: { $points }
figure-points-blocks = Blocks: { $points }
figure-points-quests = Quests: { $points }
figure-points-team = Team: { $points }
figure-points-helpers = Helpers: { $points }
figure-points-blueprints = Blueprints: { $points }
figure-team = Team: { $count }/{ $limit }
figure-online = Online: { $count }
figure-present = Players on the island now: { $count }
figure-access = Access: { $mode }
figure-area = Build area: { $size } x { $size }
figure-type = Type: { $type }
figure-biome = Biome: { $biome }
figure-visits = Visits: { $visits }
figure-rating = Rating: { $votes ->
    [0] none yet
    [one] { $average }/5 (1 vote)
   *[other] { $average }/5 ({ $votes } votes)
    }
figure-minions = Minion limit: { $limit }
figure-founded = Founded: { $ago }
figure-minutes-ago = { $minutes ->
    [0] just now
    [one] a minute ago
   *[other] { $minutes } minutes ago
    }
figure-hours-ago = { $hours ->
    [one] an hour ago
   *[other] { $hours } hours ago
    }
figure-days-ago = { $days ->
    [one] a day ago
   *[other] { $days } days ago
    }

browse-public = Visit an Island
browse-public-empty = Only public islands are listed here. If you have access to another, use /island visit <player>.
browse-history = My Visits
browse-history-about = The islands that you have visited lately.
browse-history-empty = The islands that you visit will appear here.
browse-search = Find a Player
browse-search-about = Searches public islands by their owner's name or their own.
browse-search-question = Whose island are you looking for? A part of a player's or an island's name will do.
browse-sought = Search: { $search }
browse-nothing = No islands
browse-place = #{ $place } { $island }
browse-last-visit = Your last visit: { $ago }
browse-visit-hint = Click to visit.

border-shown = Showing the border, { $size } x { $size }, for { $seconds } s.
border-hidden = The border is hidden.
border-not-shown = The border is not being shown.
border-beyond = You are outside the build area, so the border is drawn only once you are back in it.
border-info-title = The border of { $island }
border-info-size = Size: { $size } x { $size }, centred on 0, 0
border-info-area = Build area: { $size } x { $size }, from { $from } to { $to } in X and Z
border-info-own = Colour: the usual (your island)
border-info-foreign = Colour: red (someone else's island)
border-info-warning = Warning: from { $blocks ->
    [one] one block
   *[other] { $blocks } blocks
    } away, { $seconds } s ahead
border-info-damage = Damage beyond the border: none
border-info-left = It is shown for { $seconds } s more.
