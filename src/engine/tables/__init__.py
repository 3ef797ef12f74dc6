"""A table's rules: pays, options and side bets, and how they are written."""
