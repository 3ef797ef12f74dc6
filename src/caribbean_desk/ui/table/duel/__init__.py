"""The table as it is in a duel: one hand for everybody, and points in place of chips."""
