"""Learning from hands: practice, statistics, export and the house edge. No Qt."""
