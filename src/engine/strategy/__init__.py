"""Strategy cards: a few ordered rules that a person can remember, and what following them costs.

`rules` is the vocabulary and `wording` puts it in sentences. `scoring` counts what any list of
rules costs at a table, `fitting` searches for the cheapest list, and `card` is what callers use.
Only `scoring` and `fitting` import numpy.
"""
