"""Hosting and joining rooms, on screen."""
