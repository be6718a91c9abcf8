# Until a client has sent its language, it gets each of these in Polish and in English.

# One line of the server list.
protocol-pick-version = Pick version { $version } in the launcher
protocol-wrong-version = This server runs Minecraft { $version }. In the launcher, open Installations, add one with version { $version } and play that.
protocol-bad-name = A name must have 1 to 16 letters (A to Z), digits or underscores.
protocol-unverified = Your account could not be verified. Restart the game and the launcher, then try again.
protocol-authentication-down = The authentication servers are not answering. Try again later.
protocol-login-too-slow = Logging in took too long.
protocol-timed-out = The connection timed out.
protocol-too-many-packets = Your game sent too much data at once.
protocol-bad-packet = Your game sent invalid data: { $reason }.
protocol-internal-error = The server hit an error while handling your connection.
protocol-closing = The server is shutting down.
protocol-too-fast = You are sending messages too fast, so that one was skipped.
protocol-proxy-required = This server can be joined only through its network's proxy. Use the network's address.
protocol-proxy-unverified = The proxy's signature is wrong. Tell an operator: the proxy and this server must have the same forwarding secret.
protocol-too-many-connections = Too many players are connected from your address.
protocol-not-moved = The proxy did not move you to your server. Join again.
