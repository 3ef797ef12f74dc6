"""Draws the deck and the icon, and synthesises the sounds. Run `python -m tools.art`."""
