"""Checks that an installation is whole, by using every part of it."""
