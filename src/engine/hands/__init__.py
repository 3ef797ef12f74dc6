"""Cards, and the strength of poker hands."""
