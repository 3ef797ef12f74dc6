"""The list of finished hands, the replay of one, and their export."""
