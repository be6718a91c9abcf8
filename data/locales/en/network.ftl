refusal-network-busy = Another server has not answered yet. Try again in a moment.
refusal-lobby-is-copy = Nothing can be dropped in this lobby.
network-hop-wait = You will be moved in { $seconds } s.
network-hop-failed = The other server cannot be reached just now. Try again in a moment.
network-draining = This server is closing for maintenance. You are being moved to another one.
kick-bad-ticket = That transfer is no longer valid. Join the server again.
kick-network-unavailable = Your save cannot be reached just now. Try again in a moment.
kick-lease-lost = This server has lost touch with the others. Join again to play on.
isadmin-elsewhere = Another server is running that island. Go there with /isadmin tp { $id }, or use that server's console.

network-alone = This server is not part of a network.
network-nowhere-to-drain = No other server could take the players.
network-drain-started = This server takes nobody new, and its players are being moved to the others.
network-drain-ended = This server takes players again.
network-server =
    { $name }{ $which ->
        [this] {" "}(this one)
       *[other] {""}
    }: { $role ->
        [lobby] lobby
       *[islands] islands
    }, { $state ->
        [draining] draining
        [silent] not answering
       *[open] open
    }, players: { $players }

help-network = Lists the servers of the network.
help-network-drain = Moves this server's players and islands to the others, so that it can be stopped.
help-network-resume = Lets this server take players again.
