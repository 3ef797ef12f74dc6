"""The Caribbean Desk program. Everything in this package is internal."""

__version__ = "2.0.0"
