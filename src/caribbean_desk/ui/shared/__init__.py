"""Panels, models and widgets that several features use."""
