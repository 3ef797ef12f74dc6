"""The manual inside the game."""
