"""The first screen: the tables to sit at and the rooms to go back to."""
