"""Plays the game across homes, routers and an internet that are all network namespaces."""
