refusal-too-much-tnt = Too much TNT is burning here already.

help-time = Changes or shows the time in this world.
help-time-set = Sets the time in this world.
help-time-add = Moves the time in this world on.
help-time-query = Shows the time in this world.
help-weather = Sets the weather in this world.
help-difficulty = Sets or shows the difficulty of the whole server.

sky-time-set = The time is now day { $day }, tick { $tick }.
sky-time-is = It is day { $day }, tick { $tick }.
sky-time-total = Ticks on this world's clock: { $ticks }.
sky-time-age = Ticks that this world has run: { $ticks }.
sky-time-held = This world holds its time of day fixed.
sky-weather-clear = The weather is now clear.
sky-weather-rain = It is now raining.
sky-weather-thunder = A thunderstorm has begun.
sky-weather-held = This world holds its weather fixed.
sky-no-weather = This dimension has no weather.
sky-difficulty-is = The difficulty is { $name }.
sky-difficulty-set = The difficulty of the whole server is now { $name }.
sky-difficulty-unchanged = The difficulty is already { $name }.
sky-difficulty-peaceful = Peaceful
sky-difficulty-easy = Easy
sky-difficulty-normal = Normal
sky-difficulty-hard = Hard

sky-bed-day = You can only sleep at night or in a thunderstorm.
sky-bed-monsters = You cannot sleep with monsters nearby.
sky-bed-occupied = Someone is already in this bed.
sky-bed-too-far = The bed is too far away.
sky-bed-obstructed = There is no room above this bed.
sky-sleepers = Asleep: { $asleep } of { $players }
sky-sleep-skipping = Sleeping until morning
sky-sleep-held = Sleep cannot move the time in this world
