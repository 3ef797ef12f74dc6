"""The Caribbean Desk program. Everything in this package is internal."""

__version__ = "1.0.0"
