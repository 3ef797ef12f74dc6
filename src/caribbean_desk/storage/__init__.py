"""The SQLite file that holds every game, every finished hand and the settings."""
