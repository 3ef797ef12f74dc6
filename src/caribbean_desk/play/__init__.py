"""Seats, and the one path that every command takes: check, step, save, publish."""
