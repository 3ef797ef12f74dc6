"""Freezing the program, and packing it for each system."""
