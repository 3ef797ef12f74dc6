"""The host's side: the rooms that this process runs, and the connections to them."""
