"""The Voyage: a chart of ports, each with a lesson and a contest."""
