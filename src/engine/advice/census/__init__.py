"""Counting every deal at once, with numpy.

Suits are alike, so the upcard is always taken to be a club. `hands` sorts the seat's hands into
groups that play alike, and `showdowns` counts the dealer's hands against any final hand. From these
`positions` and `buys` tally every option, whatever it pays. `best_play` then chooses each
position's option at given pays, and adds up how the deals end.
"""
