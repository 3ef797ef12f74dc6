"""The table: its scene, its controls, and the presenter that feeds them."""
