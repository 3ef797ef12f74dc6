"""Cards, chips and sounds."""
