argument-amount = amount
argument-target = player
help-experience = Changes or shows players' experience.
help-experience-add = Gives experience, or takes it if the amount is negative.
help-experience-set = Sets the level, or the points within it.
help-experience-query = Shows the level, or the points within it.
experience-added-points =
    Gave { $amount } experience { $amount ->
        [one] point
       *[other] points
    } to { $players ->
        [one] { $name }
       *[other] { $players } players
    }.
experience-added-levels =
    Gave { $amount } experience { $amount ->
        [one] level
       *[other] levels
    } to { $players ->
        [one] { $name }
       *[other] { $players } players
    }.
experience-set-points =
    Set the experience points of { $players ->
        [one] { $name }
       *[other] { $players } players
    } to { $amount }.
experience-set-levels =
    Set the experience level of { $players ->
        [one] { $name }
       *[other] { $players } players
    } to { $amount }.
experience-has-points =
    { $name } has { $amount } experience { $amount ->
        [one] point
       *[other] points
    } towards the next level.
experience-has-levels = { $name } is at experience level { $amount }.
experience-beyond-level = That many points do not fit in the present level. Use "add", or set the level first.
