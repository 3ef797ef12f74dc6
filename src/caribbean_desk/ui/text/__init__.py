"""The game, said in the player's language."""
