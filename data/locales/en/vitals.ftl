argument-effect = effect
argument-seconds = seconds
argument-amplifier = amplifier

help-effect = Gives or takes away effects.
help-effect-give = Gives players an effect. Amplifier 0 is level I, and "true" hides the swirls.
help-effect-clear = Takes one effect, or all, from players.
help-kill = Kills players, who keep their items, or mobs and dropped items.

effect-unknown = There is no effect called "{ $name }".
effect-not-given = Nothing changed: the target is dead, or has a stronger or longer effect already.
effect-none = There is no such effect to take away.
effect-given =
    Gave { $effect } to { $players ->
        [one] { $name }
       *[other] { $players } players
    }.
effect-cleared =
    Took { $effect } from { $players ->
        [one] { $name }
       *[other] { $players } players
    }.
effect-cleared-all =
    Took every effect from { $players ->
        [one] { $name }
       *[other] { $players } players
    }.

kill-nobody = Nobody was killed.
kill-entities =
    Killed { $count ->
        [one] 1 entity
       *[other] { $count } entities
    }.
kill-done =
    Killed { $players ->
        [one] { $name }
       *[other] { $players } players
    }.
