"""Counting every deal of a table at once. Only this package imports numpy.

Suits are alike, so the upcard is always taken to be a club. `hands` sorts the seat's hands into
groups that play alike, `showdowns` counts the dealer's hands against any of them, and `best_play`
chooses each group's action and adds up how the deals end.
"""
