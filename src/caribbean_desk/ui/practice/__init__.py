"""The parts of the two screens for study: practice and the calculator."""
