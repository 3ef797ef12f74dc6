"""Two players at one table, on two computers. The window needs only `lobby.Lobby`."""
