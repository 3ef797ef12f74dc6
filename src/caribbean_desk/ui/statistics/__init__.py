"""The parts of the statistics screen. Only `plots` imports pyqtgraph."""
