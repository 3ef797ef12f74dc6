"""Learning the game: drills and the player's own mistakes."""
