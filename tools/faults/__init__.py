"""Kills the game and breaks its connections, then checks that no chip or card was lost."""
