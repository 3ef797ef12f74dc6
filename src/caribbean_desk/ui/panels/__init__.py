"""Advice, results and summaries, for any screen that shows them."""
