kick-server-full = The server is full.
kick-logged-in-elsewhere = You logged in from another place.
kick-server-stopping = The server is stopping. Your island is being saved.
kick-unreadable-save = Your saved data could not be read, and has been left as it is. Please tell an operator.
kick-internal-error = The server ran into an error. Your items are saved; you can join again.
saving-paused = Saving is delayed, so the game is paused until it catches up.
saving-resumed = Saving works again, and the game goes on.
