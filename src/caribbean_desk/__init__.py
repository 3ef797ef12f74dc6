"""The Caribbean Desk program. Everything in this package is internal."""

__version__ = "4.0.0"
