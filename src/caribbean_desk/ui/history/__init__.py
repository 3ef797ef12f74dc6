"""The parts of the history screen: its table, and the replay of one hand."""
