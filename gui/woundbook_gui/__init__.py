"""The Woundbook window and command line."""

__version__ = "1.0.0"
