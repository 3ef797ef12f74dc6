"""The Learn place: the strategy card, the course, mistakes, today's ten and the bankroll."""
